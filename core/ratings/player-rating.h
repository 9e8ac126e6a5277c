/* A person's rating on the computer's scale, from their results against it. It is a probability
 * distribution, so it finds a strong newcomer in a few games and then holds steady. */
#pragma once

#include "core/engine/levels.h"

#define SK_PLAYER_RATING_CELLS 200

typedef struct {
  int games;
  double probability[SK_PLAYER_RATING_CELLS]; /* Of each rating; they sum to 1 */
} SkPlayerRating;

/* The rating of somebody who has not played, and is most likely a beginner. */
SkPlayerRating sk_player_rating_new (void);

/* @score is 1, 0.5 or 0, against the computer at the rating @opponent. */
void sk_player_rating_add (SkPlayerRating *self, int opponent, double score);

/* A multiple of ten, which may be below SK_MIN_RATING. Before any game it is SK_MIN_RATING. */
int sk_player_rating_value (const SkPlayerRating *self);

/* The rating at which "Your match" plays against a person of @rating, in the variant of @rules. */
int sk_match_rating (const SkRules *rules, int rating);
