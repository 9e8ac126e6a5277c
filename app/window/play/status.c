#include "app/window/play/status.h"

#include "app/window/wording.h"
#include "core/text/notation.h"
#include "core/text/sentences.h"

#define COUNT_WARNING_MOVES 10

SkSide
sk_lone_person (SkTable *table)
{
  gboolean white = sk_table_seat (table, SK_WHITE)->kind == SK_SEAT_PERSON;
  gboolean black = sk_table_seat (table, SK_BLACK)->kind == SK_SEAT_PERSON;

  if (white == black)
    return SK_NOBODY;
  return white ? SK_WHITE : SK_BLACK;
}

static const char *
name_of (SkTable *table, SkSide side)
{
  const SkSeat *seat = sk_table_seat (table, side);

  if (seat->kind == SK_SEAT_COMPUTER && sk_lone_person (table) != SK_NOBODY)
    return _ ("The computer");
  return seat->name ? seat->name : sk_side_name (side, sk_language_current ());
}

static char *
result_headline (SkTable *table)
{
  SkResult result = sk_game_result (sk_table_game (table));

  if (result.winner == SK_NOBODY)
    return g_strdup (sk_result_headline (result, sk_language_current ()));
  if (result.winner == sk_lone_person (table))
    return g_strdup (_ ("You win"));
  return g_strdup_printf (_ ("%s wins"), name_of (table, result.winner));
}

static char *
result_detail (SkTable *table)
{
  const SkGame *game = sk_table_game (table);
  g_autofree char *reason = sk_result_sentence (sk_game_result (game), sk_language_current ());
  SkSide asking = sk_table_rematch_id (table) ? SK_NOBODY : sk_table_rematch_offer (table);
  GString *detail = g_string_new (reason);

  if (sk_game_result (game).reason != SK_ENDING_ABORTED) {
    g_string_append_c (detail, '\n');
    g_string_append_printf (detail, _ ("Pieces: White %d, Black %d."),
                            sk_position_count (sk_game_position (game), SK_WHITE),
                            sk_position_count (sk_game_position (game), SK_BLACK));
  }
  if (asking != SK_NOBODY)
    g_string_append_c (detail, '\n');
  if (asking != SK_NOBODY && asking == sk_lone_person (table))
    g_string_append (detail, _ ("You asked for a rematch."));
  else if (asking != SK_NOBODY)
    g_string_append_printf (detail, _ ("%s asks for a rematch."), name_of (table, asking));
  return g_string_free (detail, FALSE);
}

static char *
turn_headline (SkTable *table)
{
  SkSide turn = sk_game_position (sk_table_game (table))->turn;

  if (sk_table_is_paused (table))
    return g_strdup (_ ("Paused"));
  if (turn == sk_lone_person (table))
    return g_strdup (_ ("Your turn"));
  if (sk_table_seat (table, turn)->kind == SK_SEAT_COMPUTER)
    return g_strdup (_ ("The computer is thinking…"));
  return g_strdup_printf (_ ("%s to move"), name_of (table, turn));
}

static char *
turn_detail (SkTable *table)
{
  const SkGame *game = sk_table_game (table);
  SkSide offering = sk_table_count_offer (table);

  if (offering != SK_NOBODY && offering == sk_lone_person (table))
    return g_strdup (_ ("You offered a count."));
  if (offering != SK_NOBODY)
    return g_strdup_printf (_ ("%s offers a count: the side with more pieces would win."),
                            name_of (table, offering));

  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
    if (sk_table_seat (table, side)->invited)
      return g_strdup_printf (sk_table_is_connected (table, side)
                                  ? _ ("%s is here.")
                                  : _ ("%s is away, and can come back by the same link."),
                              name_of (table, side));

  if (sk_game_ply (game) < 2 && sk_table_awaits_person (table))
    return g_strdup (_ ("Choose a piece, then the point to move it to."));
  if (!sk_rules_equal (sk_game_rules (game), &SK_RULES_DEFAULT))
    return sk_rules_summary (sk_game_rules (game), sk_language_current ());
  return g_strdup ("");
}

static char *
countdown (const SkGame *game)
{
  int plies = sk_plies_to_count (sk_game_position (game), sk_game_rules (game));
  int moves = (plies + 1) / 2;

  if (plies < 0 || moves > COUNT_WARNING_MOVES)
    return g_strdup ("");
  return g_strdup_printf (
      sk_translate_plural (sk_language_current (), "Count in %d move unless a piece is captured",
                           "Count in %d moves unless a piece is captured", moves),
      moves);
}

SkStatusText
sk_status_text (SkTable *table, int ply)
{
  const SkGame *game = sk_table_game (table);

  if (ply < sk_game_ply (game))
    return (SkStatusText){ g_strdup (_ ("Looking back")),
                           ply > 0 ? sk_move_speech (sk_game_position_at (game, ply - 1),
                                                     sk_game_move_at (game, ply - 1))
                                   : g_strdup (_ ("The starting position.")),
                           g_strdup ("") };

  switch (sk_table_status (table)) {
  case SK_STATUS_WAITING:
    return (SkStatusText){ g_strdup (sk_table_seat (table, sk_table_empty_seat (table))->invited
                                         ? _ ("Waiting for your friend…")
                                         : _ ("Waiting for a bot…")),
                           g_strdup (""), g_strdup ("") };
  case SK_STATUS_OVER:
    return (SkStatusText){ result_headline (table), result_detail (table), g_strdup ("") };
  default:
    return (SkStatusText){ turn_headline (table), turn_detail (table), countdown (game) };
  }
}

void
sk_status_text_clear (SkStatusText *text)
{
  g_clear_pointer (&text->headline, g_free);
  g_clear_pointer (&text->detail, g_free);
  g_clear_pointer (&text->countdown, g_free);
}

char *
sk_captures_text (const SkPosition *position, SkPoint point)
{
  g_autoptr (GString) targets = g_string_new (NULL);
  SkMoveList captures;

  sk_list_captures (position, position->turn, &captures);
  for (int i = 0; i < captures.length; i++)
    if (captures.moves[i].from == point)
      g_string_append_printf (targets, "%s%s", targets->len ? ", " : "",
                              sk_point_name (captures.moves[i].to).text);
  return targets->len
             ? g_strdup_printf (_ ("%s can capture %s."), sk_point_name (point).text, targets->str)
             : NULL;
}
