/* The main menu. Its items are in main-menu.ui, but for the languages. */
#pragma once

#include <gtk/gtk.h>

/* Builds the menu when @button is first pressed. */
void sk_main_menu_attach (GtkMenuButton *button);
