#include "core/engine/score.h"

#include <math.h>

/* The score that multiplies the odds of winning by e, as found by tools/fit.c. */
#define SCORE_PER_LOGIT 258.0

double
sk_winning_chance (int score)
{
  if (sk_score_is_decided (score))
    return score > 0;
  return 1 / (1 + exp (-score / SCORE_PER_LOGIT));
}
