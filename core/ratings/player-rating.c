#include "core/ratings/player-rating.h"

#include <math.h>

/* The first cell's rating. It is below level 1's, or players who lose to level 1 would be
 * overrated. */
#define LOWEST 200
#define CELL 20

/* A newcomer's distribution peaks at level 1 and has a long tail, so each win in a row brings a
 * larger step up. It falls to half at this distance from the peak. */
#define NEWCOMER_SPREAD 250.0

/* A player's strength changes. Between games DRIFT of each cell moves to each neighbour, and JUMP
 * of the whole is spread evenly, to allow for a sudden improvement or a different person. */
#define DRIFT 0.3
#define JUMP 0.002

static int
rating_of (int cell)
{
  return LOWEST + cell * CELL;
}

static void
normalise (SkPlayerRating *self)
{
  double sum = 0;

  for (int i = 0; i < SK_PLAYER_RATING_CELLS; i++)
    sum += self->probability[i];
  for (int i = 0; i < SK_PLAYER_RATING_CELLS; i++)
    self->probability[i] /= sum;
}

SkPlayerRating
sk_player_rating_new (void)
{
  SkPlayerRating self = { 0 };

  for (int i = 0; i < SK_PLAYER_RATING_CELLS; i++)
    self.probability[i] = 1 / (1 + pow ((rating_of (i) - SK_MIN_RATING) / NEWCOMER_SPREAD, 2));
  normalise (&self);
  return self;
}

void
sk_player_rating_add (SkPlayerRating *self, int opponent, double score)
{
  const SkPlayerRating before = *self;

  for (int i = 0; i < SK_PLAYER_RATING_CELLS; i++) {
    double neighbours = before.probability[MAX (i - 1, 0)] +
                        before.probability[MIN (i + 1, SK_PLAYER_RATING_CELLS - 1)];
    double drifted = (1 - 2 * DRIFT) * before.probability[i] + DRIFT * neighbours +
                     JUMP / SK_PLAYER_RATING_CELLS;
    double expected = 1 / (1 + pow (10, (opponent - rating_of (i)) / 400.0));

    self->probability[i] = drifted * pow (expected, score) * pow (1 - expected, 1 - score);
  }
  normalise (self);
  self->games++;
}

/* This is the median, since the long tail would distort the mean. */
int
sk_player_rating_value (const SkPlayerRating *self)
{
  double below = 0;
  int cell = 0;

  if (self->games == 0)
    return SK_MIN_RATING;
  while (below + self->probability[cell] < 0.5)
    below += self->probability[cell++];
  return 10 * (int) lround (
                  (rating_of (cell) + CELL * ((0.5 - below) / self->probability[cell] - 0.5)) / 10);
}

int
sk_match_rating (const SkRules *rules, int rating)
{
  return CLAMP (rating, SK_MIN_RATING, sk_level_rating (rules, SK_MAX_LEVEL));
}
