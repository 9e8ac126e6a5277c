/* The labels of a review. None reveals the better move, so that the player can look for it. */
#pragma once

#include "core/coach/review.h"

/* "12. e2-e3?? · Blunder · costs 1 piece", for a move from the position at @index of @game. */
char *sk_review_heading (const SkMoveReview *move, const SkGame *game, int index);

/* "Moment 1 of 3: Opening a route"; NULL for any other move. */
char *sk_review_moment_title (const SkReview *review, const SkGame *game, int index);
