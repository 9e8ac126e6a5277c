/* Ignores clicks on buttons that have only just changed. */
#pragma once

#include <gtk/gtk.h>

/* Makes @widget ignore the pointer for a moment. Call it when its buttons have changed: the second
 * half of a double tap, or a tap that is already queued, was meant for the old ones. */
void sk_guard_clicks (gpointer widget);

/* Shows or hides @widget. If that moves buttons on the screen, it guards @area, which holds them.
 */
void sk_set_visible_guarded (GtkWidget *widget, gboolean visible, GtkWidget *area);
