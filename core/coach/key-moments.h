/* Sums up how each side of a review played: its key moments, errors and accuracy. */
#pragma once

#include "core/coach/review.h"

/* Whether the error at @ply, which must have a reason, repeats an earlier oversight. */
gboolean sk_review_is_repeat (const SkReview *review, int ply);

/* How much the error at @ply has to teach, compared with others of any game; 0 for no error. */
double sk_review_weigh_error (const SkReview *review, const SkGame *game, int ply);

/* Fills in the review's leads, turning move and sides from its moves. */
void sk_review_sum_up (SkReview *review, const SkGame *game);
