/* Measures a variant's rating scale. From level 1 up, it finds the skill that scores 76% against
 * the last one found, then the skills halfway between those, and prints them all as a row for
 * core/engine/levels.c. */
#include <math.h>

#include "app/tools/options.h"
#include "core/engine/levels.h"
#include "core/engine/varied-openings.h"

/* The expected score of a player rated one stride higher, and how much that score grows when the
 * gap in skill grows e-fold. */
#define STRIDE (2 * SK_RATING_STEP)
#define TARGET 0.76
#define SLOPE 0.21

/* How much the score against either neighbour changes from the one's skill to the other's. */
#define SLOPE_BETWEEN 0.27

#define OPENINGS 100

/* The first guess at a gap counts for as much as this many games. */
#define FIRST_GAP 0.7
#define GUESS_GAMES 20

/* Strong players' games are adjudicated once both have agreed on the winner for some plies. */
#define RELIABLE_SKILL 6
#define ADJUDICATION_SCORE 400
#define ADJUDICATION_PLIES 4

/* Above the last stride that can be measured, each gap is taken to be this many times the last. */
#define LEAST_GAMES 80
#define DIMINISHING_RETURNS 1.5

/* A skill, or else a rating. */
typedef struct {
  double skill;
  int rating;
} Player;

typedef struct {
  GPtrArray *openings; /* Each is played with both colours in turn */
  GRand *random;
  int most_games;
  guint64 most_nodes;
  guint64 nodes;
  int games;
} Match;

static SkSearch
search_of (Player player, const SkGame *game, guint32 seed)
{
  if (player.rating > 0)
    return sk_rated_search (game, player.rating, seed);
  return sk_skill_search (game, MIN (player.skill, SK_MAX_LEVEL), seed);
}

static gboolean
is_reliable (Player player, const SkRules *rules)
{
  return player.skill >= RELIABLE_SKILL || player.rating >= sk_level_rating (rules, RELIABLE_SKILL);
}

/* The points that @upper takes from the match's next game. */
static double
play_game (Match *match, Player upper, Player lower)
{
  g_autoptr (SkGame) game =
      sk_game_copy (match->openings->pdata[match->games / 2 % match->openings->len]);
  SkSide side = (SkSide) (match->games++ % 2);
  guint32 seeds[] = { g_rand_int (match->random), g_rand_int (match->random) };
  gboolean reliable = is_reliable (lower, sk_game_rules (game));
  int decided_for = 0; /* Negative when @lower is winning */

  while (!sk_game_is_over (game)) {
    SkSide turn = sk_game_position (game)->turn;
    SkSearch search = search_of (turn == side ? upper : lower, game, seeds[turn]);
    SkAnalysis analysis = sk_analyse (game, &search, NULL, NULL, NULL);
    int score = turn == side ? analysis.lines[0].score : -analysis.lines[0].score;

    match->nodes += analysis.nodes;
    if (!reliable || ABS (score) < ADJUDICATION_SCORE)
      decided_for = 0;
    else
      decided_for = score > 0 ? MAX (decided_for, 0) + 1 : MIN (decided_for, 0) - 1;
    if (ABS (decided_for) == ADJUDICATION_PLIES)
      return decided_for > 0;
    sk_game_play (game, analysis.lines[0].moves[0]);
  }
  return (1 + (double) sk_final_score (sk_game_result (game), side) / SK_SCORE_WIN) / 2;
}

static gboolean
goes_on (const Match *match)
{
  return match->games % 2 == 1 ||
         (match->games < match->most_games && match->nodes < match->most_nodes);
}

static gboolean
was_affordable (const Match *match)
{
  return match->games >= MIN (LEAST_GAMES, match->most_games);
}

/* The Robbins-Monro method: the gap narrows after a win and widens after a loss, by smaller and
 * smaller amounts. */
static double
find_gap (Match *match, double skill, double gap)
{
  match->games = 0;
  match->nodes = 0;
  while (goes_on (match)) {
    double points = play_game (match, (Player){ skill + gap }, (Player){ skill });

    gap *= exp ((TARGET - points) / SLOPE / (match->games + GUESS_GAMES));
  }
  return gap;
}

/* Finds, by the same method, the skill that loses to @upper as often as it beats @lower. The weaker
 * levels need it, since a few careless moves cost nearly as much as many. */
static double
find_middle (Match *match, double lower, double upper)
{
  double share = 0.5;

  match->games = 0;
  match->nodes = 0;
  while (lower < RELIABLE_SKILL && goes_on (match)) {
    Player middle = { lower + share * (upper - lower) };
    double excess = 0;

    for (int colour = 0; colour < 2; colour++)
      excess += play_game (match, middle, (Player){ lower });
    for (int colour = 0; colour < 2; colour++)
      excess -= play_game (match, (Player){ upper }, middle);
    share = CLAMP (share - excess / SLOPE_BETWEEN / (match->games + 10 * GUESS_GAMES), 0.1, 0.9);
  }
  return lower + share * (upper - lower);
}

static void
calibrate (Match *match, guint32 seed)
{
  double skill = SK_MIN_LEVEL;
  double gap = FIRST_GAP;
  gboolean affordable = TRUE;
  g_autoptr (GString) row = g_string_new (G_STRINGIFY (SK_MIN_LEVEL));
  g_autoptr (GRand) random = g_rand_new_with_seed (~seed);
  Match between = { match->openings, random, match->most_games, match->most_nodes };

  for (int rating = SK_MIN_RATING + STRIDE; skill <= SK_MAX_LEVEL; rating += STRIDE) {
    double middle;

    gap = affordable ? find_gap (match, skill, gap) : gap * DIMINISHING_RETURNS;
    middle = find_middle (&between, skill, skill + gap);
    skill += gap;
    g_string_append_printf (row, ", %.3f, %.3f", middle, skill);
    g_printerr ("%d: skill %.3f, from %d games\n", rating, skill, affordable ? match->games : 0);
    affordable = affordable && was_affordable (match);
  }
  g_print ("{ %s }\n", row->str);
}

/* Plays ratings halfway between those that the calibration measured. */
static void
check (Match *match, const SkRules *rules)
{
  int top = sk_level_rating (rules, SK_MAX_LEVEL);

  for (int level = SK_MIN_LEVEL; level <= SK_MAX_LEVEL; level++)
    g_print ("Level %d is rated %d\n", level, sk_level_rating (rules, level));
  for (int rating = SK_MIN_RATING + SK_RATING_STEP / 2; rating + STRIDE <= top; rating += STRIDE) {
    double points = 0;

    match->games = 0;
    match->nodes = 0;
    while (goes_on (match))
      points +=
          play_game (match, (Player){ .rating = rating + STRIDE }, (Player){ .rating = rating });
    g_print ("%d against %d: %.1f%% of %d games\n", rating + STRIDE, rating,
             100 * points / match->games, match->games);
    if (!was_affordable (match))
      break;
  }
}

int
main (int argc, char **argv)
{
  int games = 1000;
  int effort = 80;
  gboolean checking = FALSE;
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_INT, &games, "Games a rung, at most (1000)", "N" },
    { "effort", 0, 0, G_OPTION_ARG_INT, &effort, "Millions of nodes a rung, at most (80)", "N" },
    { "check", 0, 0, G_OPTION_ARG_NONE, &checking, "Test the built-in scale instead", NULL },
    G_OPTION_ENTRY_NULL,
  };
  SkToolOptions options = sk_tool_parse (argv, "Measure the rating scale of a variant.", entries);
  g_autoptr (GRand) random = g_rand_new_with_seed ((guint32) options.seed);
  g_autoptr (GPtrArray) openings = g_ptr_array_new_with_free_func ((GDestroyNotify) sk_game_free);
  Match match = { openings, random, games, (guint64) effort * 1000000 };

  for (int i = 0; i < OPENINGS && 2 * i < games; i++)
    g_ptr_array_add (openings,
                     sk_opening_new (&options.rules, (guint32) options.seed, (guint32) i));
  if (checking)
    check (&match, &options.rules);
  else
    calibrate (&match, (guint32) options.seed);
  return 0;
}
