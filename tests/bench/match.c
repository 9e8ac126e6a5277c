/* Has each of levels 1 to 6 play "Your match" as a new player would, and prints what it scores from
 * its tenth game on. It exits with 1 unless every level scores 40 to 60%.
 *
 *   build/tests/bench/bench-match [--players N] [--games N] [--size 8] [--forward] [--seed N] */
#include "core/engine/computer.h"
#include "core/engine/offers.h"
#include "core/ratings/progress.h"

#define TOP_LEVEL 6
#define FIRST_COUNTED 10
#define LEAST_PERCENT 40
#define MOST_PERCENT 60

static int players = 100, games = 19;

/* What the player at @level scores. */
static double
play (const SkRules *rules, int level, SkSide side, int match, GRand *random)
{
  g_autoptr (SkGame) game = sk_game_new (rules, NULL);
  guint32 own_seed = g_rand_int (random), match_seed = g_rand_int (random);
  SkSide winner;

  while (!sk_game_is_over (game))
    sk_game_play (game,
                  sk_game_position (game)->turn == side
                      ? sk_computer_move (game, level, own_seed, NULL, NULL)
                      : sk_computer_move_against_person (game, match, match_seed, NULL, NULL));
  winner = sk_game_result (game).winner;
  return winner == SK_NOBODY ? 0.5 : winner == side;
}

static gboolean
measure (const SkRules *rules, int level, GRand *random)
{
  double points = 0, percent;
  int ratings = 0;

  for (int player = 0; player < players; player++) {
    SkRating estimate = SK_RATING_NEW;

    for (int game = 1; game <= games; game++) {
      int match = sk_match_rating (rules, estimate);
      double score = play (rules, level, game % 2 ? SK_WHITE : SK_BLACK, match, random);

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

int
main (int argc, char **argv)
{
  SkRules rules = SK_RULES_DEFAULT;
  int seed = 1;
  gboolean forward = FALSE, met = TRUE;
  const GOptionEntry entries[] = {
    { "players", 0, 0, G_OPTION_ARG_INT, &players, "Players of each level (100)", "N" },
    { "games", 0, 0, G_OPTION_ARG_INT, &games, "Games that each plays (19)", "N" },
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
      players < 1 || games < FIRST_COUNTED) {
    g_printerr ("%s\n",
                error ? error->message : "It takes a size of 6 or 8, a player and 10 games");
    return 2;
  }
  rules.steps = forward ? SK_STEPS_FORWARD : SK_STEPS_ANY;
  random = g_rand_new_with_seed ((guint32) seed);
  for (int level = SK_MIN_LEVEL; level <= TOP_LEVEL; level++)
    met &= measure (&rules, level, random);
  return !met;
}
