/* Adds a collection's games to an archive, leaving out those that it already has. The games go in
 * small batches: a worker reads each batch, and the main thread, the only writer, stores it. */
#pragma once

#include "core/store/archive/archive.h"
#include "core/store/import/collection.h"

typedef struct SkImport SkImport;

typedef struct {
  guint added;
  guint known; /* Left out, because the archive already had them */
} SkImportCounts;

/* @path is the archive's. */
SkImport *sk_import_new (SkCollection *collection, const char *path);
void sk_import_free (SkImport *self);

/* This blocks. It returns FALSE on failure, and when no game is left. */
gboolean sk_import_read_batch (SkImport *self, GCancellable *cancellable, GError **error);

/* Stores the batch that was just read, if there is one, and updates @counts. */
gboolean sk_import_store_batch (SkImport *self, SkArchive *archive, SkImportCounts *counts,
                                GError **error);

/* The id of @record's game in the archive at @path, or NULL. This blocks. */
char *sk_import_find_game (const char *path, const SkRecord *record);

/* Whether @state was imported from @record, or would be saved as exactly that. */
gboolean sk_import_is_redundant (const SkGameState *state, const SkRecord *record);
