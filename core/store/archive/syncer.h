/* A thread that syncs the archive's log to disk, so that no commit waits for its sync. Commits that
 * are made during one sync share the next. It also does a checkpoint for every 4 MB of log, and
 * only a write that comes during one of those waits. Private to the archive, whose header describes
 * the numbers of writes and the waits. */
#pragma once

#include "core/store/archive/database.h"

typedef struct SkSyncer SkSyncer;

/* Follows the commits of @writer, which must outlast it. */
SkSyncer *sk_syncer_new (sqlite3 *writer, GError **error);

/* Syncs what is left. */
void sk_syncer_free (SkSyncer *self);

/* The writer holds this lock for each statement and each transaction. It is recursive. */
void sk_syncer_lock (SkSyncer *self);
void sk_syncer_unlock (SkSyncer *self);

/* Whether the last sync failed, or the present one is taking too long. */
gboolean sk_syncer_is_stuck (SkSyncer *self);
