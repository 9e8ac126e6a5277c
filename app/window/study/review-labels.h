/* The labels of a review, and its list of moments. No label reveals the better move, so that the
 * player can look for it. */
#pragma once

#include "core/coach/review.h"

#define SK_MAX_MOMENTS (2 * (SK_MAX_KEY_MOMENTS + 1))

/* The key moments and best moves of one side or both, as indexes into a review's moves. */
typedef struct {
  int length;
  int plies[SK_MAX_MOMENTS];
} SkMoments;

/* Adds @side's key moments, and then its best move. */
void sk_moments_add (SkMoments *moments, const SkReview *review, SkSide side);

/* The position of the move @index in @moments, or -1. */
int sk_moments_find (const SkMoments *moments, int index);

/* The reason for an error, or the merit of a good move. Either may be SK_REASON_NONE. */
const SkReason *sk_review_reason (const SkMoveReview *move);

/* "12. e2-e3?? · Blunder", for a move from the position at @index of @game. */
char *sk_review_heading (const SkMoveReview *move, const SkGame *game, int index);

/* "Moment 1 of 3: Opening a route" or "Best move: A piece won"; NULL for any other move. */
char *sk_review_moment_title (const SkReview *review, const SkGame *game, int index);

/* The chances after @ply plies, or what the error that led there cost. */
char *sk_review_chances (const SkReview *review, const SkGame *game, int ply);
