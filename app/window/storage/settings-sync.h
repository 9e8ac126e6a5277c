/* Keeps settings, which live in memory, in step with their key file. GLib's own key file backend
 * writes over a file that it cannot parse, and waits for the disk on the main thread. */
#pragma once

#include <gio/gio.h>

/* Loads @settings and its children, follows the file, and saves each change. While a line of the
 * file cannot be read, the others count, the file is left alone, and the store reports why. */
void sk_settings_sync (GSettings *settings, const char *path);

/* Hands any change that is still waiting to the store. */
void sk_settings_flush (GSettings *settings);
