#include "app/window/learn/practice-page.h"

#include "app/window/learn/puzzle-date.h"
#include "app/window/model/own-puzzles-file.h"
#include "app/window/text/move-text.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/coach-marks.h"
#include "app/window/widgets/toasts.h"
#include "core/coach/reason-sentences.h"

struct _SkPracticePage {
  SkExerciseView base;
  SkOwnPuzzle puzzle;
  gboolean missed; /* Today's first answer was wrong */
  GtkLabel *counts;
};

G_DEFINE_FINAL_TYPE (SkPracticePage, sk_practice_page, SK_TYPE_EXERCISE_VIEW)

gboolean
sk_own_puzzles_are_due (void)
{
  g_autoptr (SkOwnPuzzles) puzzles = sk_own_puzzles_load (NULL);

  return puzzles != NULL && sk_own_puzzles_count (puzzles, sk_today ()).due > 0;
}

static void
show_counts (SkPracticePage *self, SkOwnPuzzleCounts counts)
{
  g_autofree char *text = g_strdup_printf (_ ("Today %d · Later %d · Learnt %d"), counts.due,
                                           counts.waiting, counts.learnt);

  gtk_label_set_text (self->counts, text);
  gtk_widget_set_visible (GTK_WIDGET (self->counts),
                          counts.due + counts.waiting + counts.learnt > 0);
}

static void
set_task (SkPracticePage *self, const char *title, const char *task)
{
  sk_exercise_view_set_task (&self->base, title, task);
  sk_exercise_view_speak_task (&self->base, task);
}

static void
ask (SkPracticePage *self)
{
  const SkOwnPuzzle *puzzle = &self->puzzle;
  g_autofree char *task = sk_typeset (sk_own_puzzle_task (puzzle, sk_language_current ()));
  g_autofree char *text = g_strjoin (
      " ", task, puzzle->rules.steps == SK_STEPS_FORWARD ? _ ("Steps go forward only.") : NULL,
      NULL);

  self->base.steps = puzzle->rules.steps;
  g_object_set (self->base.board, "flipped", puzzle->start.turn == SK_BLACK, NULL);
  sk_board_view_show_position (self->base.board, &puzzle->before, puzzle->rules.steps);
  if (puzzle->start.turn != puzzle->before.turn)
    sk_board_view_show_move (self->base.board, &puzzle->before, puzzle->rules.steps,
                             puzzle->reason.move, TRUE);
  sk_exercise_view_set_stage (&self->base, SK_STAGE_ASKING);
  set_task (self, _ ("From your own game"), text);
}

static void
show_next (SkPracticePage *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SkOwnPuzzles) puzzles = sk_own_puzzles_load (&error);
  SkOwnPuzzleCounts counts =
      puzzles ? sk_own_puzzles_count (puzzles, sk_today ()) : (SkOwnPuzzleCounts){ 0 };
  SkPosition start = sk_position_start (SK_RULES_DEFAULT.size);

  show_counts (self, counts);
  self->missed = FALSE;
  if (puzzles != NULL && sk_own_puzzles_next (puzzles, sk_today (), &self->puzzle)) {
    ask (self);
    return;
  }
  sk_board_view_show_position (self->base.board, &start, SK_STEPS_ANY);
  sk_exercise_view_set_stage (&self->base, SK_STAGE_EMPTY);
  set_task (self, counts.waiting > 0 ? _ ("Done for today") : _ ("Your own puzzles"),
            error ? error->message
                  : _ ("The key moments of your games come here as puzzles. Each returns until you "
                       "have solved it on three different days."));
}

/* Only the day's first answer counts. */
static void
record_answer (SkPracticePage *self, gboolean solved)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SkOwnPuzzles) puzzles = sk_own_puzzles_load (&error);

  self->missed |= !solved;
  if (puzzles == NULL) {
    sk_toast (GTK_WIDGET (self), error->message);
    return;
  }
  sk_own_puzzles_answer (puzzles, self->puzzle.id, solved, sk_today ());
  sk_own_puzzles_save (puzzles);
  show_counts (self, sk_own_puzzles_count (puzzles, sk_today ()));
}

static void
finish (SkPracticePage *self, SkFeedback kind, const char *verdict)
{
  const char *next_time = self->missed ? _ ("This puzzle returns tomorrow.")
                          : self->puzzle.days_solved + 1 < SK_DAYS_TO_LEARN
                              ? _ ("This puzzle returns on another day.")
                              : _ ("That was the third day: you have learnt it.");
  g_autofree char *words =
      g_strdup_printf ("%s %s\n%s", verdict, next_time,
                       sk_reason_advice (self->puzzle.reason.kind, sk_language_current ()));

  sk_exercise_view_set_stage (&self->base, SK_STAGE_OVER);
  gtk_widget_set_visible (self->base.again, FALSE);
  sk_exercise_view_give_feedback (&self->base, kind, words);
}

static void
answer (SkExerciseView *view, SkMove move)
{
  SkPracticePage *self = SK_PRACTICE_PAGE (view);
  const SkOwnPuzzle *puzzle = &self->puzzle;
  g_autofree char *words = NULL;
  SkReason why;
  gboolean right = sk_own_puzzle_accepts (puzzle, move, &why);

  record_answer (self, right);
  sk_board_view_show_move (self->base.board, &puzzle->start, puzzle->rules.steps, move, TRUE);
  if (right) {
    finish (self, SK_FEEDBACK_RIGHT, _ ("Solved."));
    return;
  }
  if (why.kind != SK_REASON_NONE)
    sk_show_reason (self->base.board, &why, &puzzle->start, puzzle->rules.steps);
  words = sk_typeset (
      sk_reason_sentence (&why, &puzzle->start, puzzle->start.turn, sk_language_current ()));
  sk_exercise_view_set_stage (&self->base, SK_STAGE_WRONG);
  sk_exercise_view_give_feedback (&self->base, SK_FEEDBACK_WRONG,
                                  words ? words
                                        : _ ("Not that one: another move wins more, or sooner."));
}

static void
show_answer (SkPracticePage *self)
{
  SkMove move = self->puzzle.solution.moves[0];
  g_autofree char *label = sk_move_label (&self->puzzle.start, move);
  g_autofree char *words = g_strdup_printf (_ ("The answer is %s."), label);

  record_answer (self, FALSE);
  sk_board_view_show_position (self->base.board, &self->puzzle.start, self->puzzle.rules.steps);
  sk_board_view_set_guides (self->base.board, &move, 1);
  finish (self, SK_FEEDBACK_HINT, words);
}

/* A finished game or a new day may have made more puzzles due. */
static void
on_map (SkPracticePage *self)
{
  if (self->base.stage == SK_STAGE_EMPTY)
    show_next (self);
}

static void
sk_practice_page_class_init (SkPracticePageClass *klass)
{
  klass->parent_class.answer = answer;
}

static void
sk_practice_page_init (SkPracticePage *self)
{
  self->counts = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, "css-classes",
                               (const char *[]){ "caption", "dim-label", NULL }, NULL);
  gtk_box_append (self->base.header, GTK_WIDGET (self->counts));
  gtk_button_set_label (GTK_BUTTON (self->base.hint), _ ("Show Answer"));
  g_signal_connect_swapped (self->base.hint, "clicked", G_CALLBACK (show_answer), self);
  g_signal_connect_swapped (self->base.again, "clicked", G_CALLBACK (ask), self);
  g_signal_connect_swapped (self->base.next, "clicked", G_CALLBACK (show_next), self);
  g_signal_connect (self, "map", G_CALLBACK (on_map), NULL);
}

GtkWidget *
sk_practice_page_new (GSettings *settings)
{
  SkPracticePage *self = sk_exercise_view_new (SK_TYPE_PRACTICE_PAGE, settings);

  /* Markers would reveal the answer as soon as a piece is picked up. */
  g_object_set (self->base.board, "show-markers", FALSE, NULL);
  return GTK_WIDGET (self);
}
