#include "app/window/widgets/coach-marks.h"

#include "app/window/text/move-text.h"
#include "app/window/text/wording.h"
#include "core/rules/notation/notation.h"
#include "core/rules/notation/sentences.h"

void
sk_show_line (SkBoardView *board, const SkLine *line, const SkPosition *position, SkSteps steps,
              int length)
{
  SkPosition now = *position;

  for (int i = 0; i < MIN (length, line->length); i++) {
    sk_board_view_show_move (board, &now, steps, line->moves[i], TRUE);
    sk_position_play (&now, line->moves[i]);
  }
}

void
sk_show_reason (SkBoardView *board, const SkReason *reason, const SkPosition *position,
                SkSteps steps)
{
  SkSketch sketch = sk_reason_sketch (reason, position);
  SkMove guides[] = { sketch.step, sketch.captures[0], sketch.captures[1] };
  gboolean has_step = sketch.step.from != SK_NO_POINT;

  if (!sk_position_equal (sk_board_view_get_position (board), &sketch.position)) {
    sk_board_view_show_position (board, position, steps);
    sk_show_line (board, &reason->line, position, steps, sketch.plies);
  }
  sk_board_view_set_guides (board, guides + !has_step, has_step + sketch.n_routes);
  sk_board_view_set_highlights (board, sketch.points);
  if (!sk_reason_is_miss (reason))
    sk_board_view_make_guides_hostile (board);
}

char *
sk_show_if_refused (SkBoardView *board, const SkVerdict *verdict)
{
  if (verdict->refusal == SK_REFUSAL_NONE)
    return NULL;
  sk_board_view_show_refusal (board, verdict);
  return sk_verdict_sentence (verdict, sk_language_current ());
}

char *
sk_show_hint (SkBoardView *board, SkMove move, gboolean whole)
{
  g_autofree char *label = sk_move_label (sk_board_view_get_position (board), move);

  sk_board_view_set_highlights (board, sk_point_bit (move.from));
  sk_board_view_set_guides (board, &move, whole ? 1 : 0);
  if (whole)
    return g_strdup_printf (_ ("Play %s."), label);
  return g_strdup_printf (_ ("Move the piece on %s."), sk_point_name (move.from).text);
}
