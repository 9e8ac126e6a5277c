/* Rows with a switch, a spin button or a list, each bound to a setting. */
#pragma once

#include <adwaita.h>

/* Binds @row to @key, and returns the control. A combo row's items must be the key's choices, or
 * the numbers of its range, in order. Any other row gets a switch or a spin button. */
gpointer sk_settings_bind_row (GSettings *settings, const char *key, AdwActionRow *row);

/* Makes a row that is bound to @key. It is a combo row if there are @choices, which end in NULL. */
GtkWidget *sk_settings_row_new (GSettings *settings, const char *key, const char *title,
                                const char *subtitle, const char *const *choices);
