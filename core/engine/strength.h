/* How well the computer plays: at any rating from a beginner's to full strength. In each variant
 * the weakest play is rated 400, and 200 points more scores 76%. */
#pragma once

#include "core/engine/search.h"

#define SK_MIN_RATING 400
#define SK_MAX_RATING 5000 /* Above full strength in every variant */
#define SK_RATING_STEP 100 /* The scale is calibrated at this interval */
#define SK_RATING_STEPS ((SK_MAX_RATING - SK_MIN_RATING) / SK_RATING_STEP)

static inline int
sk_step_rating (int step)
{
  return SK_MIN_RATING + step * SK_RATING_STEP;
}

/* The rating of full strength in the variant of @rules. */
int sk_top_rating (const SkRules *rules);

/* The search to make in @game at @rating. A rating that is off the scale plays as the nearer end.
 * One @seed serves for a whole game. */
SkSearch sk_rated_search (const SkGame *game, int rating, guint32 seed);

/* The settings that @rating plays with: 3.4 is four tenths of the way from the third to the fourth.
 * Only the calibration needs it. */
double sk_skill_at (const SkRules *rules, int rating);
