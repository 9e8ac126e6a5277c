#include "core/rules/ending.h"

#include <glib/gi18n.h>

#include "core/rules/moves.h"

const SkEndingInfo sk_endings[SK_N_ENDINGS] = {
  [SK_ENDING_ALL_CAPTURED] = { "all-captured", N_ ("%s has no pieces left."), .on_board = TRUE },
  [SK_ENDING_NO_MOVES] = { "no-moves", N_ ("No legal move was left, so the pieces were counted."),
                           .on_board = TRUE, .counted = TRUE },
  [SK_ENDING_NO_CAPTURE_LIMIT] = { "no-capture-limit",
                                   N_ ("The limit of moves with no capture was reached, so the "
                                       "pieces were counted."),
                                   .on_board = TRUE, .counted = TRUE },
  [SK_ENDING_LENGTH_LIMIT] = { "length-limit",
                               N_ ("The game reached its greatest length, so the pieces were "
                                   "counted."),
                               .on_board = TRUE, .counted = TRUE },
  [SK_ENDING_AGREED_COUNT] = { "agreed-count", N_ ("Both sides agreed to count the pieces."),
                               .counted = TRUE },
  [SK_ENDING_RESIGNED] = { "resigned", N_ ("%s resigned."), .gives_up = TRUE },
  [SK_ENDING_TIMEOUT] = { "timeout", N_ ("%s ran out of time."), .gives_up = TRUE },
  [SK_ENDING_ABANDONED] = { "abandoned", N_ ("%s left the game."), .gives_up = TRUE },
  [SK_ENDING_ABORTED] = { "aborted", N_ ("The game was called off, and does not count."),
                          .void_headline = N_ ("No result") },
  [SK_ENDING_NO_SHOW] = { "no-show", N_ ("%s did not start in time."),
                          .void_headline = N_ ("Both lose"),
                          .void_sentence = N_ ("Neither side came to play.") },
  [SK_ENDING_FORFEIT] = { "forfeit", N_ ("%s forfeited the game.") },
  [SK_ENDING_ADJUDICATED] = { "adjudicated", N_ ("A referee decided the result.") },
};

SkSide
sk_count_winner (const SkPosition *position)
{
  int lead = sk_position_lead (position, SK_WHITE);

  if (lead == 0)
    return SK_NOBODY;
  return lead > 0 ? SK_WHITE : SK_BLACK;
}

int
sk_plies_to_count (const SkPosition *position, const SkRules *rules)
{
  if (rules->count_after == 0)
    return -1;
  return MAX (2 * rules->count_after - position->quiet_plies, 0);
}

/* Nearly always true, and far cheaper than counting moves. */
static gboolean
can_step_ahead (const SkPosition *position)
{
  guint64 own = position->pieces[position->turn];
  guint64 ahead = position->turn == SK_WHITE ? own << SK_MAX_SIZE : own >> SK_MAX_SIZE;

  return (ahead & position->board->points & ~sk_position_occupied (position)) != 0;
}

static SkEnding
ending_on_board (const SkPosition *position, const SkRules *rules, int ply)
{
  if (!position->pieces[SK_WHITE] || !position->pieces[SK_BLACK])
    return SK_ENDING_ALL_CAPTURED;
  if (!can_step_ahead (position) && sk_count_moves (position, rules->steps) == 0)
    return SK_ENDING_NO_MOVES;
  if (sk_plies_to_count (position, rules) == 0)
    return SK_ENDING_NO_CAPTURE_LIMIT;
  return ply >= SK_MAX_PLIES ? SK_ENDING_LENGTH_LIMIT : SK_ENDING_NONE;
}

SkResult
sk_position_result (const SkPosition *position, const SkRules *rules, int ply)
{
  SkEnding reason = ending_on_board (position, rules, ply);

  return (SkResult){ reason, reason == SK_ENDING_NONE ? SK_NOBODY : sk_count_winner (position) };
}

SkResult
sk_position_ended (const SkPosition *position, SkEnding reason, SkSide loser)
{
  if (sk_endings[reason].counted)
    return (SkResult){ reason, sk_count_winner (position) };
  if (reason == SK_ENDING_ABORTED || loser == SK_NOBODY)
    return (SkResult){ reason, SK_NOBODY };
  return (SkResult){ reason, sk_side_other (loser) };
}
