#include "app/window/study/study-view.h"

#include "app/window/files/export-position.h"
#include "app/window/files/save-or-copy.h"
#include "app/window/study/analysis-toolbar.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/action-helpers.h"
#include "app/window/widgets/board-layout.h"
#include "app/window/widgets/screen-reader.h"
#include "app/window/widgets/widget-utils.h"
#include "core/rules/notation/notation.h"

G_DEFINE_ABSTRACT_TYPE (SkStudyView, sk_study_view, ADW_TYPE_BIN)

static SkStudyViewClass *
class_of (SkStudyView *self)
{
  return G_TYPE_INSTANCE_GET_CLASS (self, SK_TYPE_STUDY_VIEW, SkStudyViewClass);
}

/* The warning is inside the scrolled area. Outside, it would resize a narrow window's board in the
 * middle of a move. */
void
sk_study_view_warn (SkStudyView *self, const char *text)
{
  sk_set_optional_text (self->warning, text);
  if (text == NULL)
    return;
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  sk_announce (GTK_WIDGET (self), text);
}

void
sk_study_view_play_on (SkStudyView *self)
{
  g_autofree char *refusal = sk_study_play_on (self->study);

  if (refusal != NULL)
    sk_study_view_warn (self, refusal);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (SkStudyView) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GError) error = NULL;
  SkPosition position;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (text != NULL && sk_position_parse (text, &position, sk_language_current (), &error))
    class_of (self)->position_pasted (self, &position);
  else
    sk_study_view_warn (self, error ? error->message : _ ("The clipboard holds no text."));
}

static void
paste (GtkWidget *widget, const char *action, GVariant *unused)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget), NULL, on_pasted,
                                 g_object_ref (widget));
}

static void
flip (SkStudyView *self)
{
  self->study->flipped = !self->study->flipped;
  g_object_set (self->board, "flipped", self->study->flipped, NULL);
}

static void
copy_game (SkStudyView *self)
{
  g_autoptr (SkRecord) record = sk_study_to_record (self->study);

  sk_copy_game (GTK_WIDGET (self), record);
}

static void
analyse (SkStudyView *self)
{
  g_autoptr (SkStudy) next = sk_study_new_from (self->study, SK_STUDY_ANALYSIS);

  sk_study_leave (self->study, next);
}

static const SkActionEntry actions[] = {
  { "flip", G_CALLBACK (flip), "<Control>f" },
  { "copy-game", G_CALLBACK (copy_game), "<Control>c" },
  { "analyse", G_CALLBACK (analyse), "<Control>e" },
};

static void
refresh (SkStudyView *self)
{
  SkStudy *study = self->study;
  int ply = sk_study_ply (study);
  gboolean follows_on = study->kind != SK_STUDY_SETUP && ply > 0 &&
                        sk_position_equal (sk_game_position_at (study->game, ply - 1),
                                           sk_board_view_get_position (self->board));

  sk_board_view_show_game (self->board, study->game, ply, follows_on);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    class_of (self)->refresh (self);
}

/* A narrow window has little room under the board, so an analysis puts its tree first. */
static void
arrange_column (SkStudyView *self)
{
  gboolean narrow =
      gtk_widget_has_css_class (self->layout, "narrow") && self->study->kind == SK_STUDY_ANALYSIS;

  gtk_box_reorder_child_after (self->column, GTK_WIDGET (self->moves),
                               narrow ? GTK_WIDGET (self->warning) : self->panel);
}

static gboolean
on_wheel (SkStudyView *self, double across, double down)
{
  if (down != 0 && self->study->kind != SK_STUDY_SETUP)
    gtk_widget_activate_action (GTK_WIDGET (self), down > 0 ? "cursor.forward" : "cursor.back",
                                NULL);
  return GDK_EVENT_STOP;
}

/* This runs once the window has switched views. A screen reader misses focus that a hidden widget
 * took, and the announcement that the game is paused would interrupt it. */
static gboolean
enter (gpointer data)
{
  SkStudyView *self = data;

  self->enter_source = 0;
  gtk_root_set_focus (gtk_widget_get_root (data), NULL);
  gtk_widget_grab_focus (data);
  class_of (self)->refresh (self);
  return G_SOURCE_REMOVE;
}

static void
sk_study_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sk_study_view_parent_class)->map (widget);
  ((SkStudyView *) widget)->enter_source = g_idle_add_full (G_PRIORITY_HIGH, enter, widget, NULL);
}

static void
sk_study_view_unmap (GtkWidget *widget)
{
  SkStudyView *self = (SkStudyView *) widget;

  g_clear_handle_id (&self->enter_source, g_source_remove);
  sk_job_cancel (&self->job);
  /* Save now, because the next view reads the notes from the table. */
  if (self->study->editor != NULL)
    sk_record_editor_flush (self->study->editor);
  GTK_WIDGET_CLASS (sk_study_view_parent_class)->unmap (widget);
}

/* A review takes the focus itself, because a focused board would consume Left and Right. */
static gboolean
sk_study_view_grab_focus (GtkWidget *widget)
{
  if (gtk_widget_get_focusable (widget))
    return GTK_WIDGET_CLASS (sk_study_view_parent_class)->grab_focus (widget);
  return gtk_widget_grab_focus (GTK_WIDGET (((SkStudyView *) widget)->board));
}

static void
sk_study_view_dispose (GObject *object)
{
  SkStudyView *self = (SkStudyView *) object;

  sk_job_cancel (&self->job);
  G_OBJECT_CLASS (sk_study_view_parent_class)->dispose (object);
  g_clear_object (&self->actions);
  g_clear_object (&self->study);
}

static void
sk_study_view_class_init (SkStudyViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_study_view_dispose;
  widget_class->grab_focus = sk_study_view_grab_focus;
  widget_class->map = sk_study_view_map;
  widget_class->unmap = sk_study_view_unmap;
  widget_class->focus = sk_focus_child;
  gtk_widget_class_install_action (widget_class, "study.paste", NULL, paste);

  g_type_ensure (SK_TYPE_BOARD_LAYOUT);
  g_type_ensure (SK_TYPE_BOARD_VIEW);
  g_type_ensure (SK_TYPE_MOVE_LIST_VIEW);
  gtk_widget_class_set_css_name (widget_class, "studyview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/Surakarta/study/study-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SkStudyView, layout);
  gtk_widget_class_bind_template_child (widget_class, SkStudyView, board);
  gtk_widget_class_bind_template_child (widget_class, SkStudyView, column);
  gtk_widget_class_bind_template_child_internal (widget_class, SkStudyView, panel);
  gtk_widget_class_bind_template_child (widget_class, SkStudyView, sidebar);
  gtk_widget_class_bind_template_child (widget_class, SkStudyView, moves);
  gtk_widget_class_bind_template_child (widget_class, SkStudyView, steps);
  gtk_widget_class_bind_template_child (widget_class, SkStudyView, warning);
  gtk_widget_class_bind_template_child (widget_class, SkStudyView, scroller);
  gtk_widget_class_bind_template_callback (widget_class, arrange_column);
  gtk_widget_class_bind_template_callback (widget_class, on_wheel);
}

static void
sk_study_view_init (SkStudyView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sk_add_step_buttons (GTK_BOX (self->steps));
  self->actions = G_ACTION_GROUP (g_simple_action_group_new ());
  sk_add_actions (self->actions, self, actions, G_N_ELEMENTS (actions));
  sk_add_position_actions (self->actions, self->board);
  sk_move_list_view_set_up (self->moves, self->board, TRUE);
  sk_add_key (self, "<Control>v", "study.paste", NULL);
}

SkStudyView *
sk_study_view_new (SkStudy *study)
{
  const GType types[] = { SK_TYPE_REVIEW_VIEW, SK_TYPE_ANALYSIS_VIEW, SK_TYPE_SETUP_VIEW };
  SkStudyView *self = g_object_new (types[study->kind], NULL);

  self->study = g_object_ref (study);
  sk_enable_action (self->actions, "analyse", study->kind == SK_STUDY_REVIEW);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "study.paste",
                                 class_of (self)->position_pasted != NULL);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "cursor", G_ACTION_GROUP (study->cursor));
  sk_board_view_bind_settings (self->board, sk_session_settings (study->session));
  g_object_set (self->board, "flipped", study->flipped, NULL);
  g_signal_connect_object (study, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  if (study->kind == SK_STUDY_ANALYSIS)
    gtk_box_insert_child_after (self->sidebar, sk_analysis_toolbar_new (self),
                                GTK_WIDGET (self->scroller));
  return self;
}
