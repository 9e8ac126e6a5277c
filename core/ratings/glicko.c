#include "core/ratings/glicko.h"

#include <math.h>

/* The variables have the names that the paper gives them. */
#define SCALE 173.7178
#define TAU 0.5
#define MAX_VOLATILITY 0.1
#define TOLERANCE 1e-6

typedef struct {
  double phi, v, delta, a;
} Period;

static double
square (double x)
{
  return x * x;
}

static double
f (const Period *period, double x)
{
  double total = square (period->phi) + period->v + exp (x);

  return exp (x) * (square (period->delta) - total) / (2 * square (total)) -
         (x - period->a) / square (TAU);
}

/* The root of f, by the Illinois algorithm. */
static double
new_volatility (const Period *period)
{
  double excess = square (period->delta) - square (period->phi) - period->v;
  double a = period->a;
  double b = excess > 0 ? log (excess) : a - TAU;
  double f_a = f (period, a);
  double f_b;

  while (excess <= 0 && f (period, b) < 0)
    b -= TAU;
  f_b = f (period, b);

  while (fabs (b - a) > TOLERANCE) {
    double c = a + (a - b) * f_a / (f_b - f_a);
    double f_c = f (period, c);

    if (f_c * f_b <= 0) {
      a = b;
      f_a = f_b;
    } else {
      f_a /= 2;
    }
    b = c;
    f_b = f_c;
  }
  return exp (a / 2);
}

SkRating
sk_rating_update (SkRating player, const SkRatedGame *games, int count)
{
  Period period = { .phi = player.deviation / SCALE, .a = log (square (player.volatility)) };
  double information = 0;
  double surprise = 0;
  double volatility, phi;

  for (int i = 0; i < count; i++) {
    const SkRating *opponent = &games[i].opponent;
    double g = 1 / sqrt (1 + 3 * square (opponent->deviation / SCALE / M_PI));
    double expected = 1 / (1 + exp (-g * (player.rating - opponent->rating) / SCALE));

    /* The floor keeps a certain result from dividing by zero. */
    information += fmax (square (g) * expected * (1 - expected), 1e-9);
    surprise += g * (games[i].score - expected);
  }
  period.v = 1 / information;
  period.delta = period.v * surprise;

  volatility = new_volatility (&period);
  phi = 1 / sqrt (1 / (square (period.phi) + square (volatility)) + information);
  /* Without the caps, both would grow without limit over thousands of one-sided games. */
  return (SkRating){ player.rating + SCALE * square (phi) * surprise,
                     fmin (SCALE * phi, SK_RATING_NEW.deviation),
                     fmin (volatility, MAX_VOLATILITY) };
}
