#include "core/ratings/review-summary.h"

#include "core/rules/notation/enum-strings.h"

SkReviewSummary
sk_review_summary_of (const SkReview *review, SkSide side)
{
  SkReviewSummary summary = { review->sides[side].accuracy };

  memcpy (summary.errors, review->sides[side].errors, sizeof summary.errors);
  return summary;
}

SkReasonKind
sk_review_summary_take_commonest (SkReviewSummary *summary, int *count)
{
  SkReasonKind commonest = SK_REASON_NONE;

  for (SkReasonKind kind = 0; kind < SK_N_REASONS; kind++)
    if (summary->errors[kind] > summary->errors[commonest])
      commonest = kind;
  *count = summary->errors[commonest];
  summary->errors[commonest] = 0;
  return commonest;
}

char *
sk_review_summary_to_text (const SkReviewSummary *summary)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "accuracy %d", summary->accuracy);
  for (SkReasonKind kind = 0; kind < SK_N_REASONS; kind++)
    if (summary->errors[kind] > 0)
      g_string_append_printf (text, " %s %d", sk_reason_codes[kind], summary->errors[kind]);
  return g_string_free (text, FALSE);
}

/* If *@words begins with @name and a number up to @most, reads the number and advances past it. */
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
sk_review_summary_parse (const char *text, SkReviewSummary *summary)
{
  g_auto (GStrv) words = g_strsplit (text ? text : "", " ", -1);
  char **rest = words;

  *summary = (SkReviewSummary){ 0 };
  if (!read_pair (&rest, "accuracy", 100, &summary->accuracy))
    return FALSE;
  for (SkReasonKind kind = SK_REASON_HANGS_PIECE; kind <= SK_REASON_MISSED_TRAP; kind++)
    read_pair (&rest, sk_reason_codes[kind], SK_MAX_PLIES, &summary->errors[kind]);
  return *rest == NULL;
}
