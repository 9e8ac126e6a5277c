#include "core/engine/score.h"

#include <math.h>

/* The score that multiplies the odds by e. */
#define SCORE_PER_LOGIT 258.0

int
sk_final_score (SkResult result, SkSide side)
{
  if (result.winner == SK_NOBODY)
    return 0;
  return result.winner == side ? SK_SCORE_WIN : -SK_SCORE_WIN;
}

double
sk_winning_chance (int score)
{
  if (sk_score_is_decided (score))
    return score > 0;
  return 1 / (1 + exp (-score / SCORE_PER_LOGIT));
}
