/* Measures the ratings with real games, and exits with 1 if either goal is missed. Each of levels 1
 * to 6 plays "Your Match" as a new player would, and should score 40 to 60% from its tenth game on.
 * Bots rated 600 to 2000 play 30 games against the nearest level, or the two on either side, and
 * the standings should rate nine in ten within 150.
 *
 *   build/tests/bench/bench-match [--players N] [--games N] [--bots N] [--size 8] [--forward]
 *                                 [--seed N] */
#include "core/engine/computer.h"
#include "core/ratings/progress.h"

#define TOP_LEVEL 6
#define FIRST_COUNTED 10
#define LEAST_PERCENT 40
#define MOST_PERCENT 60

#define WEAKEST_BOT 600
#define STRONGEST_BOT 2000
#define BOT_GAMES 30
#define NEAR 150

static int players = 100, games = 19, bots = 100;

typedef SkMove (*Opponent) (const SkGame *game, int rating, guint32 seed, const SkTimeLeft *clock,
                            GCancellable *cancellable);

/* The winner, when a player of @strength has @side against @opponent at @rating. */
static SkSide
play (const SkRules *rules, int strength, SkSide side, Opponent opponent, int rating, GRand *random)
{
  g_autoptr (SkGame) game = sk_game_new (rules, NULL);
  guint32 own_seed = g_rand_int (random), other_seed = g_rand_int (random);

  while (!sk_game_is_over (game))
    sk_game_play (game, sk_game_position (game)->turn == side
                            ? sk_computer_rated_move (game, strength, own_seed, NULL, NULL)
                            : opponent (game, rating, other_seed, NULL, NULL));
  return sk_game_result (game).winner;
}

static gboolean
measure_match (const SkRules *rules, int level, GRand *random)
{
  double points = 0, percent;
  int ratings = 0;

  for (int player = 0; player < players; player++) {
    SkRating estimate = SK_RATING_NEW;

    for (int game = 1; game <= games; game++) {
      int match = sk_match_rating (rules, estimate);
      SkSide side = game % 2 ? SK_WHITE : SK_BLACK;
      double score = sk_score_for (side, play (rules, sk_level_rating (rules, level), side,
                                               sk_computer_move_against_person, match, random));

      estimate = sk_rating_update (sk_rating_drift (estimate), sk_rating_fixed (match), score);
      points += game >= FIRST_COUNTED ? score : 0;
    }
    ratings += sk_rating_value (estimate);
  }
  percent = 100 * points / players / (games - FIRST_COUNTED + 1);
  g_print ("Level %d, rated %4d: scores %.1f%%, and ends at %4d on average\n", level,
           sk_level_rating (rules, level), percent, ratings / players);
  return percent >= LEAST_PERCENT && percent <= MOST_PERCENT;
}

static SkRating
rate_bot (const SkRules *rules, int strength, gboolean either_side, GRand *random)
{
  g_autoptr (SkStandings) standings = sk_standings_new ();
  g_autoptr (SkCareer) career = NULL;
  int nearest = sk_level_nearest (rules, strength);
  int other = nearest + (sk_level_rating (rules, nearest) > strength ? -1 : 1);

  for (int game = 0; game < BOT_GAMES; game++) {
    int rating = sk_level_rating (rules, either_side && game / 2 % 2 ? other : nearest);
    SkOutcome outcome = { { "computer", "computer" }, { "computer", "computer" } };
    SkSide side = game % 2;

    outcome.names[side] = outcome.keys[side] = "bot";
    outcome.strengths[sk_side_other (side)] = outcome.levels[sk_side_other (side)] = rating;
    outcome.winner = play (rules, strength, side, sk_computer_rated_move, rating, random);
    sk_standings_add (standings, &outcome);
  }
  career = sk_standings_career (standings, "bot");
  return career->standing.rating;
}

static gboolean
measure_standings (const SkRules *rules, gboolean either_side, GRand *random)
{
  int near = 0, inside = 0, errors = 0;

  for (int bot = 0; bot < bots; bot++) {
    int strength = WEAKEST_BOT + (STRONGEST_BOT - WEAKEST_BOT) * bot / MAX (bots - 1, 1);
    SkRating rating = rate_bot (rules, strength, either_side, random);
    int error = sk_rating_value (rating) - strength;

    near += ABS (error) <= NEAR;
    inside += ABS (error) <= sk_rating_margin (rating);
    errors += error;
  }
  g_print ("Against %s: of %d bots, %d within %d and %d within their margin; mean error %+d\n",
           either_side ? "the two levels either side" : "the nearest level", bots, near, NEAR,
           inside, errors / bots);
  return 10 * near >= 9 * bots;
}

int
main (int argc, char **argv)
{
  SkRules rules = SK_RULES_DEFAULT;
  int seed = 1;
  gboolean forward = FALSE, met = TRUE;
  const GOptionEntry entries[] = {
    { "players", 0, 0, G_OPTION_ARG_INT, &players, "Players of each level (100)", "N" },
    { "games", 0, 0, G_OPTION_ARG_INT, &games, "Games that each plays (19)", "N" },
    { "bots", 0, 0, G_OPTION_ARG_INT, &bots, "Bots, evenly spread in rating (100)", "N" },
    { "size", 0, 0, G_OPTION_ARG_INT, &rules.size, "The size of the board (6)", "6|8" },
    { "forward", 0, 0, G_OPTION_ARG_NONE, &forward, "Steps go forward only" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Of the games (1)", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GRand) random = NULL;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) || !sk_size_is_valid (rules.size) ||
      games < FIRST_COUNTED) {
    g_printerr ("%s\n", error ? error->message : "It takes a size of 6 or 8, and 10 games");
    return 2;
  }
  rules.steps = forward ? SK_STEPS_FORWARD : SK_STEPS_ANY;
  random = g_rand_new_with_seed ((guint32) seed);
  for (int level = SK_MIN_LEVEL; players > 0 && level <= TOP_LEVEL; level++)
    met &= measure_match (&rules, level, random);
  for (int either_side = 0; bots > 0 && either_side < 2; either_side++)
    met &= measure_standings (&rules, either_side, random);
  return !met;
}
