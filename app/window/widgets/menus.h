/* The menus of menus.ui: "main_menu", "study_menu" and "move_menu". */
#pragma once

#include <gtk/gtk.h>

GMenuModel *sk_menu_new (const char *name);

/* Gives @button that menu when it is first opened. @name is a static string. */
void sk_menu_attach (GtkMenuButton *button, const char *name);
