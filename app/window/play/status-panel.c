#include "app/window/play/status-panel.h"

#include "app/window/play/count-bar.h"
#include "app/window/play/status-text.h"
#include "app/window/text/move-text.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/screen-reader.h"
#include "app/window/widgets/widget-utils.h"

struct _SkStatusPanel {
  GtkBox parent_instance;
  SkTable *table;
  char *detail_text, *notice;
  char *announced; /* The status as last announced */
  guint deadline_source;

  GtkLabel *headline, *deadline, *detail, *footnote;
  SkCountBar *count_bar;
  SkStatusButtons *buttons;
};

G_DEFINE_FINAL_TYPE (SkStatusPanel, sk_status_panel, GTK_TYPE_BOX)

/* The timer runs only while the panel is mapped. */
static void
show_deadline (gpointer data)
{
  SkStatusPanel *self = data;
  guint good_for_ms;
  g_autofree char *warning = sk_first_move_warning (self->table, &good_for_ms);

  sk_set_optional_text (self->deadline, warning);
  g_clear_handle_id (&self->deadline_source, g_source_remove);
  if (good_for_ms > 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->deadline_source = g_timeout_add_once (good_for_ms, show_deadline, self);
}

static void
announce (SkStatusPanel *self, const SkPlayStatus *status, const SkStatusText *text)
{
  const SkGame *game = sk_table_game (status->table);
  g_autofree char *summary = g_strdup_printf ("%s. %s %s", text->headline, text->detail->str,
                                              sk_count_bar_get_speech (self->count_bar));
  g_autofree char *move = status->moved
                              ? sk_move_speech (sk_game_position_at (game, status->ply - 1),
                                                sk_game_move_at (game, status->ply - 1))
                              : NULL;
  g_autofree char *speech =
      g_strstrip (g_strconcat (move ? move : "", " ", summary, " ", status->notes,
                               gtk_label_get_text (self->deadline), NULL));

  if (status->moved || g_strcmp0 (summary, self->announced) != 0)
    sk_announce (GTK_WIDGET (self), speech);
  g_free (self->announced);
  self->announced = g_steal_pointer (&summary);
}

void
sk_status_panel_update (SkStatusPanel *self, const SkPlayStatus *status)
{
  g_auto (SkStatusText) text =
      sk_status_text (status->table, status->ply, status->notice, status->reachable);
  const char *help = status->question ? status->question : status->threat;

  g_set_object (&self->table, status->table);
  g_free (self->detail_text);
  self->detail_text = g_strdup (help ? help : text.detail->str);

  gtk_label_set_text (self->headline, status->question ? _ ("Give a piece away?") : text.headline);
  sk_set_optional_text (self->detail, self->notice ? self->notice : self->detail_text);
  sk_set_optional_text (self->footnote, text.footnote);
  sk_count_bar_update (self->count_bar, status->table, status->ply);
  show_deadline (self);
  /* A game is paused whenever its view is hidden, and that need not be announced. */
  if (!sk_table_is_paused (self->table) || gtk_widget_get_mapped (GTK_WIDGET (self)))
    announce (self, status, &text);
}

void
sk_status_panel_set_notice (SkStatusPanel *self, const char *notice)
{
  g_free (self->notice);
  self->notice = g_strdup (notice);
  sk_set_optional_text (self->detail, notice ? notice : self->detail_text);
  if (notice != NULL)
    sk_announce (GTK_WIDGET (self), notice);
}

gboolean
sk_status_panel_shows_countdown (SkStatusPanel *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->count_bar));
}

SkStatusButtons *
sk_status_panel_get_buttons (SkStatusPanel *self)
{
  return self->buttons;
}

static void
sk_status_panel_finalize (GObject *object)
{
  SkStatusPanel *self = SK_STATUS_PANEL (object);

  g_clear_object (&self->table);
  g_free (self->detail_text);
  g_free (self->notice);
  g_free (self->announced);
  G_OBJECT_CLASS (sk_status_panel_parent_class)->finalize (object);
}

static void
sk_status_panel_class_init (SkStatusPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sk_status_panel_finalize;
  g_type_ensure (SK_TYPE_COUNT_BAR);
  g_type_ensure (SK_TYPE_STATUS_BUTTONS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/Surakarta/play/status-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SkStatusPanel, headline);
  gtk_widget_class_bind_template_child (widget_class, SkStatusPanel, deadline);
  gtk_widget_class_bind_template_child (widget_class, SkStatusPanel, detail);
  gtk_widget_class_bind_template_child (widget_class, SkStatusPanel, footnote);
  gtk_widget_class_bind_template_child (widget_class, SkStatusPanel, count_bar);
  gtk_widget_class_bind_template_child (widget_class, SkStatusPanel, buttons);
}

static void
sk_status_panel_init (SkStatusPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_after (self, "map", G_CALLBACK (show_deadline), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (show_deadline), NULL);
}
