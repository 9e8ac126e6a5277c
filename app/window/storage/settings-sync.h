/* Synchronises in-memory settings with their key file. GLib's own key file backend overwrites a
 * file that it cannot parse, and waits for the disk on the main thread. */
#pragma once

#include <gio/gio.h>

/* Loads @settings and its children, watches the file, and saves each change. While the file has a
 * bad line, the other lines apply, nothing is written, and the problem is reported. A process calls
 * this once. */
void sk_settings_sync (GSettings *settings, const char *path);

/* Stops watching, and passes any unsaved change to the file writer. Call it at exit. */
void sk_settings_flush (void);
