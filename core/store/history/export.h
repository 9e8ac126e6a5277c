/* A whole archive as records. */
#pragma once

#include <gio/gio.h>

#include "core/base/language.h"

#define SK_EXPORT_ERROR (sk_export_error_quark ())
GQuark sk_export_error_quark (void);

typedef enum {
  SK_EXPORT_ERROR_INCOMPLETE, /* Every readable game was written; the message counts the others */
} SkExportError;

/* Writes the record of every game that was played to @stream, oldest first, and leaves it open.
 * Reviews become comments in @language. It blocks, but however slow the stream, holds nothing of
 * the archive meanwhile. The answer is how many games; or -1 with an SK_PLAY_ERROR, the stream's
 * error, or an SK_EXPORT_ERROR in @language. */
gssize sk_export (const char *path, GOutputStream *stream, SkLanguage language,
                  GCancellable *cancellable, GError **error);
