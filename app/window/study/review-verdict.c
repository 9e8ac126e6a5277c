/* What the review says and draws of one move, and the second try at it. */
#include "app/window/model/wording.h"
#include "app/window/study/review-panel-private.h"
#include "app/window/widgets/coach-marks.h"
#include "app/window/widgets/screen-reader.h"
#include "app/window/widgets/widget-utils.h"
#include "core/coach/prover.h"
#include "core/coach/review-text.h"
#include "core/coach/sentences.h"
#include "core/rules/notation/sentences.h"

/* The move that led to the position in view, and the position that it was played from. */
static const SkMoveReview *
last_move (SkReviewPanel *self)
{
  return &self->review->moves[sk_study_ply (self->base.study) - 1];
}

static const SkPosition *
position_before (SkReviewPanel *self)
{
  return sk_game_position_at (self->base.study->game, sk_study_ply (self->base.study) - 1);
}

static SkSteps
steps_of (SkReviewPanel *self)
{
  return sk_game_rules (self->base.study->game)->steps;
}

/* All but the heading may be NULL. */
typedef struct {
  const char *title, *heading, *comment, *advice;
} Words;

/* @tone is a style class, such as a grade's code. */
static void
say (SkReviewPanel *self, const char *tone, const Words *words)
{
  GtkLabel *labels[] = { self->title, self->heading, self->comment, self->advice };
  const char *texts[] = { words->title, words->heading, words->comment, words->advice };
  g_autoptr (GString) speech = g_string_new (NULL);
  g_autofree char *notes = sk_move_list_view_speak_notes (self->base.moves);

  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++) {
    sk_set_optional_text (labels[i], texts[i]);
    if (texts[i] != NULL)
      sk_add_line (speech, "%s", texts[i]);
  }
  if (*notes != '\0')
    sk_add_line (speech, "%s", notes);
  gtk_widget_set_css_classes (self->verdict, (const char *[]){ "verdict", tone, NULL });
  sk_study_panel_warn (&self->base, NULL);
  /* The story is spoken with the first thing that is shown. */
  if (!self->told)
    g_string_prepend (g_string_prepend_c (speech, '\n'), gtk_label_get_text (self->story));
  self->told = TRUE;
  sk_announce (GTK_WIDGET (self), speech->str);
}

/* @if_good stands in for what a good move wins; it may be NULL. */
static void
say_grade (SkReviewPanel *self, const SkMoveReview *move, const char *if_good)
{
  SkStudy *study = self->base.study;
  SkLanguage language = sk_language_current ();
  SkSide reader = sk_lone_person (study->table);
  int index = sk_study_ply (study) - 1;
  gboolean good = move->grade == SK_GRADE_GOOD;
  g_autofree char *title =
      move == last_move (self) ? sk_review_stop_title (self->review, study->game, index) : NULL;
  g_autofree char *heading = sk_review_heading (move, study->game, index);
  g_autofree char *comment =
      sk_typeset (good ? sk_reason_sentence (&move->merit, position_before (self), reader, language)
                       : sk_move_review_sentence (move, position_before (self), reader, language));
  gboolean advised = title != NULL && sk_tour_find (&self->tour, index) >= 0;

  say (self, good && (title || if_good) ? "found" : sk_grade_code (move->grade),
       &(Words){ title, heading, good && if_good ? if_good : comment,
                 advised ? sk_reason_advice (move->reason.kind, language) : NULL });
}

void
sk_review_verdict_rest (SkReviewPanel *self)
{
  sk_chore_stop (&self->base.chore);
  sk_board_view_set_input (self->base.board, SK_BOARD_INPUT_NONE);
}

/* @move is on the board, or on its way there. */
static void
draw_reason (SkReviewPanel *self, const SkMoveReview *move)
{
  if (sk_review_reason (move)->kind != SK_REASON_NONE)
    sk_show_reason (self->base.board, sk_review_reason (move), position_before (self),
                    steps_of (self));
}

static void
on_replay (SkReviewPanel *self)
{
  const SkMoveReview *move = last_move (self);
  const SkPosition *position = position_before (self);
  SkBoardView *board = self->base.board;

  sk_review_verdict_rest (self);
  sk_board_view_show_position (board, position, steps_of (self));
  if (move->reason.kind != SK_REASON_NONE)
    sk_show_line (board, &move->reason.line, position, steps_of (self), SK_MAX_LINE_MOVES);
  else
    sk_board_view_show_move (board, position, steps_of (self), move->move, TRUE);
  say_grade (self, move, NULL);
}

static void
on_better (SkReviewPanel *self)
{
  const SkLine *best = &last_move (self)->best;
  const SkPosition *position = position_before (self);
  g_autofree char *move = sk_line_label (best, position, 1);
  g_autofree char *heading = g_strdup_printf (_ ("%s was better"), move);
  g_autofree char *comment = g_strdup_printf (_ ("It leaves %s a winning chance of %d%%."),
                                              sk_side_name (position->turn, sk_language_current ()),
                                              sk_percent (last_move (self)->best_chance));

  sk_review_verdict_rest (self);
  sk_board_view_show_position (self->base.board, position, steps_of (self));
  sk_board_view_set_guides (self->base.board, best->moves, 1);
  say (self, "found", &(Words){ .heading = heading, .comment = comment });
}

static void
on_try_again (SkReviewPanel *self)
{
  const SkPosition *position = position_before (self);
  g_autofree char *played = sk_move_label (position, last_move (self)->move);
  g_autofree char *task =
      g_strdup_printf (_ ("Find a better move for %s than %s."),
                       sk_side_name (position->turn, sk_language_current ()), played);

  sk_review_verdict_rest (self);
  sk_board_view_show_game (self->base.board, self->base.study->game,
                           sk_study_ply (self->base.study) - 1, FALSE);
  sk_board_view_set_input (self->base.board, SK_BOARD_INPUT_MOVES);
  gtk_widget_grab_focus (GTK_WIDGET (self->base.board));
  say (self, "task", &(Words){ .heading = _ ("Your turn"), .comment = task });
}

static void
grade_try (gpointer owner, SkChore *chore)
{
  SkReviewPanel *self = owner;

  self->tried = sk_review_try (self->review, chore->game, self->shown_ply - 1, self->tried.move,
                               chore->cancellable);
}

static void
show_try (gpointer owner)
{
  SkReviewPanel *self = owner;
  gboolean best = sk_move_equal (self->tried.move, last_move (self)->best.moves[0]);

  draw_reason (self, &self->tried);
  say_grade (self, &self->tried,
             best ? _ ("Well done: that is the best move.")
                  : _ ("Well done: that move is good too."));
}

static void
move_tried (SkStudyPanel *panel, SkMove move)
{
  static const SkChoreFuncs funcs = { grade_try, show_try };
  SkReviewPanel *self = SK_REVIEW_PANEL (panel);
  SkVerdict verdict = sk_judge (position_before (self), steps_of (self), move);
  g_autofree char *refusal = sk_show_if_refused (panel->board, &verdict);

  sk_study_panel_warn (panel, refusal);
  if (refusal != NULL)
    return;
  sk_review_verdict_rest (self);
  sk_board_view_show_move (panel->board, position_before (self), steps_of (self), move, TRUE);
  self->tried.move = move;
  sk_chore_start (&panel->chore, &funcs, self, sk_game_copy (panel->study->game));
}

/* Whether drawing @move's reason leaves the game's position on the board. */
static gboolean
is_drawn_in_place (SkReviewPanel *self, const SkMoveReview *move)
{
  const SkReason *reason = sk_review_reason (move);
  SkSketch sketch;

  if (reason->kind == SK_REASON_NONE)
    return TRUE;
  sketch = sk_reason_sketch (reason, position_before (self));
  return sk_position_equal (&sketch.position, sk_study_position (self->base.study));
}

void
sk_review_verdict_show (SkReviewPanel *self, gboolean stepped)
{
  if (sk_study_ply (self->base.study) == 0) {
    say (self, "good", &(Words){ .heading = _ ("Starting Position") });
    return;
  }
  if (!stepped || is_drawn_in_place (self, last_move (self)))
    draw_reason (self, last_move (self));
  say_grade (self, last_move (self), NULL);
}

void
sk_review_verdict_class_init (SkReviewPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SK_STUDY_PANEL_CLASS (klass)->move_tried = move_tried;
  gtk_widget_class_bind_template_callback (widget_class, on_try_again);
  gtk_widget_class_bind_template_callback (widget_class, on_better);
  gtk_widget_class_bind_template_callback (widget_class, on_replay);
}
