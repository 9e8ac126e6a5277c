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

struct _SkDrillsPage {
  AdwBin parent_instance;
  SkDrill drill;
  Stage stage;
  gboolean missed; /* Today's first answer was wrong */

  SkExerciseView *exercise;
  SkBoardView *board;
  GtkLabel *counts;
  GtkWidget *answer, *again, *next;
};

G_DEFINE_FINAL_TYPE (SkDrillsPage, sk_drills_page, ADW_TYPE_BIN)

gboolean
sk_drills_are_due (void)
{
  g_autoptr (SkDrills) drills = sk_stored_drills (NULL);

  return drills != NULL && sk_drills_count (drills, sk_today ()).due > 0;
}

static void
set_stage (SkDrillsPage *self, Stage stage)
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
show_counts (SkDrillsPage *self, SkDrillCounts counts)
{
  g_autofree char *text = g_strdup_printf (_ ("Today %d · Later %d · Learnt %d"), counts.due,
                                           counts.waiting, counts.learnt);

  gtk_label_set_text (self->counts, text);
  gtk_widget_set_visible (GTK_WIDGET (self->counts),
                          counts.due + counts.waiting + counts.learnt > 0);
}

static void
set_task (SkDrillsPage *self, const char *title, const char *task)
{
  g_autofree char *pieces =
      sk_position_description (sk_board_view_get_position (self->board), sk_language_current ());
  g_autofree char *speech = g_strjoin (" ", task, self->stage == ASKING ? pieces : NULL, NULL);

  sk_exercise_view_set_task (self->exercise, title, task);
  sk_announce (GTK_WIDGET (self), speech);
}

static void
ask (SkDrillsPage *self)
{
  const SkDrill *drill = &self->drill;
  g_autofree char *task = sk_typeset (sk_drill_task (drill, sk_language_current ()));
  g_autofree char *text = g_strjoin (
      " ", task, drill->rules.steps == SK_STEPS_FORWARD ? _ ("Steps go forward only.") : NULL,
      NULL);

  g_object_set (self->board, "flipped", drill->start.turn == SK_BLACK, NULL);
  sk_board_view_show_position (self->board, &drill->before, drill->rules.steps);
  if (drill->start.turn != drill->before.turn)
    sk_board_view_show_move (self->board, &drill->before, drill->rules.steps, drill->reason.move,
                             TRUE);
  set_stage (self, ASKING);
  set_task (self, _ ("From your own game"), text);
}

static void
pose_next (SkDrillsPage *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SkDrills) drills = sk_stored_drills (&error);
  SkDrillCounts counts = drills ? sk_drills_count (drills, sk_today ()) : (SkDrillCounts){ 0 };
  SkPosition start = sk_position_start (SK_RULES_DEFAULT.size);

  show_counts (self, counts);
  self->missed = FALSE;
  if (drills != NULL && sk_drills_next (drills, sk_today (), &self->drill)) {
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

/* The store ignores all but the day's first answer. */
static void
note_answer (SkDrillsPage *self, gboolean solved)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SkDrills) drills = sk_stored_drills (&error);

  self->missed |= !solved;
  if (drills == NULL) {
    sk_toast (GTK_WIDGET (self), error->message);
    return;
  }
  sk_drills_answer (drills, self->drill.id, solved, sk_today ());
  sk_save_drills (drills);
  show_counts (self, sk_drills_count (drills, sk_today ()));
}

static void
finish (SkDrillsPage *self, SkFeedback kind, const char *verdict)
{
  const char *fate = self->missed ? _ ("This puzzle returns tomorrow.")
                     : self->drill.days_solved + 1 < SK_DRILL_DAYS
                         ? _ ("This puzzle returns on another day.")
                         : _ ("That was the third day: you have learnt it.");
  g_autofree char *words =
      g_strdup_printf ("%s %s\n%s", verdict, fate,
                       sk_reason_advice (self->drill.reason.kind, sk_language_current ()));

  set_stage (self, OVER);
  sk_exercise_view_give_feedback (self->exercise, kind, words);
}

static void
judge (SkDrillsPage *self, SkMove move)
{
  const SkDrill *drill = &self->drill;
  g_autofree char *words = NULL;
  SkReason why;
  gboolean right = sk_drill_accepts (drill, move, &why);

  note_answer (self, right);
  sk_board_view_show_move (self->board, &drill->start, drill->rules.steps, move, TRUE);
  if (right) {
    finish (self, SK_FEEDBACK_RIGHT, _ ("Solved."));
    return;
  }
  if (why.kind != SK_REASON_NONE)
    sk_show_reason (self->board, &why, &drill->start, drill->rules.steps);
  words = sk_typeset (
      sk_reason_sentence (&why, &drill->start, drill->start.turn, sk_language_current ()));
  set_stage (self, WRONG);
  sk_exercise_view_give_feedback (self->exercise, SK_FEEDBACK_WRONG,
                                  words ? words : _ ("Not that one: another move wins more."));
}

static void
on_move_tried (SkDrillsPage *self, guint from, guint to)
{
  SkVerdict verdict = sk_judge (&self->drill.start, self->drill.rules.steps,
                                (SkMove){ (SkPoint) from, (SkPoint) to });
  g_autofree char *refusal = sk_show_if_refused (self->board, &verdict);

  if (refusal != NULL)
    sk_exercise_view_give_feedback (self->exercise, SK_FEEDBACK_WRONG, refusal);
  else
    judge (self, verdict.move);
}

static void
on_answer (SkDrillsPage *self)
{
  SkMove move = self->drill.solution.moves[0];
  g_autofree char *label = sk_move_label (&self->drill.start, move);
  g_autofree char *words = g_strdup_printf (_ ("The answer is %s."), label);

  note_answer (self, FALSE);
  sk_board_view_show_position (self->board, &self->drill.start, self->drill.rules.steps);
  sk_board_view_set_guides (self->board, &move, 1);
  finish (self, SK_FEEDBACK_HINT, words);
}

static void
on_again (SkDrillsPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  ask (self);
}

static void
on_next (SkDrillsPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  pose_next (self);
}

/* A game or a night may have brought new ones. */
static void
on_map (SkDrillsPage *self)
{
  if (self->stage == NONE_DUE)
    pose_next (self);
}

static void
sk_drills_page_class_init (SkDrillsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SK_TYPE_EXERCISE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/Surakarta/learn/practice-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SkDrillsPage, exercise);
  gtk_widget_class_bind_template_child (widget_class, SkDrillsPage, counts);
  gtk_widget_class_bind_template_child (widget_class, SkDrillsPage, answer);
  gtk_widget_class_bind_template_child (widget_class, SkDrillsPage, again);
  gtk_widget_class_bind_template_child (widget_class, SkDrillsPage, next);
  gtk_widget_class_bind_template_callback (widget_class, on_map);
  gtk_widget_class_bind_template_callback (widget_class, on_answer);
  gtk_widget_class_bind_template_callback (widget_class, on_again);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
}

static void
sk_drills_page_init (SkDrillsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->board = sk_exercise_view_get_board (self->exercise);
  g_signal_connect_swapped (self->board, "move-tried", G_CALLBACK (on_move_tried), self);
}

GtkWidget *
sk_drills_page_new (GSettings *settings)
{
  SkDrillsPage *self = g_object_new (SK_TYPE_DRILLS_PAGE, NULL);

  sk_board_view_bind_for_teaching (self->board, settings);
  /* Markers would draw the answer as soon as a piece is picked up. */
  g_object_set (self->board, "show-markers", FALSE, NULL);
  return GTK_WIDGET (self);
}
