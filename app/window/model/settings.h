/* The window's settings. They are stored in a key file, which needs no session bus, and from which
 * surakarta-cli reads the language. */
#pragma once

#include <gio/gio.h>

/* Fails only when the schema was not installed. */
GSettings *sk_settings_new (GError **error);

/* Sets @name to the floating @value in the dictionary that is stored under @key. */
void sk_settings_set_entry (GSettings *settings, const char *key, const char *name,
                            GVariant *value);
