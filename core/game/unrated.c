#include "core/base/translate.h"
#include "core/game/game-state.h"

/* A game that is counted sooner than this, with nothing captured, was not really played. */
#define FEWEST_PLIES_TO_COUNT 20

/* A clock must allow this much for each of a usual game's moves, and enough for the computer's
 * search. */
#define USUAL_MOVES 40
#define LEAST_MOVE_MS 25
#define NODES_PER_MS 6000

static const struct {
  const char *code, *sentence;
} reasons[SK_N_UNRATED] = {
  [SK_UNRATED_ABORTED] = { "aborted", N_ ("Unrated: the game was called off.") },
  [SK_UNRATED_ELSEWHERE] = { "elsewhere", N_ ("Unrated here: its host keeps the score.") },
  [SK_UNRATED_CONTEST] = { "contest", N_ ("Unrated: it counts in its contest’s table instead.") },
  [SK_UNRATED_GUEST] = { "guest", N_ ("Unrated: guests have no place in the standings.") },
  [SK_UNRATED_IMPORTED] = { "imported", N_ ("Unrated: it came from a record.") },
  [SK_UNRATED_SET_POSITION] = { "set-position", N_ ("Unrated: it began from a set position.") },
  [SK_UNRATED_AIDED] = { "aided", N_ ("Unrated: it was played with help or a take-back.") },
  [SK_UNRATED_SAME_PLAYER] = { "same-player", N_ ("Unrated: both sides have the same name.") },
  [SK_UNRATED_SHARED] = { "shared", N_ ("Unrated: one device held both seats.") },
  [SK_UNRATED_SHORT_CLOCK] = { "short-clock",
                               N_ ("Unrated: the clock was too short for a real game.") },
  [SK_UNRATED_TOO_SHORT] = { "too-short", N_ ("Unrated: it ended before it had really begun.") },
};

const char *
sk_unrated_code (SkUnrated reason)
{
  return reasons[reason].code;
}

const char *
sk_unrated_sentence (SkUnrated reason, SkLanguage language)
{
  return reason == SK_RATED ? NULL : sk_translate (language, reasons[reason].sentence);
}

static gboolean
has_one_player (const SkGameState *state)
{
  g_autofree char *white = sk_game_state_player_key (state, SK_WHITE);
  g_autofree char *black = sk_game_state_player_key (state, SK_BLACK);

  return g_strcmp0 (white, black) == 0;
}

static gboolean
has_short_clock (const SkGameState *state)
{
  const SkTimeControl *time = &state->clock.control;
  SkResult result = sk_game_result (state->game);
  guint64 nodes = MAX (sk_game_state_search_nodes (state, SK_WHITE),
                       sk_game_state_search_nodes (state, SK_BLACK));

  /* The computer budgets its time, so its flag falls only if it never had a chance. */
  if (result.reason == SK_ENDING_TIMEOUT &&
      state->seats[sk_side_other (result.winner)].kind == SK_SEAT_COMPUTER)
    return TRUE;
  return sk_clock_is_used (&state->clock) &&
         MIN (time->initial_ms, time->initial_ms / USUAL_MOVES + time->increment_ms) <
             MAX ((gint64) nodes / NODES_PER_MS, LEAST_MOVE_MS);
}

static gboolean
was_too_short (const SkGame *game)
{
  SkEnding ending = sk_game_result (game).reason;
  int plies = sk_game_ply (game);

  if (ending == SK_ENDING_AGREED_COUNT || ending == SK_ENDING_NO_CAPTURE_LIMIT)
    return plies < FEWEST_PLIES_TO_COUNT && sk_game_position (game)->quiet_plies == plies;
  return ending != SK_ENDING_NONE && plies < 2;
}

SkUnrated
sk_game_state_unrated (const SkGameState *state)
{
  if (state->kept_rated)
    return SK_RATED;
  if (sk_game_result (state->game).reason == SK_ENDING_ABORTED)
    return SK_UNRATED_ABORTED;
  if (state->terms.elsewhere)
    return SK_UNRATED_ELSEWHERE;
  if (*state->terms.contest != '\0')
    return SK_UNRATED_CONTEST;
  if (state->terms.guest)
    return SK_UNRATED_GUEST;
  if (state->imported_from != NULL)
    return SK_UNRATED_IMPORTED;
  if (!sk_game_has_usual_start (state->game))
    return SK_UNRATED_SET_POSITION;
  if (state->aided)
    return SK_UNRATED_AIDED;
  if (has_one_player (state))
    return SK_UNRATED_SAME_PLAYER;
  if (state->terms.shared)
    return SK_UNRATED_SHARED;
  if (has_short_clock (state))
    return SK_UNRATED_SHORT_CLOCK;
  return was_too_short (state->game) ? SK_UNRATED_TOO_SHORT : SK_RATED;
}
