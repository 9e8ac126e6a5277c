/* How well the computer plays: any rating from a beginner's to full strength, with the levels as
 * named points. In each variant level 1 is rated 400, and 200 points more scores 76%. */
#pragma once

#include "core/engine/search.h"

#define SK_MIN_LEVEL 1
#define SK_MAX_LEVEL 8
#define SK_DEFAULT_LEVEL 3

#define SK_MIN_RATING 400
#define SK_MAX_RATING 5000 /* Above the top level in every variant */
#define SK_RATING_STEP 100 /* The scale is calibrated at this interval */

/* These return msgids: a name, and a line on how the level plays. */
const char *sk_level_name (int level);
const char *sk_level_description (int level);

/* The rating of @level in the variant of @rules. That rating plays exactly as the level does. */
int sk_level_rating (const SkRules *rules, int level);

/* The level whose rating is nearest to @rating, which may be any number. */
int sk_level_nearest (const SkRules *rules, int rating);

/* The search to make in @game for a @skill from SK_MIN_LEVEL to SK_MAX_LEVEL. Whole skills are the
 * levels. One @seed serves for a whole game. */
SkSearch sk_level_search (const SkGame *game, double skill, guint32 seed);

/* As sk_level_search (), for the skill that the calibration found for @rating. A rating that is off
 * the scale plays as the nearer end. */
SkSearch sk_rated_search (const SkGame *game, int rating, guint32 seed);
