#include "core/engine/strength.h"

#include <math.h>

#include "core/engine/transposition.h"

#define CONTEMPT 20

/* Even the top level picks freely among the good first moves, so that games vary. */
#define OPENING_PLIES 4
#define OPENING_NOISE 60

#define MAX_STEPS ((SK_MAX_RATING - SK_MIN_RATING) / SK_RATING_STEP + 1)

static const SkSearch skills[SK_MAX_SKILL] = {
  { 1, 100, .style = { SK_EVALUATION_PLAIN, .noise = 60, .oversight = 105, .horizon = 1 } },
  { 1, 300, .style = { SK_EVALUATION_PLAIN, .noise = 50, .oversight = 58, .horizon = 2 } },
  { 1, 600, .style = { SK_EVALUATION_PLAIN, .noise = 40, .oversight = 26, .horizon = 3 } },
  { 2, 1500, .style = { SK_EVALUATION_PLAIN, .noise = 35, .oversight = 13, .horizon = 6 } },
  { 3, 2000, .style = { SK_EVALUATION_PLAIN, .noise = 28 } },
  { .nodes = 250, .style = { .noise = 100, .root_noise = 100 } },
  { .style.root_noise = 20 },
  { .nodes = 6000000 },
};

static const guint64 master_nodes[SK_N_VARIANTS] = {
  [SK_VARIANT_6_ANY] = 5200,
  [SK_VARIANT_6_FORWARD] = 3200,
  [SK_VARIANT_8_ANY] = 6500,
  [SK_VARIANT_8_FORWARD] = 4900,
};

/* The skill at each step of the rating scale, up to one past the top level. Each row is the output
 * of app/tools/calibrate-levels.c. The exception is 8×8 with any step, which jumps from below level
 * 5 to above level 6, because level 6 is no stronger there. */
static const double skill_tables[SK_N_VARIANTS][MAX_STEPS] = {
  [SK_VARIANT_6_ANY] = { 1,     1.505, 1.957, 2.477, 2.900, 3.088, 3.345, 3.572,
                         3.805, 4.066, 4.396, 4.634, 4.835, 4.964, 5.196, 5.634,
                         5.950, 6.121, 6.224, 6.347, 6.469, 6.591, 6.714, 6.891,
                         7.067, 7.242, 7.418, 7.681, 7.945, 8.340, 8.734 },
  [SK_VARIANT_6_FORWARD] = { 1,     1.581, 2.398, 3.085, 3.421, 3.773, 4.228, 4.602, 4.886,
                             5.148, 5.483, 5.781, 6.020, 6.171, 6.323, 6.457, 6.591, 6.754,
                             6.917, 7.022, 7.127, 7.227, 7.327, 7.476, 7.626, 7.851, 8.075 },
  [SK_VARIANT_8_ANY] = { 1,     1.396, 1.830, 2.656, 3.145, 3.428, 3.681, 3.927, 4.242,
                         4.505, 4.726, 4.909, 6.085, 6.138, 6.191, 6.244, 6.302, 6.360,
                         6.413, 6.467, 6.527, 6.588, 6.655, 6.722, 6.774, 6.827, 6.902,
                         6.978, 7.052, 7.126, 7.238, 7.349, 7.516, 7.683, 7.933, 8.184 },
  [SK_VARIANT_8_FORWARD] = { 1,     1.422, 2.123, 3.310, 3.756, 4.321, 5.055, 5.349, 6.002,
                             6.079, 6.157, 6.232, 6.307, 6.366, 6.425, 6.498, 6.570, 6.651,
                             6.731, 6.814, 6.898, 7.025, 7.153, 7.344, 7.535, 7.822, 8.109 },
};

int
sk_top_rating (const SkRules *rules)
{
  return (const int[]){ [SK_VARIANT_6_ANY] = 3210,
                        [SK_VARIANT_6_FORWARD] = 2970,
                        [SK_VARIANT_8_ANY] = 3830,
                        [SK_VARIANT_8_FORWARD] = 2960 }[sk_variant_of (rules)];
}

static SkSearch
whole_skill (const SkGame *game, int skill)
{
  SkSearch search = skills[MIN (skill, SK_MAX_SKILL) - 1];

  if (search.nodes == 0)
    search.nodes = master_nodes[sk_variant_of (sk_game_rules (game))];
  return search;
}

static int
blend (int from, int to, double share)
{
  return (int) lround (from + (to - from) * share);
}

/* A player that is @share of the way from one skill to the next. Continuous settings are
 * interpolated. Discrete ones, such as the depth, are the upper skill's on that share of the
 * moves. */
static SkSearch
search_between (const SkSearch *lower, const SkSearch *upper, double share, guint32 seed)
{
  SkSearch search = *((guint32) sk_mix (~(guint64) seed) < share * G_MAXUINT32 ? upper : lower);

  if (lower->style.evaluation != upper->style.evaluation)
    return search;
  search.nodes = (guint64) llround ((double) lower->nodes *
                                    pow ((double) upper->nodes / (double) lower->nodes, share));
  search.style.noise = blend (lower->style.noise, upper->style.noise, share);
  search.style.root_noise = blend (lower->style.root_noise, upper->style.root_noise, share);
  search.style.oversight = blend (lower->style.oversight, upper->style.oversight, share);
  return search;
}

SkSearch
sk_skill_search (const SkGame *game, double skill, guint32 seed)
{
  /* Each move has its own seed, so a route overlooked on one may be noticed on the next. */
  guint32 move_seed = seed * (SK_MAX_PLIES + 1) + (guint32) sk_game_ply (game);
  int whole = (int) skill;
  SkSearch lower = whole_skill (game, whole), upper = whole_skill (game, whole + 1);
  SkSearch search = search_between (&lower, &upper, skill - whole, move_seed);

  search.hurry_if_forced = TRUE;
  search.style.contempt = CONTEMPT;
  search.style.seed = move_seed;
  if (sk_game_ply (game) < OPENING_PLIES && sk_game_has_usual_start (game))
    search.style.root_noise = MAX (search.style.root_noise, OPENING_NOISE);
  return search;
}

SkSearch
sk_rated_search (const SkGame *game, int rating, guint32 seed)
{
  const double *row = skill_tables[sk_variant_of (sk_game_rules (game))];
  int height = MAX (rating, SK_MIN_RATING) - SK_MIN_RATING;
  int step = height / SK_RATING_STEP;

  if (rating >= sk_top_rating (sk_game_rules (game)))
    return sk_skill_search (game, SK_MAX_SKILL, seed);
  return sk_skill_search (
      game, row[step] + (row[step + 1] - row[step]) * (height % SK_RATING_STEP) / SK_RATING_STEP,
      seed);
}
