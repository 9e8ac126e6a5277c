#include "app/window/main-menu.h"

#include "app/window/text/wording.h"

/* GTK 4.8 leaves the focus in a menu that was closed from a submenu, and no key then works. */
static void
on_menu_hidden (GtkWidget *menu, GtkWidget *button)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (menu));

  if (focus != NULL && gtk_widget_is_ancestor (focus, menu))
    gtk_widget_grab_focus (button);
}

static void
fill_menu (GtkMenuButton *button, gpointer unused)
{
  g_autoptr (GtkBuilder) builder = NULL;

  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;
  builder = gtk_builder_new_from_resource ("/games/surakarta/Surakarta/main-menu.ui");
  for (int i = 0; i < SK_N_LANGUAGES; i++) {
    g_autofree char *action = g_strconcat ("app.language::", sk_language_in_menu (i)->code, NULL);

    g_menu_append (G_MENU (gtk_builder_get_object (builder, "language_menu")),
                   sk_language_in_menu (i)->name, action);
  }
  gtk_menu_button_set_menu_model (button,
                                  G_MENU_MODEL (gtk_builder_get_object (builder, "main_menu")));
  g_signal_connect_after (gtk_menu_button_get_popover (button), "hide", G_CALLBACK (on_menu_hidden),
                          button);
}

void
sk_main_menu_attach (GtkMenuButton *button)
{
  gtk_menu_button_set_create_popup_func (button, fill_menu, NULL, NULL);
}
