/* Ignores clicks on buttons that have only just changed. */
#pragma once

#include <gtk/gtk.h>

/* Makes @widget ignore the pointer for a moment. Call it when its buttons have changed: the second
 * half of a double tap, or a tap that is already queued, was meant for the old ones. */
void sk_guard_clicks (gpointer widget);
