#include "app/tools/selfplay.h"

#include <math.h>

#include "core/engine/weights.h"
#include "core/rules/symmetry.h"

#define EXPLORATION 0.03
#define PLAYED_OUT 0.12 /* The share of games that are never adjudicated */
#define ADJUDICATION_SCORE 350
#define ADJUDICATION_PLIES 4

/* TD(lambda): the share of a position's value that comes from later play, not from its search. */
#define LAMBDA 0.8
/* A later win is worth a little less, which teaches the network to win quickly. */
#define DISCOUNT 0.998

typedef struct {
  int score;
  SkMove best;
} SearchResult;

/* A step that offers no capture, or SK_NO_MOVE. */
static SkMove
harmless_step (const SkPosition *position, SkSteps steps, GRand *random)
{
  SkMoveList list = { 0 };

  sk_add_steps (position, steps, &list);
  while (list.length > 0) {
    int pick = g_rand_int_range (random, 0, list.length);
    SkPosition next = sk_position_after (position, list.moves[pick]);

    if (!sk_threatened_pieces (&next, position->turn))
      return list.moves[pick];
    list.moves[pick] = list.moves[--list.length];
  }
  return SK_NO_MOVE;
}

static void
thin_out (SkPosition *position, SkSide side, int kept, GRand *random)
{
  while (sk_position_count (position, side) > kept) {
    SkPoint point = (SkPoint) g_rand_int_range (random, 0, SK_MAX_POINTS);

    if (sk_position_side_at (position, point) == side)
      sk_position_put (position, point, SK_NOBODY);
  }
}

SkGame *
sk_selfplay_start (const SkRules *rules, gboolean thinned, GRand *random)
{
  SkPosition position = sk_position_start (rules->size);
  int full = position.board->pieces_a_side;
  int plies = g_rand_int_range (random, 2, full + 1);

  if (thinned) {
    int kept = g_rand_int_range (random, 3, full);

    thin_out (&position, SK_WHITE, kept, random);
    thin_out (&position, SK_BLACK, kept + g_rand_int_range (random, -1, 2), random);
    plies = g_rand_int_range (random, 2, rules->steps == SK_STEPS_ANY ? 6 * full : 3 * kept);
  }
  for (int ply = 0; ply < plies; ply++) {
    SkMove step = harmless_step (&position, rules->steps, random);

    if (step.from == SK_NO_POINT)
      break;
    sk_position_play (&position, step);
  }
  position.quiet_plies = thinned ? 0 : position.quiet_plies;
  return sk_game_new (rules, &position);
}

/* From -1 for a loss to 1 for a win. */
static double
value_of (int score)
{
  if (sk_score_is_decided (score))
    return copysign (pow (DISCOUNT, sk_score_plies_to_end (score)), score);
  return tanh (score / (2.0 * SK_SCORE_PER_LOGIT));
}

static void
add_sample (GArray *samples, const SkGame *game, int ply, SkMove best, double value)
{
  const SkPosition *position = sk_game_position_at (game, ply);
  int size = position->board->size;
  SkSample sample = {
    .own = sk_pieces_in_view (position, position->turn),
    .enemy = sk_pieces_in_view (position, sk_side_other (position->turn)),
    .chance = (float) (value + 1) / 2,
    .best = { sk_view_point (size, position->turn, best.from),
              sk_view_point (size, position->turn, best.to) },
    .plies_left = (guint16) sk_plies_to_count (position, sk_game_rules (game)),
  };

  g_array_append_val (samples, sample);
}

/* Works back from the end, and blends each search's score with the value of what followed. */
static void
add_samples (GArray *samples, const SkGame *game, const SearchResult *results)
{
  double value = value_of (sk_final_score (sk_game_result (game), sk_game_position (game)->turn));

  for (int ply = sk_game_ply (game) - 1; ply >= 0; ply--) {
    SearchResult result = results[ply];
    gboolean followed = sk_move_equal (result.best, sk_game_move_at (game, ply)) &&
                        (ply + 1 < sk_game_ply (game) || sk_game_is_over (game));
    double lambda = followed ? LAMBDA : 0;

    value = (1 - lambda) * value_of (result.score) - lambda * DISCOUNT * value;
    /* Quiescence plays out captures, so the network needs only the value of not capturing. */
    if (!sk_position_is_capture (sk_game_position_at (game, ply), result.best))
      add_sample (samples, game, ply, result.best, value);
  }
}

void
sk_selfplay_sample (SkEngine *engine, const SkRules *rules, const SkSearch *search, GRand *random,
                    GArray *samples)
{
  g_autoptr (SkGame) game = sk_selfplay_start (rules, g_rand_int_range (random, 0, 3) == 0, random);
  g_autoptr (GArray) results = g_array_new (FALSE, FALSE, sizeof (SearchResult));
  gboolean played_out = g_rand_double (random) < PLAYED_OUT;
  int longest = played_out ? SK_MAX_PLIES : g_rand_int_range (random, 8, 30) * rules->size;
  int decided_for = 0;

  sk_engine_reset (engine);
  while (!sk_game_is_over (game) && sk_game_ply (game) < longest &&
         decided_for < ADJUDICATION_PLIES) {
    SkLine line = sk_engine_search (engine, game, search, NULL, NULL, NULL).lines[0];
    SearchResult result = { line.score, line.moves[0] };
    SkMove move = SK_NO_MOVE;

    g_array_append_val (results, result);
    decided_for = !played_out && ABS (line.score) > ADJUDICATION_SCORE ? decided_for + 1 : 0;
    if (g_rand_double (random) < EXPLORATION)
      move = harmless_step (sk_game_position (game), rules->steps, random);
    sk_game_play (game, move.from == SK_NO_POINT ? result.best : move);
  }
  add_samples (samples, game, (SearchResult *) results->data);
}
