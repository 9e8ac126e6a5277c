/* One side's accuracy and errors from a review, small enough to store and read for every game. */
#pragma once

#include "core/coach/review.h"

typedef struct {
  int accuracy;
  int errors[SK_N_REASONS]; /* By kind */
} SkReviewSummary;

SkReviewSummary sk_review_summary_of (const SkReview *review, SkSide side);

/* Removes the most frequent kind of error from @summary and returns it, or SK_REASON_NONE. */
SkReasonKind sk_review_summary_take_commonest (SkReviewSummary *summary, int *count);

/* "accuracy 81 hangs-piece 2 missed-capture 1" */
char *sk_review_summary_to_text (const SkReviewSummary *summary);

/* @text may be NULL or any bytes. */
gboolean sk_review_summary_parse (const char *text,
                                  SkReviewSummary *summary) G_GNUC_WARN_UNUSED_RESULT;
