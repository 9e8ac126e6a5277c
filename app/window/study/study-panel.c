#include "app/window/study/study-panel.h"

#include "app/window/model/wording.h"
#include "app/window/study/study-view.h"
#include "app/window/widgets/actions.h"
#include "app/window/widgets/screen-reader.h"
#include "core/rules/notation/notation.h"

G_DEFINE_ABSTRACT_TYPE (SkStudyPanel, sk_study_panel, ADW_TYPE_BIN)

static SkStudyPanelClass *
class_of (SkStudyPanel *self)
{
  return G_TYPE_INSTANCE_GET_CLASS (self, SK_TYPE_STUDY_PANEL, SkStudyPanelClass);
}

void
sk_study_panel_warn (SkStudyPanel *self, const char *text)
{
  gtk_label_set_text (self->warning, text ? text : "");
  if (text != NULL)
    sk_announce (GTK_WIDGET (self), text);
}

void
sk_study_panel_reset_focus (SkStudyPanel *self)
{
  gtk_widget_grab_focus (gtk_widget_get_ancestor (GTK_WIDGET (self), SK_TYPE_STUDY_VIEW));
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (SkStudyPanel) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GError) error = NULL;
  SkPosition position;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (text != NULL && sk_position_parse (text, &position, sk_language_current (), &error))
    class_of (self)->position_pasted (self, &position);
  else
    sk_study_panel_warn (self, error ? error->message : _ ("The clipboard holds no text."));
}

static void
paste (GtkWidget *widget, const char *action, GVariant *unused)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget), NULL, on_pasted,
                                 g_object_ref (widget));
}

static void
refresh (SkStudyPanel *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    class_of (self)->refresh (self);
}

static void
on_move_tried (SkStudyPanel *self, guint from, guint to)
{
  class_of (self)->move_tried (self, (SkMove){ (SkPoint) from, (SkPoint) to });
}

static void
on_point_activated (SkStudyPanel *self, guint point)
{
  class_of (self)->point_activated (self, (SkPoint) point);
}

/* This runs once the window has switched views. A screen reader misses focus that a hidden widget
 * took, and the announcement that the game is paused would interrupt it. */
static gboolean
enter (gpointer data)
{
  SkStudyPanel *self = data;

  self->enter_source = 0;
  gtk_root_set_focus (gtk_widget_get_root (data), NULL);
  sk_study_panel_reset_focus (self);
  refresh (self);
  return G_SOURCE_REMOVE;
}

static void
sk_study_panel_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sk_study_panel_parent_class)->map (widget);
  ((SkStudyPanel *) widget)->enter_source = g_idle_add_full (G_PRIORITY_HIGH, enter, widget, NULL);
}

static void
sk_study_panel_unmap (GtkWidget *widget)
{
  SkStudyPanel *self = (SkStudyPanel *) widget;

  g_clear_handle_id (&self->enter_source, g_source_remove);
  sk_job_cancel (&self->job);
  GTK_WIDGET_CLASS (sk_study_panel_parent_class)->unmap (widget);
}

static void
sk_study_panel_dispose (GObject *object)
{
  SkStudyPanel *self = (SkStudyPanel *) object;

  sk_job_cancel (&self->job);
  G_OBJECT_CLASS (sk_study_panel_parent_class)->dispose (object);
  g_clear_object (&self->study);
}

static void
sk_study_panel_class_init (SkStudyPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sk_study_panel_dispose;
  GTK_WIDGET_CLASS (klass)->map = sk_study_panel_map;
  GTK_WIDGET_CLASS (klass)->unmap = sk_study_panel_unmap;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "study.paste", NULL, paste);
}

static void
sk_study_panel_init (SkStudyPanel *self)
{
}

GtkWidget *
sk_study_panel_new (GType type, SkStudy *study, SkBoardView *board, SkMoveListView *moves,
                    GtkLabel *warning)
{
  SkStudyPanel *self = g_object_new (type, NULL);

  self->study = g_object_ref (study);
  self->board = board;
  self->moves = moves;
  self->warning = warning;
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "study.paste",
                                 class_of (self)->position_pasted != NULL);
  sk_add_key (self, "<Control>v", "study.paste", NULL);
  g_signal_connect_object (study, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "move-tried", G_CALLBACK (on_move_tried), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "point-activated", G_CALLBACK (on_point_activated), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
