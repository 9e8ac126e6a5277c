/* Choosing from a game's graded moves the few that matter. Private to the coach. */
#pragma once

#include "core/coach/review.h"

/* How the lead went, for one side. A lead in the middle of an exchange does not count. */
typedef struct {
  int lead;  /* At the end */
  int since; /* The ply of the move that gave the lead its final sign; -1 if it had no other */
  int lead_before; /* Just before that */
  int most, least;
} SkLeadHistory;

SkLeadHistory sk_lead_history_of (const SkGame *game, SkSide side);

/* Whether the error at @ply, which has a reason, overlooks what an earlier one did. */
gboolean sk_review_is_repeat (const SkReview *review, int ply);

/* How often @side made an error of @kind. Overlooking one thing for several moves is once. */
int sk_review_count_errors (const SkReview *review, SkSide side, SkReasonKind kind);

/* Fills in the review's sides from its moves. */
void sk_review_sum_up (SkReview *review, const SkGame *game);
