/* The Keyboard Shortcuts window. GtkShortcutsWindow would not fit a narrow screen. */
#pragma once

#include <gtk/gtk.h>

void sk_show_shortcuts (GtkWindow *parent);
