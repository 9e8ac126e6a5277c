#include "app/window/learn/exercise-view.h"

#include "app/window/widgets/board-layout.h"
#include "app/window/widgets/click-guard.h"
#include "app/window/widgets/coach-marks.h"
#include "app/window/widgets/move-field.h"
#include "app/window/widgets/screen-reader.h"
#include "app/window/widgets/widget-utils.h"
#include "core/rules/notation/notation.h"
#include "core/rules/notation/sentences.h"

G_DEFINE_ABSTRACT_TYPE (SkExerciseView, sk_exercise_view, ADW_TYPE_BIN)

void
sk_exercise_view_set_stage (SkExerciseView *self, SkExerciseStage stage)
{
  gboolean asking = stage == SK_STAGE_ASKING;
  gboolean answered = stage == SK_STAGE_WRONG || stage == SK_STAGE_OVER;

  self->stage = stage;
  sk_board_view_set_input (self->board, asking ? SK_BOARD_INPUT_MOVES : SK_BOARD_INPUT_NONE);
  gtk_widget_set_visible (self->field, asking);
  gtk_widget_set_visible (self->hint, asking || stage == SK_STAGE_WRONG);
  gtk_widget_set_visible (self->again, answered);
  gtk_widget_set_visible (self->next, stage == SK_STAGE_OVER);
  sk_set_css_class (self->again, "suggested-action", stage == SK_STAGE_WRONG);
  /* Otherwise a double tap on Next could land on Hint or Show Answer. */
  sk_guard_clicks (self->buttons);
  if (answered)
    gtk_widget_grab_focus (stage == SK_STAGE_OVER ? self->next : self->again);
}

void
sk_exercise_view_set_task (SkExerciseView *self, const char *title, const char *task)
{
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->task, task);
  gtk_widget_set_visible (GTK_WIDGET (self->feedback), FALSE);
  gtk_adjustment_set_value (self->scrolling, 0);
}

void
sk_exercise_view_speak_task (SkExerciseView *self, const char *task)
{
  g_autofree char *pieces =
      sk_position_description (sk_board_view_get_position (self->board), sk_language_current ());
  g_autofree char *speech =
      g_strjoin (" ", task, self->stage == SK_STAGE_ASKING ? pieces : NULL, NULL);

  sk_announce (GTK_WIDGET (self), speech);
}

static void
scroll_to_feedback (gpointer data)
{
  SkExerciseView *self = data;

  self->scroll_source = 0;
  if (gtk_widget_get_visible (GTK_WIDGET (self->feedback)))
    gtk_adjustment_set_value (self->scrolling, gtk_adjustment_get_upper (self->scrolling));
}

/* In a small window the text scrolls, and the feedback is at its end. Its height is known only
 * during allocation, when a scroll would be ignored, so scroll from an idle callback. */
static void
keep_feedback_in_sight (SkExerciseView *self)
{
  if (self->scroll_source == 0)
    self->scroll_source = g_idle_add_once (scroll_to_feedback, self);
}

void
sk_exercise_view_give_feedback (SkExerciseView *self, SkFeedback kind, const char *text)
{
  static const char *const classes[] = { "hint", "wrong", "right" };

  gtk_label_set_text (self->feedback, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->feedback),
                              (const char *[]){ "feedback", classes[kind], NULL });
  gtk_widget_set_visible (GTK_WIDGET (self->feedback), TRUE);
  keep_feedback_in_sight (self);
  sk_announce (GTK_WIDGET (self), text);
}

static void
submit (SkExerciseView *self, SkVerdict verdict)
{
  g_autofree char *refusal = sk_show_if_refused (self->board, &verdict);

  if (refusal != NULL)
    sk_exercise_view_give_feedback (self, SK_FEEDBACK_WRONG, refusal);
  else
    ((SkExerciseViewClass *) G_OBJECT_GET_CLASS (self))->answer (self, verdict.move);
}

static void
on_move_tried (SkExerciseView *self, guint from, guint to)
{
  submit (self,
          sk_judge (sk_board_view_get_position (self->board), self->steps, (SkMove){ from, to }));
}

static void
on_move_typed (SkExerciseView *self, const char *text)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  submit (self, sk_judge_text (sk_board_view_get_position (self->board), self->steps, text));
}

void
sk_board_view_bind_for_teaching (SkBoardView *board, GSettings *settings)
{
  sk_board_view_bind_settings (board, settings);
  g_settings_unbind (board, "show-coordinates");
  g_settings_unbind (board, "show-markers");
  g_object_set (board, "show-coordinates", TRUE, "show-markers", TRUE, NULL);
}

static void
sk_exercise_view_dispose (GObject *object)
{
  G_OBJECT_CLASS (sk_exercise_view_parent_class)->dispose (object);
  /* This comes last, because destroying the text changes its height and queues a scroll. */
  g_clear_handle_id (&((SkExerciseView *) object)->scroll_source, g_source_remove);
}

static void
sk_exercise_view_class_init (SkExerciseViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_exercise_view_dispose;
  g_type_ensure (SK_TYPE_BOARD_LAYOUT);
  g_type_ensure (SK_TYPE_BOARD_VIEW);
  g_type_ensure (SK_TYPE_MOVE_FIELD);
  gtk_widget_class_set_css_name (widget_class, "exerciseview");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/Surakarta/learn/exercise-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SkExerciseView, board);
  gtk_widget_class_bind_template_child_internal (widget_class, SkExerciseView, header);
  gtk_widget_class_bind_template_child (widget_class, SkExerciseView, buttons);
  gtk_widget_class_bind_template_child (widget_class, SkExerciseView, hint);
  gtk_widget_class_bind_template_child (widget_class, SkExerciseView, again);
  gtk_widget_class_bind_template_child (widget_class, SkExerciseView, next);
  gtk_widget_class_bind_template_child (widget_class, SkExerciseView, scrolling);
  gtk_widget_class_bind_template_child (widget_class, SkExerciseView, title);
  gtk_widget_class_bind_template_child (widget_class, SkExerciseView, task);
  gtk_widget_class_bind_template_child (widget_class, SkExerciseView, feedback);
  gtk_widget_class_bind_template_child (widget_class, SkExerciseView, field);
  gtk_widget_class_bind_template_callback (widget_class, keep_feedback_in_sight);
  gtk_widget_class_bind_template_callback (widget_class, on_move_tried);
  gtk_widget_class_bind_template_callback (widget_class, on_move_typed);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_grab_focus);
}

static void
sk_exercise_view_init (SkExerciseView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

gpointer
sk_exercise_view_new (GType subclass, GSettings *settings)
{
  SkExerciseView *self = g_object_new (subclass, NULL);

  self->settings = settings;
  sk_board_view_bind_for_teaching (self->board, settings);
  return self;
}
