/* The buttons under the status are answers to it. Each is there only while its action is enabled,
 * and is made when it is first needed. */
#include "app/window/model/wording.h"
#include "app/window/play/play-view-private.h"
#include "app/window/widgets/widget-utils.h"

typedef enum {
  SHORT, /* These share the first row */
  SUGGESTED,
  LONG,
} Look;

/* In the order in which they are shown. */
static const struct {
  const char *action, *label;
  Look look;
} answers[] = {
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

/* NULL until it has been made. */
static GtkWidget *
button_at (SkPlayView *self, gsize index)
{
  return g_object_get_data (G_OBJECT (self->answers), answers[index].action);
}

static void
make_button (SkPlayView *self, gsize index)
{
  GtkBox *box = answers[index].look == LONG ? self->answers : self->short_answers;
  GtkWidget *before = box == self->answers ? GTK_WIDGET (self->short_answers) : NULL;
  g_autofree char *action = g_strconcat ("game.", answers[index].action, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ (answers[index].label),
                                    "action-name", action, "visible", FALSE, NULL);

  for (gsize i = 0; i < index; i++)
    if (button_at (self, i) != NULL &&
        gtk_widget_get_parent (button_at (self, i)) == GTK_WIDGET (box))
      before = button_at (self, i);
  sk_set_css_class (button, "suggested-action", answers[index].look == SUGGESTED);
  gtk_box_insert_child_after (box, button, before);
  g_object_set_data (G_OBJECT (self->answers), answers[index].action, button);
}

GtkWidget *
sk_status_buttons_get (SkPlayView *self, const char *name)
{
  gsize index = 0;

  while (!g_str_equal (answers[index].action, name))
    index++;
  if (button_at (self, index) == NULL)
    make_button (self, index);
  return button_at (self, index);
}

void
sk_status_buttons_update (SkPlayView *self)
{
  gboolean any = FALSE, any_short = FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (answers); i++) {
    gboolean applies = g_action_group_get_action_enabled (self->actions, answers[i].action);
    GtkWidget *button =
        applies ? sk_status_buttons_get (self, answers[i].action) : button_at (self, i);

    if (button == NULL)
      continue;
    if (!applies && gtk_widget_is_focus (button))
      gtk_widget_grab_focus (GTK_WIDGET (self->board));
    sk_play_view_reveal (self, button, applies);
    any |= applies;
    any_short |= applies && answers[i].look != LONG;
  }
  sk_play_view_reveal (self, GTK_WIDGET (self->short_answers), any_short);
  sk_play_view_reveal (self, GTK_WIDGET (self->answers), any);
}
