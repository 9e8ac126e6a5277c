/* A thread that syncs the archive's log to disk, so that no commit waits for its sync. Commits made
 * during one sync share the next. It also checkpoints after every 4 MB of log, and only a write
 * made during a checkpoint waits. Private to the archive; archive.h has its public functions. */
#pragma once

#include "core/store/archive/database.h"

typedef struct SkSyncer SkSyncer;

/* Follows the commits of @writer, which holds @write_lock for each statement and each transaction.
 * Both must outlive the syncer. */
SkSyncer *sk_syncer_new (sqlite3 *writer, GRecMutex *write_lock, GError **error);

/* Syncs the remaining writes first. */
void sk_syncer_free (SkSyncer *self);

/* Whether the last sync failed, or the present one is taking too long. */
gboolean sk_syncer_is_stuck (SkSyncer *self);
