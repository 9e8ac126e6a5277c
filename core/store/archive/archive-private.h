/* The writer's connection, shared by the files that each read and write one SQL table. */
#pragma once

#include <sys/types.h>

#include "core/store/archive/archive.h"
#include "core/store/archive/database.h"
#include "core/store/archive/sync-and-checkpoint.h"

struct SkArchive {
  int lock;
  GError *fault;
  gboolean failing;
  sqlite3 *database;      /* NULL if it cannot even be read */
  SkSyncer *syncer;       /* NULL if it cannot be hosted */
  GRecMutex write_lock;   /* Held for each checkpoint, statement and transaction */
  ino_t log;              /* The inode of its write-ahead log */
  GHashTable *statements; /* By their SQL */
  char *save_sql[2];      /* By SkSave */
  GHashTable *changes;    /* NULL until sk_archive_take_changes () */
};

/* Creates a missing file with private permissions, and reports why a file cannot be written. */
gboolean sk_archive_create_file (const char *path, GError **error);
gboolean sk_archive_take_lock (SkArchive *self, const char *path, GError **error);

/* The inode of the file that is now at the log's path, or 0. */
ino_t sk_archive_log_inode (SkArchive *self);

gboolean sk_archive_check_not_moved (SkArchive *self, GError **error);

/* A cached statement for @sql, with @first bound to its first parameter if it has one. Step it to
 * its end, or reset it. */
sqlite3_stmt *sk_archive_prepare (SkArchive *self, const char *sql, const char *first,
                                  GError **error);

/* The same, moved to its first row. Reset it after use. No row is SK_PLAY_ERROR_NO_SUCH_GAME. */
sqlite3_stmt *sk_archive_find (SkArchive *self, const char *sql, const char *key, GError **error);

/* The same, but it returns the first column of every row. */
GStrv sk_archive_list (SkArchive *self, const char *sql, const char *key, GError **error);

/* Runs @sql, a write. @types has a letter for each parameter that follows it, as in a GVariant: "s"
 * for a string, "i" for an int and "x" for a gint64. */
gboolean sk_archive_execute (SkArchive *self, GError **error, const char *sql, const char *types,
                             ...);

/* The same in two steps, for a caller that binds the parameters. The first fails if the write would
 * be lost. */
sqlite3_stmt *sk_archive_prepare_write (SkArchive *self, const char *sql, GError **error);
gboolean sk_archive_write (SkArchive *self, sqlite3_stmt *statement, GError **error);

/* A transaction. The second commits it if @keep is set, and returns whether it did. */
gboolean sk_archive_begin (SkArchive *self, GError **error);
gboolean sk_archive_end (SkArchive *self, gboolean keep, GError **error);

/* Writes the remarks that are not yet stored. */
gboolean sk_archive_save_remarks (SkArchive *self, const SkGameState *state, GError **error);

/* Reads the first @count remarks into @state, which must have its id and its moves. A damaged
 * remark loses the later ones, but never the game. */
void sk_database_load_remarks (sqlite3 *database, SkGameState *state, int count);
