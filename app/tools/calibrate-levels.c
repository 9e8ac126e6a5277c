/* Measures a variant's rating scale by the computer's games against itself, and prints a corrected
 * row of skills for core/engine/strength.c. */
#include <math.h>

#include "app/tools/options.h"
#include "core/engine/levels.h"
#include "core/engine/varied-openings.h"

#define STRIDE (2 * SK_RATING_STEP)

/* In the fit, a match between two levels counts this many times as much as any other. */
#define LEVELS_WEIGHT 4
/* Stored ratings must keep their meaning, so each correction is also drawn to zero. It is drawn to
 * its neighbours too, or luck would make the steps uneven. */
#define INERTIA 0.2
#define SMOOTHING 0.5
#define FIT_ROUNDS 5000
#define FIT_RATE 0.02

/* Full strength is slow, so its games end once both sides have agreed on the winner for a while. */
#define ADJUDICATION_SCORE 400
#define ADJUDICATION_PLIES 4

typedef struct {
  SkRules rules;
  guint32 seed;
  gboolean varied_openings;
  int most_games;
  guint64 most_nodes;
} Terms;

typedef struct {
  int upper, lower; /* The two ratings */
  double weight;
  int games, draws;
  double points; /* Of @upper */
  guint64 nodes;
} Match;

/* The points that the upper rating takes from the match's next game. */
static double
play_game (Match *match, const Terms *terms)
{
  g_autoptr (SkGame) game = terms->varied_openings ? sk_opening_new (&terms->rules, terms->seed,
                                                                     (guint32) match->games / 2)
                                                   : sk_game_new (&terms->rules, NULL);
  g_autoptr (GRand) random =
      g_rand_new_with_seed_array ((guint32[]){ terms->seed, match->upper, match->games }, 3);
  guint32 seeds[] = { g_rand_int (random), g_rand_int (random) };
  SkSide side = (SkSide) (match->games % 2);
  int decided_for = 0; /* Negative when the lower rating is winning */

  while (!sk_game_is_over (game)) {
    SkSide turn = sk_game_position (game)->turn;
    SkSearch search =
        sk_rated_search (game, turn == side ? match->upper : match->lower, seeds[turn]);
    SkAnalysis analysis = sk_analyse (game, &search, NULL, NULL, NULL);
    int score = turn == side ? analysis.lines[0].score : -analysis.lines[0].score;

    match->nodes += analysis.nodes;
    if (match->upper < sk_top_rating (&terms->rules) || ABS (score) < ADJUDICATION_SCORE)
      decided_for = 0;
    else
      decided_for = score > 0 ? MAX (decided_for, 0) + 1 : MIN (decided_for, 0) - 1;
    if (ABS (decided_for) == ADJUDICATION_PLIES)
      return decided_for > 0;
    sk_game_play (game, analysis.lines[0].moves[0]);
  }
  match->draws += sk_game_result (game).winner == SK_NOBODY;
  return (1 + (double) sk_final_score (sk_game_result (game), side) / SK_SCORE_WIN) / 2;
}

static Match
play_match (const Terms *terms, int upper, int lower, double weight)
{
  Match match = { upper, lower, weight };

  for (;
       match.games % 2 == 1 || (match.games < terms->most_games && match.nodes < terms->most_nodes);
       match.games++)
    match.points += play_game (&match, terms);
  g_print ("%d against %d: %.1f%% of %d games (%d drawn), for an expected %.1f%%\n", upper, lower,
           100 * match.points / match.games, match.games, match.draws,
           100 / (1 + pow (10, (lower - upper) / 400.0)));
  return match;
}

static Match
play_level (const Terms *terms, int level)
{
  return play_match (terms, sk_level_rating (&terms->rules, level),
                     sk_level_rating (&terms->rules, level - 1), LEVELS_WEIGHT);
}

/* How much of the correction at @step applies to @rating. */
static double
share_of (int step, int rating)
{
  return MAX (0, 1 - (double) ABS (rating - sk_step_rating (step)) / SK_RATING_STEP);
}

static double
excess_at (const double *excess, int rating)
{
  double sum = 0;

  for (int step = 1; step < SK_RATING_STEPS; step++)
    sum += excess[step] * share_of (step, rating);
  return sum;
}

/* Finds by least squares how many points too strongly each step but the first plays. */
static void
fit (const GArray *matches, double *excess)
{
  for (int round = 0; round < FIT_ROUNDS; round++) {
    for (guint i = 0; i < matches->len; i++) {
      const Match *match = &g_array_index (matches, Match, i);
      /* The half points keep the odds of a clean sweep finite. */
      double odds = (match->points + 0.5) / (match->games - match->points + 0.5);
      double error = 400 * log10 (odds) - (match->upper + excess_at (excess, match->upper)) +
                     (match->lower + excess_at (excess, match->lower));

      for (int step = 1; step < SK_RATING_STEPS; step++)
        excess[step] += FIT_RATE * match->weight * error *
                        (share_of (step, match->upper) - share_of (step, match->lower));
    }
    for (int step = 1; step < SK_RATING_STEPS - 1; step++)
      excess[step] -=
          FIT_RATE * (INERTIA * excess[step] +
                      SMOOTHING * (2 * excess[step] - excess[step - 1] - excess[step + 1]));
  }
}

static void
calibrate (const Terms *terms)
{
  const SkRules *rules = &terms->rules;
  g_autoptr (GArray) matches = g_array_new (FALSE, FALSE, sizeof (Match));
  double excess[SK_RATING_STEPS] = { 0 };
  Match match;

  for (int level = SK_MIN_LEVEL + 1; level < SK_MAX_LEVEL; level++) {
    match = play_level (terms, level);
    g_array_append_val (matches, match);
  }
  for (int rating = SK_MIN_RATING + STRIDE; rating <= sk_level_rating (rules, SK_MAX_LEVEL - 1);
       rating += SK_RATING_STEP) {
    match = play_match (terms, rating, rating - STRIDE, 1);
    g_array_append_val (matches, match);
  }
  fit (matches, excess);
  for (int step = 0, rating = SK_MIN_RATING; sk_step_rating (step) < sk_top_rating (rules);
       step++) {
    while (rating + excess_at (excess, rating) < sk_step_rating (step))
      rating++;
    g_print ("%s%.3f", step ? ", " : "{ ", sk_skill_at (rules, rating));
  }
  g_print (" }\n");
}

int
main (int argc, char **argv)
{
  int games = 1000;
  int effort = 300;
  gboolean checking = FALSE, varied = FALSE;
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_INT, &games, "Games a match, at most (1000)", "N" },
    { "effort", 0, 0, G_OPTION_ARG_INT, &effort, "Millions of nodes a match, at most (300)", "N" },
    { "openings", 0, 0, G_OPTION_ARG_NONE, &varied, "Play from varied openings", NULL },
    { "check", 0, 0, G_OPTION_ARG_NONE, &checking, "Only play each level against the last", NULL },
    G_OPTION_ENTRY_NULL,
  };
  SkToolOptions options = sk_tool_parse (argv, "Measure the rating scale of a variant.", entries);
  Terms terms = { options.rules, (guint32) options.seed, varied, games,
                  (guint64) effort * 1000000 };

  if (checking)
    for (int level = SK_MIN_LEVEL + 1; level <= SK_MAX_LEVEL; level++)
      play_level (&terms, level);
  else
    calibrate (&terms);
  return 0;
}
