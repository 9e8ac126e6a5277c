#include "app/window/learn/practice-page.h"

#include "app/window/learn/exercise-view.h"
#include "app/window/learn/today.h"
#include "app/window/model/own-puzzles-file.h"
#include "app/window/model/wording.h"
#include "app/window/widgets/coach-marks.h"
#include "app/window/widgets/messages.h"
#include "app/window/widgets/screen-reader.h"
#include "core/coach/sentences.h"
#include "core/rules/notation/sentences.h"

typedef enum {
  NONE_DUE,
  ASKING,
  WRONG,
  OVER,
} Stage;

struct _SkPracticePage {
  AdwBin parent_instance;
  SkOwnPuzzle puzzle;
  Stage stage;
  gboolean missed; /* Today's first answer was wrong */

  SkExerciseView *exercise;
  SkBoardView *board;
  GtkLabel *counts;
  GtkWidget *answer, *again, *next;
};

G_DEFINE_FINAL_TYPE (SkPracticePage, sk_practice_page, ADW_TYPE_BIN)

gboolean
sk_own_puzzles_are_due (void)
{
  g_autoptr (SkOwnPuzzles) puzzles = sk_own_puzzles_load (NULL);

  return puzzles != NULL && sk_own_puzzles_count (puzzles, sk_today ()).due > 0;
}

static void
set_stage (SkPracticePage *self, Stage stage)
{
  self->stage = stage;
  sk_exercise_view_set_asking (self->exercise, stage == ASKING);
  gtk_widget_set_visible (self->answer, stage == ASKING || stage == WRONG);
  gtk_widget_set_visible (self->again, stage == WRONG);
  gtk_widget_set_visible (self->next, stage == OVER);
  if (stage == WRONG || stage == OVER)
    gtk_widget_grab_focus (stage == OVER ? self->next : self->again);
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
  g_autofree char *pieces =
      sk_position_description (sk_board_view_get_position (self->board), sk_language_current ());
  g_autofree char *speech = g_strjoin (" ", task, self->stage == ASKING ? pieces : NULL, NULL);

  sk_exercise_view_set_task (self->exercise, title, task);
  sk_announce (GTK_WIDGET (self), speech);
}

static void
ask (SkPracticePage *self)
{
  const SkOwnPuzzle *puzzle = &self->puzzle;
  g_autofree char *task = sk_typeset (sk_own_puzzle_task (puzzle, sk_language_current ()));
  g_autofree char *text = g_strjoin (
      " ", task, puzzle->rules.steps == SK_STEPS_FORWARD ? _ ("Steps go forward only.") : NULL,
      NULL);

  g_object_set (self->board, "flipped", puzzle->start.turn == SK_BLACK, NULL);
  sk_board_view_show_position (self->board, &puzzle->before, puzzle->rules.steps);
  if (puzzle->start.turn != puzzle->before.turn)
    sk_board_view_show_move (self->board, &puzzle->before, puzzle->rules.steps, puzzle->reason.move,
                             TRUE);
  set_stage (self, ASKING);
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
  sk_board_view_show_position (self->board, &start, SK_STEPS_ANY);
  set_stage (self, NONE_DUE);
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

  set_stage (self, OVER);
  sk_exercise_view_give_feedback (self->exercise, kind, words);
}

static void
judge (SkPracticePage *self, SkMove move)
{
  const SkOwnPuzzle *puzzle = &self->puzzle;
  g_autofree char *words = NULL;
  SkReason why;
  gboolean right = sk_own_puzzle_accepts (puzzle, move, &why);

  record_answer (self, right);
  sk_board_view_show_move (self->board, &puzzle->start, puzzle->rules.steps, move, TRUE);
  if (right) {
    finish (self, SK_FEEDBACK_RIGHT, _ ("Solved."));
    return;
  }
  if (why.kind != SK_REASON_NONE)
    sk_show_reason (self->board, &why, &puzzle->start, puzzle->rules.steps);
  words = sk_typeset (
      sk_reason_sentence (&why, &puzzle->start, puzzle->start.turn, sk_language_current ()));
  set_stage (self, WRONG);
  sk_exercise_view_give_feedback (self->exercise, SK_FEEDBACK_WRONG,
                                  words ? words : _ ("Not that one: another move wins more."));
}

static void
on_move_tried (SkPracticePage *self, guint from, guint to)
{
  SkVerdict verdict = sk_judge (&self->puzzle.start, self->puzzle.rules.steps,
                                (SkMove){ (SkPoint) from, (SkPoint) to });
  g_autofree char *refusal = sk_show_if_refused (self->board, &verdict);

  if (refusal != NULL)
    sk_exercise_view_give_feedback (self->exercise, SK_FEEDBACK_WRONG, refusal);
  else
    judge (self, verdict.move);
}

static void
on_answer (SkPracticePage *self)
{
  SkMove move = self->puzzle.solution.moves[0];
  g_autofree char *label = sk_move_label (&self->puzzle.start, move);
  g_autofree char *words = g_strdup_printf (_ ("The answer is %s."), label);

  record_answer (self, FALSE);
  sk_board_view_show_position (self->board, &self->puzzle.start, self->puzzle.rules.steps);
  sk_board_view_set_guides (self->board, &move, 1);
  finish (self, SK_FEEDBACK_HINT, words);
}

static void
on_again (SkPracticePage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  ask (self);
}

static void
on_next (SkPracticePage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  show_next (self);
}

/* A finished game or a new day may have made more puzzles due. */
static void
on_map (SkPracticePage *self)
{
  if (self->stage == NONE_DUE)
    show_next (self);
}

static void
sk_practice_page_class_init (SkPracticePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SK_TYPE_EXERCISE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/Surakarta/learn/practice-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SkPracticePage, exercise);
  gtk_widget_class_bind_template_child (widget_class, SkPracticePage, counts);
  gtk_widget_class_bind_template_child (widget_class, SkPracticePage, answer);
  gtk_widget_class_bind_template_child (widget_class, SkPracticePage, again);
  gtk_widget_class_bind_template_child (widget_class, SkPracticePage, next);
  gtk_widget_class_bind_template_callback (widget_class, on_map);
  gtk_widget_class_bind_template_callback (widget_class, on_answer);
  gtk_widget_class_bind_template_callback (widget_class, on_again);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
}

static void
sk_practice_page_init (SkPracticePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->board = sk_exercise_view_get_board (self->exercise);
  g_signal_connect_swapped (self->board, "move-tried", G_CALLBACK (on_move_tried), self);
}

GtkWidget *
sk_practice_page_new (GSettings *settings)
{
  SkPracticePage *self = g_object_new (SK_TYPE_PRACTICE_PAGE, NULL);

  sk_board_view_bind_for_teaching (self->board, settings);
  /* Markers would reveal the answer as soon as a piece is picked up. */
  g_object_set (self->board, "show-markers", FALSE, NULL);
  return GTK_WIDGET (self);
}
