#pragma once

#include <gtk/gtk.h>

/* Has @trigger run @action anywhere in the window while @widget shows, but after a text field has
 * had its turn. @arguments may be NULL. */
void sk_add_key (gpointer widget, const char *trigger, const char *action, GVariant *arguments);
