#include "core/engine/score.h"

int
sk_final_score (SkResult result, SkSide side)
{
  if (result.winner == SK_NOBODY)
    return 0;
  return result.winner == side ? SK_SCORE_WIN : -SK_SCORE_WIN;
}
