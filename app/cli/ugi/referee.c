#include "app/cli/ugi/referee.h"

#include "app/cli/ugi/settings.h"
#include "core/text/catalogue.h"
#include "core/text/codes.h"
#include "core/text/notation.h"
#include "core/text/sentences.h"

/* A limit of nodes or depth says nothing of time, so it gets this many times the patience. */
#define UNTIMED_PATIENCE 12

typedef struct {
  SkReferee *referee;
  SkGame *game;
  int seats[2];      /* The entrant, by side */
  gint64 left_us[2]; /* By side */
  GString *position; /* The line that describes the game so far */
  char *offence;
} Bout;

static gint64
from_now (gint64 milliseconds)
{
  return g_get_monotonic_time () + 1000 * milliseconds;
}

gboolean
sk_entrant_check (SkEntrant *entrant, int patience_ms, SkLanguage language, GError **error)
{
  g_autoptr (SkPlayer) player = sk_player_new (entrant->command, error);
  g_autofree char *program = g_filename_display_basename (entrant->command[0]);
  g_autoptr (GString) name = NULL;
  gboolean introduced;

  if (player == NULL)
    return FALSE;
  introduced =
      sk_player_ask (player, "ugi\n", "ugiok", from_now (patience_ms), NULL) == SK_PLAYER_OK;
  name = g_string_new (sk_player_name (player) ? sk_player_name (player) : program);
  for (char **option = entrant->options; option && *option; option++) {
    g_autofree char *key = g_strndup (*option, strcspn (*option, "="));

    if (introduced && !sk_player_has_option (player, key))
      return sk_ugi_refuse (error, sk_translate (language, "%s has no option “%s”"), program, key);
    g_string_append_printf (name, " %s", *option);
  }
  entrant->name = g_utf8_make_valid (name->str, -1);
  return TRUE;
}

void
sk_entrant_clear (SkEntrant *entrant)
{
  g_strfreev (entrant->command);
  g_strfreev (entrant->options);
  g_free (entrant->name);
}

void
sk_referee_clear (SkReferee *referee)
{
  g_clear_pointer (&referee->players[0], sk_player_free);
  g_clear_pointer (&referee->players[1], sk_player_free);
}

/* A program that knows only the usual rules is not troubled with them. */
static void
add_options (GString *lines, const SkPlayer *player, const SkEntrant *entrant, const SkRules *rules)
{
  const SkRules usual = SK_RULES_DEFAULT;

  if (rules->size != usual.size || sk_player_has_option (player, "Size"))
    g_string_append_printf (lines, "setoption name Size value %d\n", rules->size);
  if (rules->steps != usual.steps || sk_player_has_option (player, "Steps"))
    g_string_append_printf (lines, "setoption name Steps value %s\n", sk_steps_code (rules->steps));
  if (rules->count_after != usual.count_after || sk_player_has_option (player, "CountAfter"))
    g_string_append_printf (lines, "setoption name CountAfter value %d\n", rules->count_after);
  for (char **option = entrant->options; option && *option; option++) {
    int key = (int) strcspn (*option, "=");

    g_string_append_printf (lines, "setoption name %.*s value %s\n", key, *option,
                            *option + key + 1);
  }
}

static SkPlayerStatus
prepare (SkReferee *referee, int seat, const SkRules *rules)
{
  SkPlayer **player = &referee->players[seat];
  g_autoptr (GString) lines = g_string_new (NULL);

  if (*player == NULL) {
    SkPlayerStatus status;

    *player = sk_player_new (referee->entrants[seat].command, NULL);
    if (*player == NULL)
      return SK_PLAYER_GONE;
    status = sk_player_ask (*player, "ugi\n", "ugiok", from_now (referee->patience_ms),
                            referee->cancellable);
    if (status != SK_PLAYER_OK)
      return status;
    add_options (lines, *player, &referee->entrants[seat], rules);
  }
  g_string_append (lines, "uginewgame\nisready\n");
  return sk_player_ask (*player, lines->str, "readyok", from_now (referee->patience_ms),
                        referee->cancellable);
}

static void
forfeit (Bout *bout, SkSide side, SkEnding ending, const char *offence)
{
  bout->offence =
      g_strdup_printf ("%s: %s", bout->referee->entrants[bout->seats[side]].name, offence);
  sk_game_end (bout->game, ending, side);
  g_clear_pointer (&bout->referee->players[bout->seats[side]], sk_player_free);
}

static gboolean
check_status (Bout *bout, SkSide side, SkPlayerStatus status)
{
  SkLanguage language = bout->referee->language;

  if (status == SK_PLAYER_GONE)
    forfeit (bout, side, SK_ENDING_ABANDONED,
             sk_translate (language, "The engine stopped running"));
  else if (status == SK_PLAYER_LATE)
    forfeit (bout, side, SK_ENDING_TIMEOUT,
             sk_translate (language, "The engine did not answer in time"));
  return status == SK_PLAYER_OK;
}

/* Completes the `go` line, and returns how long the answer may take. */
static gint64
add_limits (const Bout *bout, SkSide side, GString *lines)
{
  const SkEntrant *entrants = bout->referee->entrants;
  const SkEntrant *mover = &entrants[bout->seats[side]];

  if (mover->nodes)
    g_string_append_printf (lines, " nodes %" G_GINT64_FORMAT, mover->nodes);
  if (mover->depth)
    g_string_append_printf (lines, " depth %" G_GINT64_FORMAT, mover->depth);
  if (mover->time_ms)
    g_string_append_printf (lines, " movetime %" G_GINT64_FORMAT, mover->time_ms);
  if (mover->clock.left_ms)
    g_string_append_printf (lines,
                            " p1time %" G_GINT64_FORMAT " p2time %" G_GINT64_FORMAT
                            " p1inc %" G_GINT64_FORMAT " p2inc %" G_GINT64_FORMAT,
                            bout->left_us[SK_WHITE] / 1000, bout->left_us[SK_BLACK] / 1000,
                            entrants[bout->seats[SK_WHITE]].clock.increment_ms,
                            entrants[bout->seats[SK_BLACK]].clock.increment_ms);
  g_string_append_c (lines, '\n');

  if (mover->clock.left_ms)
    return bout->left_us[side] / 1000;
  return mover->time_ms +
         (gint64) bout->referee->patience_ms * (mover->time_ms ? 1 : UNTIMED_PATIENCE);
}

static void
note_move (Bout *bout, int ply)
{
  g_string_append_printf (
      bout->position, "%s %s", ply == 0 ? " moves" : "",
      sk_move_name (sk_game_position_at (bout->game, ply), sk_game_move_at (bout->game, ply)).text);
}

static void
play_turn (Bout *bout)
{
  SkReferee *referee = bout->referee;
  const SkPosition *position = sk_game_position (bout->game);
  SkSide side = position->turn;
  SkPlayer *player = referee->players[bout->seats[side]];
  g_autoptr (GString) lines = g_string_append (g_string_new (bout->position->str), "\ngo");
  gint64 allowed_ms = add_limits (bout, side, lines);
  gint64 started = g_get_monotonic_time ();
  SkVerdict verdict;

  if (!check_status (bout, side,
                     sk_player_ask (player, lines->str, "bestmove", from_now (allowed_ms),
                                    referee->cancellable)))
    return;
  bout->left_us[side] = MAX (bout->left_us[side] - (g_get_monotonic_time () - started), 0) +
                        1000 * referee->entrants[bout->seats[side]].clock.increment_ms;

  verdict = sk_judge_text (position, sk_game_rules (bout->game)->steps, sk_player_answer (player));
  if (verdict.refusal != SK_REFUSAL_NONE) {
    g_autofree char *reason = sk_verdict_sentence (&verdict, referee->language);
    g_autofree char *move = g_utf8_substring (
        sk_player_answer (player), 0, MIN (g_utf8_strlen (sk_player_answer (player), -1), 20));
    g_autofree char *offence =
        g_strdup_printf (sk_translate (referee->language, "Illegal move “%s”. %s"), move, reason);

    forfeit (bout, side, SK_ENDING_ABANDONED, offence);
    return;
  }
  sk_game_play (bout->game, verdict.move);
  note_move (bout, sk_game_ply (bout->game) - 1);
}

SkRecord *
sk_referee_play (SkReferee *referee, const SkGame *opening, SkSide first_side)
{
  g_autoptr (SkGame) game = sk_game_copy (opening);
  g_autoptr (GString) position = g_string_new ("position startpos");
  Bout bout = {
    referee, game, { first_side != SK_WHITE, first_side != SK_BLACK }, .position = position
  };
  SkRecord *record = NULL;

  for (int ply = 0; ply < sk_game_ply (game); ply++)
    note_move (&bout, ply);
  for (SkSide side = SK_WHITE; side <= SK_BLACK && !sk_game_is_over (game); side++) {
    bout.left_us[side] = 1000 * referee->entrants[bout.seats[side]].clock.left_ms;
    check_status (&bout, side, prepare (referee, bout.seats[side], sk_game_rules (game)));
  }
  while (!sk_game_is_over (game))
    play_turn (&bout);

  if (!g_cancellable_is_cancelled (referee->cancellable)) {
    record = sk_record_new (game, referee->entrants[bout.seats[SK_WHITE]].name,
                            referee->entrants[bout.seats[SK_BLACK]].name);
    if (bout.offence)
      sk_record_add_comment (record, sk_game_ply (game), bout.offence);
  }
  g_free (bout.offence);
  return record;
}
