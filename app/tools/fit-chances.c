/* Fits the weights of core/coach/winning-chance.c to games between the levels, and prints them as
 * rows of data/chances.tsv. The chances are for people, who make more mistakes than the engine. */
#include <math.h>

#include "app/tools/options.h"
#include "core/coach/winning-chance.h"
#include "core/engine/computer.h"
#include "core/rules/notation/enum-strings.h"

#define N SK_CHANCE_TERMS
#define TOP_LEVEL 6
#define TOP_LEARNER 4
#define STRONG_SHARE 0.12
#define SAMPLE_EVERY 9 /* Plies; odd, so that both sides are sampled */
#define NEWTON_STEPS 12

/* Draws the weights towards zero, so that terms which say nearly the same do not cancel wildly. */
#define RIDGE 2.0

typedef struct {
  SkChanceTerms terms;
  double points;
} Sample;

/* The weak levels are paired at random. The strong ones play their equals, because against anyone
 * else they always win, which says nothing about the position. */
static SkGame *
play_game (const SkRules *rules, GRand *random)
{
  SkGame *game = sk_game_new (rules, NULL);
  guint32 seed = g_rand_int (random);
  int levels[2];

  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
    levels[side] = g_rand_int_range (random, SK_MIN_LEVEL, TOP_LEARNER + 1);
  if (g_rand_double (random) < STRONG_SHARE)
    levels[SK_WHITE] = levels[SK_BLACK] = g_rand_int_range (random, TOP_LEARNER + 1, TOP_LEVEL + 1);
  while (!sk_game_is_over (game))
    sk_game_play (game,
                  sk_computer_move (game, levels[sk_game_position (game)->turn], seed, NULL, NULL));
  return game;
}

static void
sample_game (const SkGame *game, GRand *random, GArray *samples)
{
  double slip_rate = sk_slip_rate (game);
  SkSide winner = sk_game_result (game).winner;

  for (int ply = g_rand_int_range (random, 0, SAMPLE_EVERY); ply < sk_game_ply (game);
       ply += SAMPLE_EVERY) {
    const SkPosition *position = sk_game_position_at (game, ply);
    Sample sample = { sk_chance_terms (position, sk_game_rules (game), slip_rate),
                      winner == SK_NOBODY ? 0.5 : winner == position->turn };

    g_array_append_val (samples, sample);
  }
}

/* Leaves the solution in the last column. The matrix is positive definite, so any pivot will do. */
static void
solve (double system[N][N + 1])
{
  for (int pivot = 0; pivot < N; pivot++) {
    for (int column = N; column >= pivot; column--)
      system[pivot][column] /= system[pivot][pivot];
    for (int row = 0; row < N; row++)
      for (int column = N; row != pivot && column >= pivot; column--)
        system[row][column] -= system[row][pivot] * system[pivot][column];
  }
}

/* One step of Newton's method towards the weights under which the results are likeliest. */
static void
improve (SkChanceTerms *weights, const GArray *samples)
{
  double system[N][N + 1] = { 0 };

  for (int row = 0; row < N; row++) {
    system[row][row] = RIDGE;
    system[row][N] = -RIDGE * weights->values[row];
  }
  for (guint i = 0; i < samples->len; i++) {
    const Sample *sample = &g_array_index (samples, Sample, i);
    const double *terms = sample->terms.values;
    double chance = sk_chance_weigh (&sample->terms, weights);

    for (int row = 0; row < N; row++) {
      for (int column = 0; column < N; column++)
        system[row][column] += chance * (1 - chance) * terms[row] * terms[column];
      system[row][N] += (sample->points - chance) * terms[row];
    }
  }
  solve (system);
  for (int row = 0; row < N; row++)
    weights->values[row] += system[row][N];
}

static void
fit_variant (const SkRules *rules, int games, int seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed ((guint32) seed);
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (Sample));
  SkChanceTerms weights = { 0 };

  for (int i = 0; i < games; i++) {
    g_autoptr (SkGame) game = play_game (rules, random);

    sample_game (game, random, samples);
  }
  for (int step = 0; step < NEWTON_STEPS; step++)
    improve (&weights, samples);
  g_print ("%d\t%s", rules->size, sk_steps_code (rules->steps));
  for (int i = 0; i < N; i++)
    g_print ("\t%.3f", weights.values[i]);
  g_print ("\n");
}

int
main (int argc, char **argv)
{
  int games = 8000;
  gboolean all = FALSE;
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_INT, &games, "Games to play on 6x6; 8x8 gets half (8000)", "N" },
    { "all", 0, 0, G_OPTION_ARG_NONE, &all, "Fit every variant" },
    G_OPTION_ENTRY_NULL,
  };
  SkToolOptions options =
      sk_tool_parse (argv, "Fit the winning chances that a review shows.", entries);

  for (SkVariant variant = 0; variant < SK_N_VARIANTS; variant++)
    if (all || variant == sk_variant_of (&options.rules))
      fit_variant (&sk_variants[variant], sk_variants[variant].size == 6 ? games : (games + 1) / 2,
                   options.seed);
  return 0;
}
