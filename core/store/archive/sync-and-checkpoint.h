/* A thread that syncs the archive's log to disk, so that no commit waits for its sync. Commits made
 * during one sync share the next. It also checkpoints after every 4 MB of log, and only a write
 * made during a checkpoint waits. */
#pragma once

#include "core/store/archive/archive.h"

#define SK_CHECKPOINT_PAGES 1000

/* A commit does not sync, since the syncer does. The size limit is twice what the log reaches
 * between checkpoints, though a long read makes it larger for a while. */
#define SK_LOG_SETTINGS "PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 8388608;"

typedef struct SkSyncer SkSyncer;

/* The syncer follows the commits of @archive. Freeing it syncs the remaining writes first. */
SkSyncer *sk_syncer_new (SkArchive *archive, GError **error);
void sk_syncer_free (SkSyncer *self);

/* Whether the last sync failed, or the present one is taking too long. */
gboolean sk_syncer_is_stuck (SkSyncer *self);
