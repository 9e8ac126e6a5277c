#pragma once

#include <gtk/gtk.h>

/* Has a screen reader speak @message, wherever the focus is in the window of @widget. */
void sk_announce (GtkWidget *widget, const char *message);
