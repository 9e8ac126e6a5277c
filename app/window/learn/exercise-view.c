#include "app/window/learn/exercise-view.h"

#include "app/window/moves/move-field.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/action-helpers.h"
#include "app/window/widgets/board-layout.h"
#include "app/window/widgets/coach-marks.h"
#include "app/window/widgets/screen-reader.h"
#include "app/window/widgets/widget-utils.h"
#include "core/rules/notation/notation.h"
#include "core/rules/notation/sentences.h"

G_DEFINE_ABSTRACT_TYPE (SkExerciseView, sk_exercise_view, ADW_TYPE_BIN)

static void
replace_text (char **field, const char *text)
{
  g_free (*field);
  *field = g_strdup (text);
}

void
sk_exercise_view_set_task (SkExerciseView *self, const char *overline, const char *title,
                           const char *task)
{
  replace_text (&self->overline, overline);
  replace_text (&self->title, title);
  replace_text (&self->task, task);
}

void
sk_exercise_view_show (SkExerciseView *self, SkExerciseStage stage, const char *feedback)
{
  gboolean asking = stage == SK_STAGE_ASKING;
  /* Under the board there is no room for both the task and the feedback. */
  gboolean both = asking && !gtk_widget_has_css_class (self->layout, "narrow");
  SkCardContent content = { NULL, self->overline, self->title,
                            feedback && !both ? feedback : self->task,
                            .other = { self->hint_label, "exercise.hint" } };

  if (stage == SK_STAGE_WRONG) {
    content.tone = "mistake";
    content.main = (SkCardButton){ _ ("Try Again"), "exercise.again" };
  } else if (stage == SK_STAGE_OVER) {
    content.tone = "right";
    content.main = self->main;
    content.other = self->other;
  }
  self->stage = stage;
  sk_card_show (self->card, &content);
  sk_set_optional_text (self->feedback, both ? feedback : NULL);
  sk_board_view_set_input (self->board, asking ? SK_BOARD_INPUT_MOVES : SK_BOARD_INPUT_NONE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "exercise.hint", stage != SK_STAGE_OVER);
  gtk_widget_set_visible (self->field, asking);
  /* The focus moves first, or its announcement would cut the feedback short. */
  sk_card_focus_main (self->card);
  if (feedback != NULL)
    sk_announce (GTK_WIDGET (self), feedback);
}

static gboolean
sk_exercise_view_grab_focus (GtkWidget *widget)
{
  SkExerciseView *self = (SkExerciseView *) widget;
  gboolean focused =
      sk_card_focus_main (self->card) || gtk_widget_grab_focus (GTK_WIDGET (self->board));
  g_autofree char *card = sk_card_get_speech (self->card);
  g_autofree char *pieces =
      sk_position_description (sk_board_view_get_position (self->board), sk_language_current ());
  g_autofree char *speech =
      g_strjoin (" ", card, self->stage == SK_STAGE_ASKING ? pieces : NULL, NULL);

  sk_announce (widget, speech);
  return focused;
}

static void
submit (SkExerciseView *self, SkVerdict verdict)
{
  g_autofree char *refusal = sk_show_if_refused (self->board, &verdict);

  if (refusal != NULL)
    sk_exercise_view_show (self, SK_STAGE_ASKING, refusal);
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
sk_exercise_view_finalize (GObject *object)
{
  sk_exercise_view_set_task ((SkExerciseView *) object, NULL, NULL, NULL);
  G_OBJECT_CLASS (sk_exercise_view_parent_class)->finalize (object);
}

static void
sk_exercise_view_class_init (SkExerciseViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sk_exercise_view_finalize;
  widget_class->grab_focus = sk_exercise_view_grab_focus;
  widget_class->focus = sk_focus_child;
  g_type_ensure (SK_TYPE_BOARD_LAYOUT);
  g_type_ensure (SK_TYPE_BOARD_VIEW);
  g_type_ensure (SK_TYPE_CARD);
  g_type_ensure (SK_TYPE_MOVE_FIELD);
  gtk_widget_class_set_css_name (widget_class, "exerciseview");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/Surakarta/learn/exercise-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SkExerciseView, layout);
  gtk_widget_class_bind_template_child (widget_class, SkExerciseView, board);
  gtk_widget_class_bind_template_child (widget_class, SkExerciseView, panel);
  gtk_widget_class_bind_template_child (widget_class, SkExerciseView, card);
  gtk_widget_class_bind_template_child (widget_class, SkExerciseView, feedback);
  gtk_widget_class_bind_template_child (widget_class, SkExerciseView, field);
  gtk_widget_class_bind_template_child (widget_class, SkExerciseView, footer);
  gtk_widget_class_bind_template_child (widget_class, SkExerciseView, score);
  gtk_widget_class_bind_template_child (widget_class, SkExerciseView, menu);
  gtk_widget_class_bind_template_callback (widget_class, on_move_tried);
  gtk_widget_class_bind_template_callback (widget_class, on_move_typed);
}

static void
sk_exercise_view_init (SkExerciseView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sk_add_key (self, "<Control>h", "exercise.hint", NULL);
}

gpointer
sk_exercise_view_new (GType subclass, GSettings *settings)
{
  SkExerciseView *self = g_object_new (subclass, NULL);

  self->settings = settings;
  sk_board_view_bind_for_teaching (self->board, settings);
  return self;
}
