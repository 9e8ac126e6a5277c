#include "app/window/learn/exercise-view.h"

#include "app/window/widgets/board-layout.h"
#include "app/window/widgets/click-guard.h"
#include "app/window/widgets/move-field.h"
#include "app/window/widgets/screen-reader.h"
#include "core/rules/notation/notation.h"
#include "core/rules/notation/sentences.h"

struct _SkExerciseView {
  AdwBin parent_instance;
  SkBoardView *board;
  AdwBin *header, *actions;
  GtkAdjustment *scrolling;
  GtkLabel *title, *task, *feedback;
  GtkWidget *field;
  guint scroll_source;
};

G_DEFINE_FINAL_TYPE (SkExerciseView, sk_exercise_view, ADW_TYPE_BIN)

enum {
  PROP_HEADER = 1,
  PROP_ACTIONS,
};

SkBoardView *
sk_exercise_view_get_board (SkExerciseView *self)
{
  return self->board;
}

void
sk_exercise_view_set_asking (SkExerciseView *self, gboolean asking)
{
  sk_board_view_set_input (self->board, asking ? SK_BOARD_INPUT_MOVES : SK_BOARD_INPUT_NONE);
  gtk_widget_set_visible (self->field, asking);
  /* Otherwise a double tap on Next could land on Hint or Show Answer. */
  sk_guard_clicks (self->actions);
}

void
sk_exercise_view_set_task (SkExerciseView *self, const char *title, const char *task)
{
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->task, task);
  gtk_widget_set_visible (GTK_WIDGET (self->feedback), FALSE);
  gtk_adjustment_set_value (self->scrolling, 0);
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

/* Text that names two points goes to the page, which knows the exercise's rules. */
static void
on_move_typed (SkExerciseView *self, const char *text)
{
  SkVerdict verdict = sk_judge_text (sk_board_view_get_position (self->board), SK_STEPS_ANY, text);

  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  if (verdict.refusal == SK_REFUSAL_NOT_A_MOVE || verdict.refusal == SK_REFUSAL_OFF_BOARD) {
    g_autofree char *reason = sk_verdict_sentence (&verdict, sk_language_current ());

    sk_exercise_view_give_feedback (self, SK_FEEDBACK_WRONG, reason);
  } else {
    g_signal_emit_by_name (self->board, "move-tried", (guint) verdict.move.from,
                           (guint) verdict.move.to);
  }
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
sk_exercise_view_set_property (GObject *object, guint property, const GValue *value,
                               GParamSpec *spec)
{
  SkExerciseView *self = SK_EXERCISE_VIEW (object);

  adw_bin_set_child (property == PROP_HEADER ? self->header : self->actions,
                     g_value_get_object (value));
}

static void
sk_exercise_view_dispose (GObject *object)
{
  G_OBJECT_CLASS (sk_exercise_view_parent_class)->dispose (object);
  /* This comes last, because destroying the text changes its height and queues a scroll. */
  g_clear_handle_id (&SK_EXERCISE_VIEW (object)->scroll_source, g_source_remove);
}

static void
sk_exercise_view_class_init (SkExerciseViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->dispose = sk_exercise_view_dispose;
  object_class->set_property = sk_exercise_view_set_property;
  g_object_class_install_property (
      object_class, PROP_HEADER,
      g_param_spec_object ("header", NULL, NULL, GTK_TYPE_WIDGET, flags));
  g_object_class_install_property (
      object_class, PROP_ACTIONS,
      g_param_spec_object ("actions", NULL, NULL, GTK_TYPE_WIDGET, flags));

  g_type_ensure (SK_TYPE_BOARD_LAYOUT);
  g_type_ensure (SK_TYPE_BOARD_VIEW);
  g_type_ensure (SK_TYPE_MOVE_FIELD);
  gtk_widget_class_set_css_name (widget_class, "exerciseview");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/Surakarta/learn/exercise-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SkExerciseView, board);
  gtk_widget_class_bind_template_child (widget_class, SkExerciseView, header);
  gtk_widget_class_bind_template_child (widget_class, SkExerciseView, actions);
  gtk_widget_class_bind_template_child (widget_class, SkExerciseView, scrolling);
  gtk_widget_class_bind_template_child (widget_class, SkExerciseView, title);
  gtk_widget_class_bind_template_child (widget_class, SkExerciseView, task);
  gtk_widget_class_bind_template_child (widget_class, SkExerciseView, feedback);
  gtk_widget_class_bind_template_child (widget_class, SkExerciseView, field);
  gtk_widget_class_bind_template_callback (widget_class, keep_feedback_in_sight);
  gtk_widget_class_bind_template_callback (widget_class, on_move_typed);
}

static void
sk_exercise_view_init (SkExerciseView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
