#include "core/coach/review-comments.h"

#include "core/base/translate.h"
#include "core/coach/reason-sentences.h"
#include "core/coach/review-storage.h"
#include "core/record/tree.h"

char *
sk_move_review_comment (const SkMoveReview *review, const SkPosition *position, SkSide reader,
                        SkLanguage language)
{
  g_autofree char *sentence = sk_move_review_sentence (review, position, reader, language);
  GString *text;

  if (sentence == NULL)
    return NULL;
  text = g_string_new (NULL);
  g_string_printf (text, "%s: %s", sk_grade_name (review->grade, language), sentence);
  if (!sk_reason_is_miss (&review->reason))
    g_string_append_printf (g_string_append_c (text, ' '),
                            sk_translate (language, "%s was better."),
                            sk_move_name (position, review->best.moves[0]).text);
  return g_string_free (text, FALSE);
}

void
sk_review_annotate (const SkReview *review, SkRecord *record, SkLanguage language)
{
  SkNodeId id = SK_ROOT;

  g_return_if_fail (review->n_moves == sk_game_ply (record->game));

  for (int ply = 0; ply < review->n_moves; ply++) {
    const SkMoveReview *move = &review->moves[ply];
    const SkPosition *position = sk_game_position_at (record->game, ply);
    g_autofree char *text = sk_move_review_comment (move, position, SK_NOBODY, language);

    id = sk_record_node (record, id)->next;
    if (text != NULL)
      sk_record_add_comment_once (record, id, text);
  }
}

void
sk_review_annotate_stored (const char *stored, SkRecord *record, SkLanguage language)
{
  g_autoptr (SkReview) review = sk_review_from_text (stored, record->game);

  if (review != NULL)
    sk_review_annotate (review, record, language);
}
