#include "core/ratings/rating.h"

#include <math.h>

/* The chance of a win is taken from a normal curve of this width, which gives the update a closed
 * form. It is within 0.015 of the scale's logistic curve. */
#define LUCK 285.0

/* A result takes a rating at most this far above the higher of the two, so that a beginner's first
 * win does not bring a master. */
#define MAX_LEAP 250.0

/* A loss takes at most this share of the way to the lowest rating, so the weakest stay in order. */
#define MAX_FALL 0.25

/* These are standard deviations. Without the limit, one-sided games, which tell nothing, would
 * widen a rating until a single upset threw it far off. */
#define DRIFT 10.0
#define SHARED_DRIFT 1.0
#define MAX_DRIFTED 80.0

/* A run of surprises shows that a player has changed, so form beyond chance adds to the drift. */
#define FORM_KEPT 0.9
#define CHANCE_FORM 2.0
#define DRIFT_PER_FORM 120.0

static double
square (double x)
{
  return x * x;
}

/* The update matches the mean and the variance of the exact posterior, and a draw is half a win and
 * half a loss. An error that both players share cancels out of their game, which therefore cannot
 * reduce it. That keeps bots that play only each other from seeming known on the scale. */
SkRating
sk_rating_update (SkRating player, SkRating opponent, double score)
{
  double shared = MIN (player.shared, opponent.shared);
  double own = square (player.deviation) - shared;
  double width = sqrt (square (LUCK) + own + square (opponent.deviation) - shared);
  double lead = (player.rating - opponent.rating) / width;
  double density = exp (-square (lead) / 2) / sqrt (2 * G_PI);
  double expected = erfc (-lead / G_SQRT2) / 2;
  double up = density / expected, down = density / (erfc (lead / G_SQRT2) / 2);
  double step = own / width * (score * up - (1 - score) * down);
  double learnt =
      own / square (width) * (score * up * (up + lead) + (1 - score) * down * (down - lead));
  double room = MAX (player.rating, opponent.rating) + MAX_LEAP - player.rating;

  /* A step that is cut short leaves doubt, so that the next wins can climb as fast. */
  if (step > room) {
    learnt *= room / step;
    step = room;
  }
  step = CLAMP (step, MAX_FALL * (SK_LOWEST_RATING - player.rating), SK_MAX_RATING - player.rating);
  return (SkRating){ player.rating + step, sqrt (shared + (1 - learnt) * own),
                     shared + (1 - learnt) * (player.shared - shared),
                     FORM_KEPT * player.form + score - expected };
}

SkRating
sk_rating_drift (SkRating player)
{
  double own = square (player.deviation) - player.shared;

  if (player.deviation == 0)
    return player;
  own += own < square (MAX_DRIFTED) ? square (DRIFT) : 0;
  own += square (DRIFT_PER_FORM * MAX (fabs (player.form) - CHANCE_FORM, 0));
  player.shared = MIN (player.shared + square (SHARED_DRIFT), SK_RATING_NEW.shared);
  player.deviation = MIN (sqrt (player.shared + own), SK_RATING_NEW.deviation);
  return player;
}
