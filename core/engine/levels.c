#include "core/engine/levels.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/engine/transposition.h"

#define MASTER 7 /* The level whose nodes depend on the variant */

#define CONTEMPT 20

/* Even the top level picks freely among the good first moves, so that games vary. */
#define OPENING_PLIES 4
#define OPENING_NOISE 60

#define MAX_STEPS ((SK_MAX_RATING - SK_MIN_RATING) / SK_RATING_STEP + 1)

typedef struct {
  const char *name, *description;
  guint64 nodes;
  int depth;
  SkStyle style;
} Level;

static const Level levels[SK_MAX_LEVEL] = {
  { N_ ("Beginner"),
    N_ ("Misses many captures, and never thinks of your reply"),
    100,
    1,
    { SK_EVALUATION_PLAIN, .noise = 60, .oversight = 105, .horizon = 1 } },
  { N_ ("Novice"),
    N_ ("Sees short routes, but overlooks the long ones"),
    300,
    1,
    { SK_EVALUATION_PLAIN, .noise = 50, .oversight = 58, .horizon = 2 } },
  { N_ ("Easy"),
    N_ ("Guards its pieces, but can be surprised from afar"),
    600,
    1,
    { SK_EVALUATION_PLAIN, .noise = 40, .oversight = 26, .horizon = 3 } },
  { N_ ("Medium"),
    N_ ("Works out exchanges, and seldom misses a route"),
    1500,
    2,
    { SK_EVALUATION_PLAIN, .noise = 35, .oversight = 13, .horizon = 6 } },
  { N_ ("Hard"),
    N_ ("Sees every route, and sets simple traps"),
    2000,
    3,
    { SK_EVALUATION_PLAIN, .noise = 28 } },
  { N_ ("Expert"), N_ ("Plans several moves ahead"), 250, 0, { .noise = 100, .root_noise = 100 } },
  { N_ ("Master"), N_ ("Punishes the smallest slip"), .style.root_noise = 20 },
  { N_ ("Champion"), N_ ("Full strength, at about two seconds a move"), 6000000, 0, { 0 } },
};

/* The nodes that keep level 7 at its established strength. A better search or better weights must
 * be compensated for here, and in level 6's noise. */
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

static const Level *
find_level (int level)
{
  g_assert (level >= SK_MIN_LEVEL && level <= SK_MAX_LEVEL);
  return &levels[level - SK_MIN_LEVEL];
}

const char *
sk_level_name (int level)
{
  return find_level (level)->name;
}

const char *
sk_level_description (int level)
{
  return find_level (level)->description;
}

static Level
level_in (const SkRules *rules, int number)
{
  Level level = *find_level (number);

  if (number == MASTER)
    level.nodes = master_nodes[sk_variant_of (rules)];
  return level;
}

int
sk_level_rating (const SkRules *rules, int level)
{
  const double *skills = skill_tables[sk_variant_of (rules)];
  int step = 0;
  double height;

  g_assert (level >= SK_MIN_LEVEL && level <= SK_MAX_LEVEL);
  while (skills[step + 1] < level)
    step++;
  height = step + (level - skills[step]) / (skills[step + 1] - skills[step]);
  /* To the nearest ten, since people will read it. */
  return SK_MIN_RATING + 10 * (int) lround (height * SK_RATING_STEP / 10);
}

int
sk_level_nearest (const SkRules *rules, int rating)
{
  int level = SK_MIN_LEVEL;

  while (level < SK_MAX_LEVEL &&
         rating > (sk_level_rating (rules, level) + sk_level_rating (rules, level + 1)) / 2)
    level++;
  return level;
}

static double
skill_at (const SkRules *rules, int rating)
{
  const double *skills = skill_tables[sk_variant_of (rules)];
  int level = sk_level_nearest (rules, rating);
  int level_rating = sk_level_rating (rules, level);
  int step;
  double skill;

  if (rating <= SK_MIN_RATING || rating == level_rating ||
      rating >= sk_level_rating (rules, SK_MAX_LEVEL))
    return level;
  step = (rating - SK_MIN_RATING) / SK_RATING_STEP;
  skill = skills[step] + (skills[step + 1] - skills[step]) *
                             ((rating - SK_MIN_RATING) % SK_RATING_STEP) / SK_RATING_STEP;
  /* The level's rating was rounded, so keep nearby ratings on the right side of the level. */
  return rating < level_rating ? MIN (skill, level) : MAX (skill, level);
}

static int
blend (int from, int to, double share)
{
  return (int) lround (from + (to - from) * share);
}

/* A player that is @share of the way from one level to the next. Continuous settings are
 * interpolated. Discrete ones, such as the depth, are the upper level's on that share of the
 * moves. */
static Level
level_between (const Level *lower, const Level *upper, double share, guint32 seed)
{
  Level level = *((guint32) sk_mix (~(guint64) seed) < share * G_MAXUINT32 ? upper : lower);

  if (lower->style.evaluation != upper->style.evaluation)
    return level;
  level.nodes = (guint64) llround ((double) lower->nodes *
                                   pow ((double) upper->nodes / (double) lower->nodes, share));
  level.style.noise = blend (lower->style.noise, upper->style.noise, share);
  level.style.root_noise = blend (lower->style.root_noise, upper->style.root_noise, share);
  level.style.oversight = blend (lower->style.oversight, upper->style.oversight, share);
  return level;
}

SkSearch
sk_level_search (const SkGame *game, double skill, guint32 seed)
{
  /* Each move has its own seed, so a route overlooked on one may be noticed on the next. */
  guint32 move_seed = seed * (SK_MAX_PLIES + 1) + (guint32) sk_game_ply (game);
  int whole = (int) skill;
  Level lower = level_in (sk_game_rules (game), whole);
  Level upper = level_in (sk_game_rules (game), MIN (whole + 1, SK_MAX_LEVEL));
  Level level = level_between (&lower, &upper, skill - whole, move_seed);
  SkSearch search = {
    .depth = level.depth, .nodes = level.nodes, .hurry_if_forced = TRUE, .style = level.style
  };

  search.style.contempt = CONTEMPT;
  search.style.seed = move_seed;
  if (sk_game_ply (game) < OPENING_PLIES && sk_game_has_usual_start (game))
    search.style.root_noise = MAX (search.style.root_noise, OPENING_NOISE);
  return search;
}

SkSearch
sk_rated_search (const SkGame *game, int rating, guint32 seed)
{
  return sk_level_search (game, skill_at (sk_game_rules (game), rating), seed);
}
