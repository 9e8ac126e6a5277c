#include "core/coach/review-comments.h"

#include "core/base/translate.h"
#include "core/coach/engine-lines.h"
#include "core/coach/reason-sentences.h"
#include "core/coach/review-storage.h"
#include "core/record/tree.h"

/* A reader cannot follow more plies than this in a sentence. */
#define QUOTED_PLIES 5

/* The line is quoted from the first move of the side that gains by it. */
static void
append_line (GString *text, const SkReason *reason, const SkPosition *position, SkLanguage language)
{
  int first = !sk_reason_is_miss (reason);
  g_autofree char *moves = sk_line_text (&reason->line, position, first + QUOTED_PLIES);

  if (reason->line.length > first + 1)
    g_string_append_printf (g_string_append_c (text, ' '),
                            sk_translate (language, "For example: %s."),
                            first ? strchr (moves, ' ') + 1 : moves);
}

char *
sk_move_review_comment (const SkMoveReview *review, const SkPosition *position, SkSide reader,
                        SkLanguage language)
{
  g_autofree char *sentence = sk_move_review_sentence (review, position, reader, language);
  GString *text = g_string_new (NULL);

  if (review->grade != SK_GRADE_GOOD)
    g_string_printf (text, "%s: ", sk_grade_name (review->grade, language));
  g_string_append (text, sentence);
  if (sk_reason_is_trap (&review->reason) || review->reason.kind == SK_REASON_ENDING)
    append_line (text, &review->reason, position, language);
  if (!sk_reason_is_miss (&review->reason) && !sk_move_equal (review->move, review->best.moves[0]))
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

    id = sk_record_node (record, id)->next;
    if (move->grade != SK_GRADE_GOOD) {
      g_autofree char *text = sk_move_review_comment (move, position, SK_NOBODY, language);

      sk_record_add_comment_once (record, id, text);
    }
  }
}

void
sk_review_annotate_stored (const char *stored, SkRecord *record, SkLanguage language)
{
  g_autoptr (SkReview) review = sk_review_from_text (stored, record->game);

  if (review != NULL)
    sk_review_annotate (review, record, language);
}
