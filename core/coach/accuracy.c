/* A side's accuracy, which is the mean credit for the grades of its moves. */
#include <math.h>

#include "core/coach/review.h"

static const double credit[SK_N_GRADES] = { 100, 60, 20, 0 };

int
sk_review_accuracy (const SkReview *review, SkSide side)
{
  double credits = 0;
  int moves = 0;

  for (int ply = side != review->first_mover; ply < review->n_moves; ply += 2) {
    moves++;
    credits += credit[review->moves[ply].grade];
  }
  return moves > 0 ? (int) floor (credits / moves) : 100;
}
