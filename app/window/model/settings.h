/* The window's settings. They are stored in a key file, which needs no session bus, and from which
 * surakarta-cli reads the language. */
#pragma once

#include <adwaita.h>

/* Fails only when the schema was not installed. */
GSettings *sk_settings_new (GError **error);

/* Sets @name to the floating @value in the dictionary that is stored under @key. */
void sk_settings_set_entry (GSettings *settings, const char *key, const char *name,
                            GVariant *value);

/* Binds @row to @key, and returns the control. A combo row's items must be the key's choices, or
 * the numbers of its range, in order. Any other row gets a switch or a spin button. */
gpointer sk_settings_bind_row (GSettings *settings, const char *key, AdwActionRow *row);

/* Makes a row that is bound to @key. It is a combo row if there are @choices, which end in NULL. */
GtkWidget *sk_settings_row_new (GSettings *settings, const char *key, const char *title,
                                const char *subtitle, const char *const *choices);
