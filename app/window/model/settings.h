/* The window's settings. They are stored in a key file, which needs no session bus, and from which
 * surakarta-cli reads the language. */
#pragma once

#include <gio/gio.h>

/* Fails only when the schema was not installed. */
GSettings *sk_settings_new (GError **error);

/* Sets @name to the floating @value in the dictionary that is stored under @key. */
void sk_settings_set_entry (GSettings *settings, const char *key, const char *name,
                            GVariant *value);

/* Stores the @typed name under @key, unless it is invalid or built in. It may be blank. */
gboolean sk_settings_set_name (GSettings *settings, const char *key, const char *typed,
                               GError **error);

/* Whether the player has neither given a name nor been asked for one. */
gboolean sk_settings_wants_name (GSettings *settings);

/* The name to suggest for a game that is hosted elsewhere. It may be empty. */
char *sk_settings_suggest_guest_name (GSettings *settings);

/* Stores the name under which the player joins a game. The first one becomes the player's own. */
gboolean sk_settings_set_guest_name (GSettings *settings, const char *typed, GError **error);
