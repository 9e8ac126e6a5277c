/* What a review says of one side's play, small enough to keep and read for every game. */
#pragma once

#include "core/coach/review.h"

typedef struct {
  int accuracy;
  int errors[SK_N_REASONS]; /* By kind */
} SkReport;

SkReport sk_report_of (const SkReview *review, SkSide side);

/* Removes the most frequent kind of error from @report and returns it, or SK_REASON_NONE. */
SkReasonKind sk_report_take_commonest (SkReport *report, int *count);

/* "accuracy 81 hangs-piece 2 missed-capture 1" */
char *sk_report_to_text (const SkReport *report);

/* @text may be NULL or any bytes. */
gboolean sk_report_parse (const char *text, SkReport *report) G_GNUC_WARN_UNUSED_RESULT;
