/* The levels, which are names for ratings. */
#pragma once

#include "core/engine/strength.h"

#define SK_MIN_LEVEL 1
#define SK_MAX_LEVEL 8
#define SK_DEFAULT_LEVEL 3

/* These return msgids: a name, and a line on how the level plays. */
const char *sk_level_name (int level);
const char *sk_level_description (int level);

/* The same in every variant, except that the top level is full strength. */
int sk_level_rating (const SkRules *rules, int level);

/* The level whose rating is nearest to @rating, which may be any number. */
int sk_level_nearest (const SkRules *rules, int rating);
