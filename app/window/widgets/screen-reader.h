/* Announcements for screen readers, and workarounds for older versions of GTK. */
#pragma once

#include <gtk/gtk.h>

/* Makes a screen reader speak @message, wherever the focus is in the window of @widget. */
void sk_announce (GtkWidget *widget, const char *message);

/* Keeps the names of GTK's classes, such as "GtkImage", out of what a screen reader says, and names
 * a button with an icon by its tooltip, as later GTKs do. Call it once, before any widget is shown.
 */
void sk_fix_spoken_names (void);
