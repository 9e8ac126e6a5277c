#include "app/window/play/status-buttons.h"

#include "app/window/text/wording.h"
#include "app/window/widgets/click-guard.h"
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

struct _SkStatusButtons {
  GtkBox parent_instance;
  GtkWidget *row;
  GtkWidget *buttons[G_N_ELEMENTS (buttons)];
};

G_DEFINE_FINAL_TYPE (SkStatusButtons, sk_status_buttons, GTK_TYPE_BOX)

GtkWidget *
sk_status_buttons_get (SkStatusButtons *self, const char *name)
{
  gsize index = 0;

  while (!g_str_equal (buttons[index].action, name))
    index++;
  return self->buttons[index];
}

void
sk_status_buttons_update (SkStatusButtons *self, GActionGroup *actions, GtkWidget *next_focus,
                          GtkWidget *area)
{
  gboolean any = FALSE, any_short = FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++) {
    gboolean applies = g_action_group_get_action_enabled (actions, buttons[i].action);

    if (!applies && gtk_widget_is_focus (self->buttons[i]))
      gtk_widget_grab_focus (next_focus);
    sk_set_visible_guarded (self->buttons[i], applies, area);
    any |= applies;
    any_short |= applies && buttons[i].style != LONG;
  }
  sk_set_visible_guarded (self->row, any_short, area);
  sk_set_visible_guarded (GTK_WIDGET (self), any, area);
}

static void
sk_status_buttons_class_init (SkStatusButtonsClass *klass)
{
}

static void
sk_status_buttons_init (SkStatusButtons *self)
{
  self->row = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append (GTK_BOX (self), self->row);
  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++) {
    GtkWidget *box = buttons[i].style == LONG ? GTK_WIDGET (self) : self->row;
    g_autofree char *action = g_strconcat ("game.", buttons[i].action, NULL);

    self->buttons[i] = g_object_new (GTK_TYPE_BUTTON, "label", _ (buttons[i].label), "action-name",
                                     action, "visible", FALSE, NULL);
    sk_set_css_class (self->buttons[i], "suggested-action", buttons[i].style == SUGGESTED);
    gtk_box_append (GTK_BOX (box), self->buttons[i]);
  }
}
