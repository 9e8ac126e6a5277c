/* Writes an archive's games as records. */
#pragma once

#include <gio/gio.h>

#include "core/base/language.h"

#define SK_EXPORT_ERROR (sk_export_error_quark ())
GQuark sk_export_error_quark (void);

typedef enum {
  SK_EXPORT_ERROR_INCOMPLETE, /* Every readable game was written; the message counts the others */
} SkExportError;

/* Writes every game that was played to @stream, oldest first, and leaves the stream open. Reviews
 * become comments in @language. It blocks, but holds no lock on the archive while it writes.
 * Returns the number of games; or -1 with an SK_PLAY_ERROR, the stream's error, or an
 * SK_EXPORT_ERROR in @language. */
gssize sk_export (const char *path, GOutputStream *stream, SkLanguage language, GError **error);
