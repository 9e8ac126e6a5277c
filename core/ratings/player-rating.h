/* How strong a person is, on the scale of the computer's ratings, from results against it. The
 * estimate is a whole distribution, so it finds a strong newcomer in a few games and then holds
 * steady. */
#pragma once

#include "core/engine/strength.h"

#define SK_PLAYER_RATING_CELLS 200

/* A plain value. */
typedef struct {
  int games;
  double belief[SK_PLAYER_RATING_CELLS]; /* How likely each rating is; they sum to 1 */
} SkPlayerRating;

/* Of somebody who has not played, and is most likely a beginner. */
SkPlayerRating sk_player_rating_new (void);

/* @score is 1, 0.5 or 0, against the computer at the rating @opponent. */
void sk_player_rating_add (SkPlayerRating *self, int opponent, double score);

/* A multiple of ten, which may be below SK_MIN_RATING. Before any game it is SK_MIN_RATING. */
int sk_player_rating_value (const SkPlayerRating *self);

/* "Your match": the computer's rating against a person of @rating, in the variant of @rules. */
int sk_match_rating (const SkRules *rules, int rating);
