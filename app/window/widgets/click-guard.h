#pragma once

#include <gtk/gtk.h>

/* Makes @widget deaf to the pointer for a moment. Call it when its buttons have changed: the second
 * half of a double tap, or a tap already on its way, was meant for what was there before. */
void sk_guard_clicks (gpointer widget);
