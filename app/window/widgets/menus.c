#include "app/window/widgets/menus.h"

#include "app/window/text/wording.h"

/* GTK 4.8 leaves the focus in a menu that was closed from a submenu, and no key then works. */
static void
on_menu_hidden (GtkWidget *menu, GtkWidget *button)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (menu));

  if (focus != NULL && gtk_widget_is_ancestor (focus, menu))
    gtk_widget_grab_focus (button);
}

static gpointer
menu_named (GtkBuilder *builder, const char *name)
{
  return gtk_builder_get_object (builder, name);
}

GMenuModel *
sk_menu_new (const char *name)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/games/surakarta/Surakarta/widgets/menus.ui");

  for (int i = 0; i < SK_N_LANGUAGES; i++) {
    g_autofree char *action = g_strconcat ("app.language::", sk_language_in_menu (i)->code, NULL);

    g_menu_append (menu_named (builder, "languages"), sk_language_in_menu (i)->name, action);
  }
  /* GtkBuilder cannot put one menu in two places. */
  g_menu_append_section (menu_named (builder, "copying"), _ ("Picture of the Board"),
                         menu_named (builder, "pictures"));
  g_menu_append_submenu (menu_named (builder, "position"), _ ("P_icture of the Board"),
                         menu_named (builder, "pictures"));
  return g_object_ref (menu_named (builder, name));
}

static void
fill_menu (GtkMenuButton *button, gpointer name)
{
  g_autoptr (GMenuModel) menu = NULL;

  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;
  menu = sk_menu_new (name);
  gtk_menu_button_set_menu_model (button, menu);
  g_signal_connect_after (gtk_menu_button_get_popover (button), "hide", G_CALLBACK (on_menu_hidden),
                          button);
}

void
sk_menu_attach (GtkMenuButton *button, const char *name)
{
  gtk_menu_button_set_create_popup_func (button, fill_menu, (gpointer) name, NULL);
}
