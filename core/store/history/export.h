/* Writes an archive's games as records. */
#pragma once

#include <gio/gio.h>

#include "core/base/language.h"

/* Writes every game that was played to @stream, oldest first, and leaves the stream open. Stored
 * reviews become comments in @language only @with_reviews. It blocks, but holds no lock on the
 * archive while it writes. Returns the number of games, or -1 with an SK_PLAY_ERROR or the stream's
 * error. After G_IO_ERROR_PARTIAL_INPUT every readable game was written, and the message counts the
 * others. */
gssize sk_export (const char *path, GOutputStream *stream, SkLanguage language,
                  gboolean with_reviews, GError **error);
