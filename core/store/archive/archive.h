/* Writes the archive, an SQLite file that holds the games. One process at a time hosts it. */
#pragma once

#include "core/game/error.h"
#include "core/game/game-state.h"

typedef struct SkArchive SkArchive;

/* Takes the lock. If the archive cannot be hosted, it has a fault, and every write fails with that
 * error. */
SkArchive *sk_archive_open (const char *path);
SkArchive *sk_archive_ref (SkArchive *self);
void sk_archive_unref (SkArchive *self);

const GError *sk_archive_fault (SkArchive *self);

/* FALSE after a failed write until one succeeds, and while a sync has failed or is too slow. */
gboolean sk_archive_is_storing (SkArchive *self);

/* Checks whether such a failure has ended. It writes nothing if the disk is only slow. */
void sk_archive_retry (SkArchive *self);

/* A warning for the user about the location of the archive at @path, or NULL. */
const char *sk_archive_caution (const char *path, SkLanguage language);

/* Writes one page to find out whether writes work. Like every write, it fails at once if another
 * program holds a lock, or if the archive has been moved or deleted. */
gboolean sk_archive_probe (SkArchive *self, GError **error);

/* The number of the latest write. A write survives a kill at once, and survives a power cut once it
 * has been synced, which a thread does soon afterwards. */
guint64 sk_archive_last_write (SkArchive *archive);

/* Set @done and @data, and leave the rest zero. Cancel it before it is freed. */
typedef struct {
  void (*done) (gpointer data);
  gpointer data;
  guint64 write;
  GQueue *queue; /* NULL unless it is waiting */
  GList link;
} SkSyncWait;

/* Whether @write has been synced. If not, the main loop calls @wait's done () once it has. */
gboolean sk_archive_await_sync (SkArchive *archive, guint64 write, SkSyncWait *wait);
void sk_sync_wait_cancel (SkSyncWait *wait);

/* Fails from a failed sync until one succeeds. */
gboolean sk_archive_check_sync (SkArchive *archive, GError **error);

/* Blocks until every write has been synced, or a sync has failed. */
void sk_archive_sync (SkArchive *archive);

typedef enum {
  SK_SAVE_WHOLE,
  SK_SAVE_PROGRESS, /* Since the last save only moves, clocks or the count offer have changed */
} SkSave;

gboolean sk_archive_save (SkArchive *self, SkGameState *state, SkSave extent, GError **error);
gboolean sk_archive_set_deleted (SkArchive *self, const char *id, gboolean deleted, GError **error);

/* What to remove, and what its key is. */
typedef enum {
  SK_REMOVE_GAME,    /* An id */
  SK_REMOVE_CONTEST, /* An id. Its games go too. */
  SK_REMOVE_PLAYER,  /* A name's key. Its games outside contests go, and its secret. */
} SkRemoval;

/* Returns the ids of the games that it has deleted. If there was nothing to remove it fails with
 * SK_PLAY_ERROR_NO_SUCH_GAME. */
GStrv sk_archive_remove (SkArchive *self, SkRemoval what, const char *key, GError **error);

/* Gives each SkGameState an id, and stores all of them or none. */
gboolean sk_archive_add (SkArchive *self, GPtrArray *states, GError **error);

/* Returns a new set of the numbers (gint64) of the games that were updated since the last call. The
 * first call starts the recording, and returns NULL. */
GHashTable *sk_archive_take_changes (SkArchive *self);

/* Stores the text of an SkReviewSummary with a finished game. It is not part of the game's state,
 * and does not change its revision. */
gboolean sk_archive_set_review_summary (SkArchive *self, const char *id, const char *text,
                                        GError **error);

/* Games are numbered from 1 in the order in which they were first stored. */
gint64 sk_archive_last_number (SkArchive *self);

SkGameId sk_archive_new_id (SkArchive *self);

/* The position of game @id in the order of endings, from 1, or 0 if it has not ended. With a NULL
 * @id, the last position used. A position is never reused. */
gint64 sk_archive_end_order (SkArchive *self, const char *id);

/* These work on an archive that is locked or read-only too. */
SkGameState *sk_archive_load (SkArchive *self, const char *id, GError **error);
SkGameState *sk_archive_load_by_token (SkArchive *self, const SkDigest *token, GError **error);

/* Every undamaged, unfinished game with a remote seat, oldest first, but for guests' games that
 * have not changed for SK_IDLE_SECONDS. The caller owns the states. */
GPtrArray *sk_archive_load_running (SkArchive *self);

/* The ids of those idle games, or NULL. */
GStrv sk_archive_list_idle (SkArchive *self);

/* Checks @secret, which may be NULL, against the one that protects @name_key, if any does. */
gboolean sk_archive_check_secret (SkArchive *self, const char *name_key, const char *secret,
                                  GError **error);

/* Protects @name with @secret, unless @secret is NULL or the name is already protected. */
gboolean sk_archive_protect_name (SkArchive *self, const char *name, const char *secret,
                                  GError **error);
