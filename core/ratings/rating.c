#include "core/ratings/rating.h"

#include <math.h>

/* The rating points that multiply the odds of a win by e. */
#define SCALE (400 / G_LN10)

#define MAX_LEAP 250
#define DRIFT 15
#define SETTLED_MARGIN 200

static double
square (double x)
{
  return x * x;
}

SkRating
sk_rating_update (SkRating player, SkRating opponent, double score)
{
  double variance = square (player.deviation);
  double spread = variance + square (opponent.deviation);
  double slope = 1 / sqrt (square (SCALE) + G_PI / 8 * spread);
  double expected = 1 / (1 + exp (slope * (opponent.rating - player.rating)));
  double step = variance * slope * (score - expected);
  double limit = MAX_LEAP + MAX (step > 0 ? opponent.rating - player.rating : player.rating - opponent.rating, 0);
  double trust = fabs (step) > limit ? limit / fabs (step) : 1;

  if (variance == 0)
    return player;
  player.rating = MAX (player.rating + trust * step, SK_LOWEST_RATING);
  player.deviation = sqrt (variance - square (trust * variance * slope) * expected * (1 - expected));
  return player;
}

SkRating
sk_rating_drift (SkRating player)
{
  if (player.deviation > 0)
    player.deviation = MIN (hypot (player.deviation, DRIFT), SK_RATING_NEW.deviation);
  return player;
}

int
sk_rating_value (SkRating player)
{
  return (int) lround (player.rating);
}

int
sk_rating_margin (SkRating player)
{
  return (int) lround (1.96 * player.deviation);
}

gboolean
sk_rating_is_provisional (SkRating player)
{
  return sk_rating_margin (player) > SETTLED_MARGIN;
}
