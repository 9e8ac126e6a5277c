/* The labels of a review, and its list of moments. No label reveals the better move, so that the
 * player can look for it. */
#pragma once

#include "core/coach/review.h"

#define SK_MAX_MOMENTS (2 * SK_MAX_KEY_MOMENTS)

/* The key moments of one side or both, as indexes into a review's moves. */
typedef struct {
  int length;
  int plies[SK_MAX_MOMENTS];
} SkMoments;

void sk_moments_add (SkMoments *moments, const SkReview *review, SkSide side);

/* The position of the move @index in @moments, or -1. */
int sk_moments_find (const SkMoments *moments, int index);

/* "12. e2-e3?? · Blunder · costs 1 piece", for a move from the position at @index of @game. */
char *sk_review_heading (const SkMoveReview *move, const SkGame *game, int index);

/* "Moment 1 of 3: Opening a route"; NULL for any other move. */
char *sk_review_moment_title (const SkReview *review, const SkGame *game, int index);
