/* The archive as its one host writes it. */
#pragma once

#include "core/game/error.h"
#include "core/game/game-state.h"

typedef struct SkArchive SkArchive;

/* Takes the lock. If it cannot be hosted the archive has a fault, with which every write fails. */
SkArchive *sk_archive_open (const char *path);
SkArchive *sk_archive_ref (SkArchive *self);
void sk_archive_unref (SkArchive *self);

const GError *sk_archive_fault (SkArchive *self);

/* FALSE from a write that failed until one that works, and while the disk does not sync. */
gboolean sk_archive_is_storing (SkArchive *self);

/* Sees whether such a failure has ended. A disk that is only slow is given no more to do. */
void sk_archive_retry (SkArchive *self);

/* What whoever uses the archive at @path should be told of its place, or NULL. */
const char *sk_archive_caution (const char *path, SkLanguage language);

/* Whether writes work now. It writes one page. Like every write, it fails at once if another
 * program holds a lock, or if the archive has been moved or deleted. */
gboolean sk_archive_probe (SkArchive *self, GError **error);

/* A write survives a kill at once, and a power cut when it has been synced, which happens by itself
 * soon afterwards. Writes are numbered in their order. */
guint64 sk_archive_last_write (SkArchive *self);

/* Embed it, with @done and @data filled in and the rest zero. Cancel it before it is freed. */
typedef struct {
  void (*done) (gpointer data);
  gpointer data;
  guint64 write;
  GQueue *queue; /* NULL unless it is waiting */
  GList link;
} SkSyncWait;

/* Whether @write has been synced. If not, @wait is done from the main loop once it has. */
gboolean sk_archive_await_sync (SkArchive *self, guint64 write, SkSyncWait *wait);
void sk_sync_wait_cancel (SkSyncWait *wait);

/* Fails for as long as the disk refuses to sync. */
gboolean sk_archive_check_sync (SkArchive *self, GError **error);

/* Blocks until every write has been synced, or the disk has refused. */
void sk_archive_sync (SkArchive *self);

typedef enum {
  SK_SAVE_WHOLE,
  SK_SAVE_PROGRESS, /* Since the last save only moves, clocks or the count offer have changed */
} SkSave;

gboolean sk_archive_save (SkArchive *self, SkGameState *state, SkSave extent, GError **error);
gboolean sk_archive_set_deleted (SkArchive *self, const char *id, gboolean deleted, GError **error);

/* Gives each SkGameState an id, and stores all of them or none. */
gboolean sk_archive_add (SkArchive *self, GPtrArray *states, GError **error);

/* A new set of the numbers, as gint64, of the stored games that have changed since the last call.
 * The first call starts the watch, and gives NULL. */
GHashTable *sk_archive_take_changes (SkArchive *self);

/* Stores the text of an SkReviewSummary with a finished game. It is not part of the game's state,
 * and does not change its revision. */
gboolean sk_archive_set_review_summary (SkArchive *self, const char *id, const char *text,
                                        GError **error);

/* Games are numbered from 1 in the order in which they were first stored. */
gint64 sk_archive_last_number (SkArchive *self);

SkGameId sk_archive_new_id (SkArchive *self);

/* The place of game @id among those that have ended, from 1; 0 if it has not. With NULL, the last
 * place given. None is given twice. */
gint64 sk_archive_end_order (SkArchive *self, const char *id);

/* These work on an archive that is locked or read-only too. */
SkGameState *sk_archive_load (SkArchive *self, const char *id, GError **error);
SkGameState *sk_archive_load_by_token (SkArchive *self, const SkDigest *token, GError **error);

/* Every sound, unfinished game with a remote seat, oldest first. The caller owns the sheets. */
GPtrArray *sk_archive_load_running (SkArchive *self);

/* Checks @secret, which may be NULL, against the one that protects @name_key, if any does. */
gboolean sk_archive_check_secret (SkArchive *self, const char *name_key, const char *secret,
                                  GError **error);

/* Makes @secret the one that protects @name, unless it is NULL or the name has one. */
gboolean sk_archive_protect_name (SkArchive *self, const char *name, const char *secret,
                                  GError **error);
