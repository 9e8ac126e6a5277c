#include "app/window/play/status-panel.h"

#include "app/window/play/status-text.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/click-guard.h"
#include "app/window/widgets/screen-reader.h"
#include "app/window/widgets/widget-utils.h"

typedef enum {
  SHORT,
  SUGGESTED,
  LONG, /* It has a row to itself. The others share the first row. */
} Style;

/* In the order in which they are shown. */
static const struct {
  const char *action, *label;
  Style style;
} buttons[] = {
  { "rethink", N_ ("Think Again"), SUGGESTED },
  { "insist", N_ ("Play It Anyway") },
  { "accept-count", N_ ("Accept…"), SUGGESTED },
  { "decline-count", N_ ("Decline") },
  { "accept-resignation", N_ ("Accept"), SUGGESTED },
  { "decline-resignation", N_ ("Play It Out") },
  { "cancel-premove", N_ ("Cancel Premove") },
  { "pause-watched", N_ ("Pause") },
  { "resume", N_ ("Resume"), SUGGESTED },
  { "rematch", N_ ("Rematch"), SUGGESTED },
  { "decline-rematch", N_ ("Decline") },
  { "review-finished", N_ ("Review") },
  { "show-failure", N_ ("Last Output…"), LONG },
  { "next-step", "", LONG },
  { "offer-help", N_ ("Play with Help…"), LONG },
  { "return", N_ ("Back to Your Game"), LONG },
};

struct _SkStatusPanel {
  GtkBox parent_instance;
  SkTable *table;
  char *detail_text, *notice;
  char *announced; /* The status as last announced */
  guint deadline_source;

  GtkLabel *headline, *deadline, *detail, *footnote, *countdown;
  GtkProgressBar *countdown_bar;
  GtkWidget *button_box, *button_row;
  GtkWidget *buttons[G_N_ELEMENTS (buttons)];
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
  /* The countdown is left out until it is near, or it would be read at every move. */
  g_autofree char *summary = g_strdup_printf ("%s. %s %s", text->headline, text->detail->str,
                                              text->count_is_near ? text->countdown->str : "");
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
  sk_set_optional_text (self->countdown, text.countdown->str);
  gtk_widget_set_visible (GTK_WIDGET (self->countdown_bar), text.countdown->len > 0);
  gtk_progress_bar_set_fraction (self->countdown_bar, text.count_progress);
  sk_set_css_class (self, "count-is-near", text.count_is_near);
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
  return gtk_widget_get_visible (GTK_WIDGET (self->countdown));
}

GtkWidget *
sk_status_panel_get_button (SkStatusPanel *self, const char *name)
{
  gsize index = 0;

  while (!g_str_equal (buttons[index].action, name))
    index++;
  return self->buttons[index];
}

void
sk_status_panel_update_buttons (SkStatusPanel *self, GActionGroup *actions, GtkWidget *next_focus)
{
  /* A change in the panel's height moves its siblings' buttons too. */
  GtkWidget *area = gtk_widget_get_parent (GTK_WIDGET (self));
  gboolean any = FALSE, any_short = FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++) {
    gboolean applies = g_action_group_get_action_enabled (actions, buttons[i].action);

    if (!applies && gtk_widget_is_focus (self->buttons[i]))
      gtk_widget_grab_focus (next_focus);
    sk_set_visible_guarded (self->buttons[i], applies, area);
    any |= applies;
    any_short |= applies && buttons[i].style != LONG;
  }
  sk_set_visible_guarded (self->button_row, any_short, area);
  sk_set_visible_guarded (self->button_box, any, area);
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
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/Surakarta/play/status-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SkStatusPanel, headline);
  gtk_widget_class_bind_template_child (widget_class, SkStatusPanel, deadline);
  gtk_widget_class_bind_template_child (widget_class, SkStatusPanel, detail);
  gtk_widget_class_bind_template_child (widget_class, SkStatusPanel, footnote);
  gtk_widget_class_bind_template_child (widget_class, SkStatusPanel, countdown);
  gtk_widget_class_bind_template_child (widget_class, SkStatusPanel, countdown_bar);
  gtk_widget_class_bind_template_child (widget_class, SkStatusPanel, button_box);
  gtk_widget_class_bind_template_child (widget_class, SkStatusPanel, button_row);
}

static void
sk_status_panel_init (SkStatusPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++) {
    GtkWidget *box = buttons[i].style == LONG ? self->button_box : self->button_row;
    g_autofree char *action = g_strconcat ("game.", buttons[i].action, NULL);

    self->buttons[i] = g_object_new (GTK_TYPE_BUTTON, "label", _ (buttons[i].label), "action-name",
                                     action, "visible", FALSE, NULL);
    sk_set_css_class (self->buttons[i], "suggested-action", buttons[i].style == SUGGESTED);
    gtk_box_append (GTK_BOX (box), self->buttons[i]);
  }
  g_signal_connect_after (self, "map", G_CALLBACK (show_deadline), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (show_deadline), NULL);
}
