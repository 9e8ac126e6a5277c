#include "app/window/moves/step-buttons.h"

#include "app/window/text/wording.h"
#include "app/window/widgets/action-helpers.h"
#include "app/window/widgets/widget-utils.h"

/* The key is taken even at the ends of the game, or it would scroll the panel or move the focus. */
static gboolean
on_key (GtkWidget *box, GVariant *action, gpointer unused)
{
  if (sk_is_typing (box))
    return FALSE;
  gtk_widget_activate_action (box, g_variant_get_string (action, NULL), NULL);
  return TRUE;
}

static gboolean
on_arrow (GtkWidget *box, GVariant *action, gpointer unused)
{
  return !sk_board_view_has_keyboard (g_object_get_data (G_OBJECT (box), "board")) &&
         on_key (box, action, NULL);
}

GtkWidget *
sk_step_buttons_new (SkBoardView *board)
{
  const struct {
    const char *action, *icon, *label, *keys;
  } steps[] = {
    { "cursor.first", "go-first-symbolic", _ ("Starting Position"), "Home" },
    { "cursor.back", "go-previous-symbolic", _ ("Previous Move"), "Page_Up|<Alt>Left" },
    { "cursor.forward", "go-next-symbolic", _ ("Next Move"), "Page_Down|<Alt>Right" },
    { "cursor.latest", "go-last-symbolic", _ ("Latest Move"), "End" },
  };
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "hexpand", TRUE, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++) {
    GtkWidget *button =
        g_object_new (GTK_TYPE_BUTTON, "icon-name", steps[i].icon, "has-frame", FALSE,
                      "action-name", steps[i].action, "tooltip-text", steps[i].label, NULL);

    sk_set_spoken_name (button, steps[i].label);
    gtk_box_append (GTK_BOX (box), button);
    sk_add_key_callback (box, steps[i].keys, on_key, g_variant_new_string (steps[i].action));
  }
  g_object_set_data (G_OBJECT (box), "board", board);
  sk_add_key_callback (box, "Left|KP_Left", on_arrow, g_variant_new_string ("cursor.back"));
  sk_add_key_callback (box, "Right|KP_Right", on_arrow, g_variant_new_string ("cursor.forward"));
  return box;
}
