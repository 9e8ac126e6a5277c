#include "app/window/study/review-labels.h"

#include "app/window/text/move-text.h"
#include "app/window/text/wording.h"
#include "core/base/translate.h"
#include "core/coach/reason-sentences.h"
#include "core/rules/notation/notation.h"

char *
sk_review_heading (const SkMoveReview *move, const SkGame *game, int index)
{
  const SkPosition *position = sk_game_position_at (game, index);
  g_autofree char *label = sk_move_label (position, move->move);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%d%s %s%s", sk_move_number (game, index),
                   position->turn == SK_WHITE ? "." : "…", label, sk_grade_mark (move->grade));
  if (move->grade != SK_GRADE_GOOD)
    g_string_append_printf (text, " · %s", sk_grade_name (move->grade, sk_language_current ()));
  if (move->reason.cost > 0)
    g_string_append_printf (g_string_append (text, " · "),
                            sk_translate_plural (sk_language_current (), "costs %d piece",
                                                 "costs %d pieces", move->reason.cost),
                            move->reason.cost);
  return g_string_free (text, FALSE);
}

char *
sk_review_moment_title (const SkReview *review, const SkGame *game, int index)
{
  const SkSideReview *side = &review->sides[sk_game_position_at (game, index)->turn];

  for (int i = 0; i < side->n_key_moments; i++)
    if (side->key_moments[i] == index)
      return g_strdup_printf (
          _ ("Moment %d of %d: %s"), i + 1, side->n_key_moments,
          sk_reason_title (review->moves[index].reason.kind, sk_language_current ()));
  return NULL;
}
