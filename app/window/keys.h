/* Keys that work anywhere in the window while @widget shows, after a text field has had its turn.
 */
#pragma once

#include <gtk/gtk.h>

void sk_add_key (gpointer widget, const char *trigger, const char *action, GVariant *arguments);

/* Takes @action. */
void sk_add_key_action (gpointer widget, const char *trigger, GtkShortcutAction *action,
                        GVariant *arguments);
