/* What is known of a player's strength, on the computer's scale: a normal distribution that each
 * result moves and narrows. People, bots and the solving of puzzles are all rated with it. */
#pragma once

#include <math.h>

#include "core/engine/levels.h"

#define SK_LOWEST_RATING 100 /* Below level 1's, or those who lose to it would be overrated */
#define SK_SETTLED_MARGIN 200

typedef struct {
  double rating;
  double deviation; /* One standard deviation; 0 for a fixed point of the scale */
  double shared;    /* The part of the variance that the player's opponents have in common */
  double form;      /* How far the recent scores were above those expected */
} SkRating;

/* A newcomer is most likely a beginner, but may be of any strength. */
#define SK_RATING_NEW ((SkRating){ SK_MIN_RATING, 850, 700 * 700 })

/* A program or a new puzzle may be anywhere on the scale. */
#define SK_RATING_UNKNOWN ((SkRating){ .rating = 1200, .deviation = 1200 })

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
static inline int
sk_rating_value (SkRating player)
{
  return (int) lround (player.rating);
}

/* The ± to show: the truth is this near to the rating 95 times in 100. */
static inline int
sk_rating_margin (SkRating player)
{
  return (int) lround (1.96 * player.deviation);
}

static inline gboolean
sk_rating_is_provisional (SkRating player)
{
  return sk_rating_margin (player) > SK_SETTLED_MARGIN;
}
