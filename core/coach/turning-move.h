/* Follows the lead in pieces through a reviewed game, and finds the move at which it turned. */
#pragma once

#include "core/coach/review.h"

/* How one side's lead changed over a game, as the graph draws it. */
typedef struct {
  int last, most, least;
  int since; /* The ply that gave the lead its final sign, or -1 if that never changed */
} SkLeadHistory;

SkLeadHistory sk_lead_history_of (const SkReview *review, SkSide side);

/* Whether the result was no longer in doubt when the move at @ply was made. @history may be either
 * side's. */
gboolean sk_review_is_decided (const SkReview *review, const SkLeadHistory *history, int ply);

/* Fills in the review's turning move, once it has its leads. */
void sk_review_find_turning_move (SkReview *review, const SkGame *game);
