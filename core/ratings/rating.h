/* What is known of a player's strength, on the computer's scale: a normal distribution that each
 * result moves and narrows. People, bots and the solving of puzzles are all rated with it. */
#pragma once

#include "core/engine/levels.h"

#define SK_LOWEST_RATING 100 /* Below level 1's, or those who lose to it would be overrated */

typedef struct {
  double rating;
  double deviation; /* One standard deviation; 0 for a fixed point of the scale */
  double shared;    /* The part of the variance that the player's opponents have in common */
  double form;      /* How far the recent scores were above those expected */
} SkRating;

/* A newcomer is most likely a beginner, but may be of any strength. */
#define SK_RATING_NEW ((SkRating){ SK_MIN_RATING, 900, 750 * 750 })

/* The computer or a puzzle. No result moves it. */
static inline SkRating
sk_rating_fixed (int rating)
{
  return (SkRating){ rating };
}

/* @player after scoring 1, 0.5 or 0. A loss never raises the rating, and a win never lowers it. */
SkRating sk_rating_update (SkRating player, SkRating opponent, double score);

/* @player at the start of another game, less well known because strength changes. To measure a
 * program that does not change, leave this step out. */
SkRating sk_rating_drift (SkRating player);

/* The number to show. */
int sk_rating_value (SkRating player);

/* The ± to show: the truth is this near to the rating 95 times in 100. */
int sk_rating_margin (SkRating player);

/* Whether the margin is over 200. */
gboolean sk_rating_is_provisional (SkRating player);
