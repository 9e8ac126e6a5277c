#include "core/engine/strength.h"

#include <math.h>

#include "core/engine/transposition.h"

#define CONTEMPT 20

/* Even full strength picks freely among the good first moves, so that games vary. */
#define OPENING_PLIES 4
#define OPENING_NOISE 60

#define MAX_SKILL 8

/* The settings of each whole skill, from 1. Each beats the one before it in every variant. */
static const SkSearch skills[MAX_SKILL] = {
  { 1, 100, .style = { SK_EVALUATION_PLAIN, .noise = 60, .oversight = 105, .horizon = 1 } },
  { 1, 300, .style = { SK_EVALUATION_PLAIN, .noise = 50, .oversight = 58, .horizon = 2 } },
  { 1, 600, .style = { SK_EVALUATION_PLAIN, .noise = 40, .oversight = 26, .horizon = 3 } },
  { 2, 1500, .style = { SK_EVALUATION_PLAIN, .noise = 35, .oversight = 13, .horizon = 6 } },
  { 3, 2000, .style = { SK_EVALUATION_PLAIN, .noise = 28, .oversight = 5 } },
  { .nodes = 1000, .style = { .noise = 160, .root_noise = 160, .greed = 700 } },
  { .nodes = 5000, .style.root_noise = 20 },
  { .nodes = 6000000 },
};

/* The rating of full strength, and the skill at each step of the scale below it. The rows of
 * skills come from app/tools/calibrate-levels.c. */
static const struct {
  int top;
  double skills[SK_RATING_STEPS];
} scales[SK_N_VARIANTS] = {
  [SK_VARIANT_6_ANY] = { 3210,
                         { 1.000, 1.620, 1.950, 2.558, 2.900, 3.125, 3.346, 3.564, 3.809, 4.054,
                           4.548, 4.882, 5.147, 5.348, 5.548, 5.722, 5.861, 6.008, 6.191, 6.395,
                           6.528, 6.654, 6.784, 6.919, 7.069, 7.243, 7.424, 7.686, 7.953 } },
  [SK_VARIANT_6_FORWARD] = { 2970, { 1.000, 1.577, 2.453, 3.050, 3.460, 3.820, 4.380, 4.845, 5.160,
                                     5.300, 5.509, 5.701, 5.860, 6.010, 6.150, 6.280, 6.415, 6.535,
                                     6.675, 6.810, 6.930, 7.020, 7.100, 7.330, 7.580, 7.842 } },
  [SK_VARIANT_8_ANY] = { 3830, { 1.000, 1.440, 1.830, 2.660, 3.100, 3.350, 3.610, 3.860, 4.260,
                                 4.674, 5.000, 5.220, 5.384, 5.579, 5.761, 5.921, 6.036, 6.144,
                                 6.262, 6.372, 6.456, 6.537, 6.633, 6.724, 6.804, 6.881, 6.957,
                                 7.024, 7.086, 7.157, 7.266, 7.373, 7.534, 7.695, 7.935 } },
  [SK_VARIANT_8_FORWARD] = { 2960, { 1.000, 1.820, 2.680, 3.441, 3.902, 4.735, 5.163, 5.356, 5.528,
                                     5.694, 5.864, 6.024, 6.170, 6.282, 6.400, 6.503, 6.610, 6.690,
                                     6.758, 6.835, 6.901, 6.978, 7.055, 7.202, 7.470, 7.788 } },
};

int
sk_top_rating (const SkRules *rules)
{
  return scales[sk_variant_of (rules)].top;
}

double
sk_skill_at (const SkRules *rules, int rating)
{
  const double *row = scales[sk_variant_of (rules)].skills;
  int top = sk_top_rating (rules);
  int height = CLAMP (rating, SK_MIN_RATING, top) - SK_MIN_RATING;
  int step = height / SK_RATING_STEP;
  int rise = MIN (SK_RATING_STEP, top - sk_step_rating (step));
  double next = sk_step_rating (step + 1) < top ? row[step + 1] : MAX_SKILL;

  return rating >= top ? MAX_SKILL
                       : row[step] + (next - row[step]) * (height % SK_RATING_STEP) / rise;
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
  search.style.greed = blend (lower->style.greed, upper->style.greed, share);
  search.style.oversight = blend (lower->style.oversight, upper->style.oversight, share);
  return search;
}

SkSearch
sk_rated_search (const SkGame *game, int rating, guint32 seed)
{
  /* Each move has its own seed, so a route overlooked on one may be noticed on the next. */
  guint32 move_seed = seed * (SK_MAX_PLIES + 1) + (guint32) sk_game_ply (game);
  double skill = sk_skill_at (sk_game_rules (game), rating);
  int whole = MIN ((int) skill, MAX_SKILL - 1);
  SkSearch search = search_between (&skills[whole - 1], &skills[whole], skill - whole, move_seed);

  search.hurry_if_forced = TRUE;
  search.style.contempt = CONTEMPT;
  search.style.seed = move_seed;
  if (sk_game_ply (game) < OPENING_PLIES && sk_game_has_usual_start (game))
    search.style.root_noise = MAX (search.style.root_noise, OPENING_NOISE);
  return search;
}
