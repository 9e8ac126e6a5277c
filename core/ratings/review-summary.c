#include "core/ratings/review-summary.h"

#include "core/coach/key-moments.h"
#include "core/rules/notation/codes.h"

SkReviewSummary
sk_review_summary_of (const SkReview *review, SkSide side)
{
  SkReviewSummary report = { review->sides[side].accuracy };

  for (SkReasonKind kind = SK_REASON_HANGS_PIECE; kind <= SK_REASON_MISSED_TRAP; kind++)
    report.errors[kind] = sk_review_count_errors (review, side, kind);
  return report;
}

SkReasonKind
sk_review_summary_take_commonest (SkReviewSummary *report, int *count)
{
  SkReasonKind commonest = SK_REASON_NONE;

  for (SkReasonKind kind = 0; kind < SK_N_REASONS; kind++)
    if (report->errors[kind] > report->errors[commonest])
      commonest = kind;
  *count = report->errors[commonest];
  report->errors[commonest] = 0;
  return commonest;
}

char *
sk_review_summary_to_text (const SkReviewSummary *report)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "accuracy %d", report->accuracy);
  for (SkReasonKind kind = 0; kind < SK_N_REASONS; kind++)
    if (report->errors[kind] > 0)
      g_string_append_printf (text, " %s %d", sk_reason_code (kind), report->errors[kind]);
  return g_string_free (text, FALSE);
}

/* If *@words begins with @name and a number up to @most, reads that and moves on. */
static gboolean
read_pair (char ***words, const char *name, int most, int *value)
{
  if (g_strcmp0 ((*words)[0], name) != 0 || (*words)[1] == NULL ||
      !sk_number_parse ((*words)[1], 0, most, value))
    return FALSE;
  *words += 2;
  return TRUE;
}

gboolean
sk_review_summary_parse (const char *text, SkReviewSummary *report)
{
  g_auto (GStrv) words = g_strsplit (text ? text : "", " ", -1);
  char **rest = words;

  *report = (SkReviewSummary){ 0 };
  if (!read_pair (&rest, "accuracy", 100, &report->accuracy))
    return FALSE;
  for (SkReasonKind kind = SK_REASON_HANGS_PIECE; kind <= SK_REASON_MISSED_TRAP; kind++)
    read_pair (&rest, sk_reason_code (kind), SK_MAX_PLIES, &report->errors[kind]);
  return *rest == NULL;
}
