/* Chooses a review's key moments and best moves, and counts its errors. */
#pragma once

#include "core/coach/review.h"

/* How one side's lead in pieces changed over a game, ignoring the middle of exchanges. */
typedef struct {
  int lead;        /* At the end */
  int since;       /* The ply that gave the lead its final sign, or -1 if that never changed */
  int lead_before; /* The lead just before that ply */
  int most, least;
} SkLeadHistory;

SkLeadHistory sk_lead_history_of (const SkGame *game, SkSide side);

/* Whether the error at @ply, which must have a reason, repeats an earlier oversight. */
gboolean sk_review_is_repeat (const SkReview *review, int ply);

/* How often @side made an error of @kind. A repeated oversight counts once. */
int sk_review_count_errors (const SkReview *review, SkSide side, SkReasonKind kind);

/* Fills in the review's sides from its moves. */
void sk_review_sum_up (SkReview *review, const SkGame *game);
