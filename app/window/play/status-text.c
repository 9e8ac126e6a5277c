#include "app/window/play/status-text.h"

#include "app/window/model/local-programs.h"
#include "app/window/text/clock-text.h"
#include "app/window/text/move-text.h"
#include "app/window/text/wording.h"
#include "core/rules/moves.h"
#include "core/rules/notation/notation.h"
#include "core/rules/notation/sentences.h"

/* The countdown to the automatic count is shown with this many moves left. */
#define COUNT_NOTICE_MOVES 20

static char *
result_headline (SkTable *table)
{
  SkResult result = sk_game_result (sk_table_game (table));

  if (result.winner == SK_NOBODY)
    return g_strdup (sk_result_headline (result, sk_language_current ()));
  if (result.winner == sk_lone_person (table))
    return g_strdup (_ ("You win!"));
  return g_strdup_printf (_ ("%s wins"), sk_player_subject (table, result.winner));
}

static char *
describe_ending (SkTable *table)
{
  SkResult result = sk_game_result (sk_table_game (table));
  gboolean lost =
      result.winner != SK_NOBODY && sk_side_other (result.winner) == sk_lone_person (table);

  /* The host may not have heard yet, so the link may still work. */
  if (sk_table_empty_seat (table) != SK_NOBODY && sk_table_outage (table) != NULL)
    return g_strdup (_ ("The invitation has ended."));
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
    if (!sk_seat_is_taken (sk_table_seat (table, side)))
      return g_strdup (sk_table_seat (table, side)->invited
                           ? _ ("The invitation has ended, and its link no longer works.")
                           : _ ("The seat was closed before a bot took it."));
  if (lost && result.reason == SK_ENDING_ALL_CAPTURED)
    return g_strdup (_ ("You have no pieces left."));
  if (result.reason == SK_ENDING_ALL_CAPTURED && result.winner == sk_lone_person (table))
    return g_strdup (_ ("You captured all of the other side’s pieces."));
  if (lost && result.reason == SK_ENDING_RESIGNED)
    return g_strdup (_ ("You resigned."));
  if (result.reason == SK_ENDING_RESIGNED && result.winner == sk_lone_person (table) &&
      sk_table_has_seat (table, SK_SEAT_COMPUTER))
    return g_strdup (_ ("The computer resigned."));
  if (lost && result.reason == SK_ENDING_TIMEOUT)
    return g_strdup (_ ("You ran out of time."));
  if (lost && result.reason == SK_ENDING_NO_SHOW)
    return g_strdup (_ ("You did not start in time."));
  return sk_result_sentence (result, sk_language_current ());
}

static void
add_result (GString *detail, SkTable *table, gboolean reachable)
{
  const SkGame *game = sk_table_game (table);
  g_autofree char *ending = describe_ending (table);
  SkSide asking =
      sk_table_rematch_id (table) || !reachable ? SK_NOBODY : sk_table_rematch_offer (table);

  sk_add_line (detail, "%s", ending);
  if (sk_table_forfeit_cause (table) != NULL)
    sk_add_line (detail, "%s", sk_table_forfeit_cause (table));
  if (sk_endings[sk_game_result (game).reason].counted)
    sk_add_line (detail, _ ("Pieces: White %d, Black %d."),
                 sk_position_count (sk_game_position (game), SK_WHITE),
                 sk_position_count (sk_game_position (game), SK_BLACK));
  if (asking != SK_NOBODY && asking == sk_lone_person (table))
    sk_add_line (detail, "%s", _ ("You asked for a rematch."));
  else if (asking != SK_NOBODY)
    sk_add_line (detail, _ ("%s asks for a rematch."), sk_player_subject (table, asking));
}

static char *
turn_headline (SkTable *table)
{
  SkSide turn = sk_game_position (sk_table_game (table))->turn;

  if (sk_table_is_paused (table))
    return g_strdup (_ ("Paused"));
  if (sk_table_outage (table) != NULL)
    return g_strdup (_ ("Offline"));
  if (turn == sk_lone_person (table))
    return g_strdup (_ ("Your turn"));
  if (sk_table_seat (table, turn)->kind == SK_SEAT_COMPUTER)
    return g_strdup (_ ("The computer is thinking…"));
  return g_strdup_printf (_ ("%s to move"), sk_player_subject (table, turn));
}

/* Returns whether there is an offer. */
static gboolean
add_offers (GString *detail, SkTable *table)
{
  SkSide offering = sk_table_count_offer (table);
  g_autofree char *forecast = NULL;

  if (sk_table_resignation_offer (table) != SK_NOBODY) {
    sk_add_line (detail, "%s", _ ("The computer offers to resign. You would win."));
    return TRUE;
  }
  if (offering == SK_NOBODY)
    return FALSE;
  if (offering == sk_lone_person (table))
    sk_add_line (detail, "%s", _ ("You offered a count."));
  else
    sk_add_line (detail, _ ("%s offers to end the game and count the pieces."),
                 sk_player_subject (table, offering));
  forecast = sk_count_forecast (table);
  g_string_append_printf (detail, " %s", forecast);
  return TRUE;
}

static void
add_presence (GString *detail, SkTable *table, SkSide side, gboolean reachable)
{
  const SkSeat *seat = sk_table_seat (table, side);

  if (seat->kind == SK_SEAT_REMOTE && !reachable)
    sk_add_line (detail, _ ("%s cannot connect, since this computer is not listening."),
                 sk_player_subject (table, side));
  else if (side == sk_programs_missing (table))
    sk_add_line (
        detail,
        _ ("To go on, choose the program “%s” in New Game, and then open this game from History."),
        sk_player_subject (table, side));
  else if (seat->invited)
    sk_add_line (detail,
                 sk_table_is_connected (table, side)
                     ? _ ("%s is here.")
                     : _ ("%s is away, and can come back by the same link."),
                 sk_player_subject (table, side));
}

static void
add_turn (GString *detail, SkTable *table, gboolean reachable)
{
  const SkGame *game = sk_table_game (table);
  g_autofree char *rules = sk_rules_summary (sk_game_rules (game), sk_language_current ());

  if (sk_table_outage (table) != NULL) {
    sk_add_line (detail, "%s", sk_table_outage (table));
    return;
  }
  if (add_offers (detail, table))
    return;
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
    add_presence (detail, table, side, reachable);
  if (detail->len == 0 && sk_game_ply (game) < 2 && sk_table_awaits_person (table))
    sk_add_line (detail, "%s", _ ("Choose a piece, then the point to move it to."));
  if (sk_game_ply (game) < 2 && sk_clock_is_used (sk_table_clock (table)) &&
      !sk_table_terms (table)->starts_at_once)
    sk_add_line (detail, "%s", _ ("The clocks start once both sides have moved."));
  if (sk_table_terms (table)->silence_ms > 0 && sk_table_awaits_person (table))
    sk_add_line (detail, "%s", _ ("A player who does not move for a day loses."));
  if (detail->len == 0 && !sk_rules_equal (sk_game_rules (game), &SK_RULES_DEFAULT))
    sk_add_line (detail, _ ("Rules: %s"), rules);
}

/* Why the game is unrated. During play, only a reason that the player caused is shown. An aborted
 * game's status gives its reason already. */
static const char *
footnote (SkTable *table)
{
  SkUnrated reason = sk_table_unrated (table);
  gboolean over = sk_table_status (table) == SK_STATUS_OVER;

  if (reason == SK_UNRATED_AIDED || (over && reason != SK_RATED && reason != SK_UNRATED_ABORTED))
    return sk_unrated_sentence (reason, sk_language_current ());
  return "";
}

static void
add_earlier_move (GString *detail, SkTable *table, int ply)
{
  const SkGame *game = sk_table_game (table);
  g_autofree char *move = ply > 0 ? sk_move_speech (sk_game_position_at (game, ply - 1),
                                                    sk_game_move_at (game, ply - 1))
                                  : NULL;

  sk_add_line (detail, "%s", move ? move : _ ("The starting position."));
  if (sk_table_status (table) == SK_STATUS_PLAYING)
    add_offers (detail, table);
}

SkStatusText
sk_status_text (SkTable *table, int ply, const char *notice, gboolean reachable, gboolean newcomer)
{
  SkStatusText text = { NULL, g_string_new (NULL), footnote (table) };

  if (ply < sk_game_ply (sk_table_game (table))) {
    text.headline = g_strdup (_ ("Looking back"));
    add_earlier_move (text.detail, table, ply);
  } else if (sk_table_status (table) == SK_STATUS_WAITING && sk_table_outage (table) != NULL) {
    text.headline = g_strdup (_ ("Offline"));
    sk_add_line (text.detail, "%s", sk_table_outage (table));
  } else if (sk_table_status (table) == SK_STATUS_WAITING) {
    text.headline = g_strdup (sk_table_seat (table, sk_table_empty_seat (table))->invited
                                  ? _ ("Waiting for your friend…")
                                  : _ ("Waiting for a bot…"));
  } else if (sk_table_status (table) == SK_STATUS_OVER) {
    text.headline = result_headline (table);
    add_result (text.detail, table, reachable);
  } else {
    text.headline = turn_headline (table);
    if (newcomer)
      sk_add_line (text.detail, "%s",
                   _ ("Capture all of the other side’s pieces to win. A piece captures by running "
                      "round a corner loop."));
    add_turn (text.detail, table, reachable);
  }
  if (notice != NULL)
    sk_add_line (text.detail, "%s", notice);
  return text;
}

void
sk_status_text_clear (SkStatusText *text)
{
  g_clear_pointer (&text->headline, g_free);
  g_string_free (text->detail, TRUE);
}

char *
sk_countdown_text (SkTable *table, int *moves)
{
  const SkGame *game = sk_table_game (table);
  int plies = sk_plies_to_count (sk_game_position (game), sk_game_rules (game));
  g_autofree char *forecast = NULL;
  GString *text;

  *moves = (plies + 1) / 2;
  if (sk_table_status (table) != SK_STATUS_PLAYING || plies < 0 || *moves > COUNT_NOTICE_MOVES)
    return NULL;
  text = g_string_new (NULL);
  sk_add_line (text,
               sk_translate_plural (sk_language_current (),
                                    "Count in %d move unless a piece is captured",
                                    "Count in %d moves unless a piece is captured", *moves),
               *moves);
  if (sk_table_count_offer (table) == SK_NOBODY)
    sk_add_line (text, "%s", forecast = sk_count_forecast (table));
  return g_string_free (text, FALSE);
}

char *
sk_rating_change_text (SkTable *table, const SkProgress *progress)
{
  int before, after;

  if (!sk_progress_rating_change (progress, sk_table_id (table), &before, &after))
    return NULL;
  if (after == before)
    return g_strdup_printf (_ ("Your rating stays at %d."), after);
  return g_strdup_printf (_ ("Your rating: %d → %d (%s%d)"), before, after,
                          after > before ? "+" : "−", ABS (after - before));
}

char *
sk_first_move_warning (SkTable *table, guint *good_for_ms)
{
  SkDeadline deadline = sk_table_deadline (table);
  SkSide turn = sk_game_position (sk_table_game (table))->turn;
  gint64 left_ms = deadline.left_us / G_TIME_SPAN_MILLISECOND;
  g_autofree char *span = NULL;

  *good_for_ms = 0;
  if (deadline.reason != SK_ENDING_NO_SHOW)
    return NULL;
  /* A short clock runs out first. */
  if (sk_table_clock (table)->running == turn)
    left_ms = MIN (left_ms, sk_clock_left_ms (sk_table_clock (table), turn, sk_table_now (table)));
  *good_for_ms = sk_clock_good_for_ms (left_ms);
  span = sk_format_clock (left_ms);
  if (turn == sk_lone_person (table))
    return g_strdup_printf (_ ("Move within %s, or you lose this game."), span);
  return g_strdup_printf (_ ("%s must move within %s, or lose this game."),
                          sk_player_subject (table, turn), span);
}

char *
sk_selection_text (const SkPosition *position, SkSteps steps, SkPoint point)
{
  g_autoptr (GString) targets = g_string_new (NULL);
  SkMoveList captures;

  sk_list_captures (position, sk_position_side_at (position, point), &captures);
  for (int i = 0; i < captures.length; i++)
    if (captures.moves[i].from == point)
      g_string_append_printf (targets, "%s%s", targets->len ? ", " : "",
                              sk_point_name (captures.moves[i].to).text);
  if (targets->len > 0)
    return g_strdup_printf (_ ("%s can capture %s."), sk_point_name (point).text, targets->str);
  if (sk_position_side_at (position, point) == position->turn &&
      sk_step_targets (position, steps, point) == 0)
    return g_strdup_printf (_ ("%s has no move. Choose another piece."),
                            sk_point_name (point).text);
  return NULL;
}
