/* The host's connection, for the files of the archive that read and write a table. */
#pragma once

#include <sys/types.h>

#include "core/store/archive/archive.h"
#include "core/store/archive/database.h"
#include "core/store/archive/syncer.h"

struct SkArchive {
  int lock;
  GError *fault;
  gboolean failing;
  sqlite3 *database;      /* NULL if it cannot even be read */
  SkSyncer *syncer;       /* NULL if it cannot be hosted */
  ino_t log;              /* The write-ahead log that it writes */
  GHashTable *statements; /* By their SQL */
  char *save_sql[2];      /* By SkSave */
  GHashTable *changes;    /* NULL until somebody asks */
};

/* The archive's own statement for @sql, with @first bound to its first parameter if it has any.
 * Step it to its end, or reset it. */
sqlite3_stmt *sk_archive_prepare (SkArchive *self, const char *sql, const char *first,
                                  GError **error);

/* Its first row for @key, to be reset after use. Finding none is SK_PLAY_ERROR_NO_SUCH_GAME. */
sqlite3_stmt *sk_archive_find (SkArchive *self, const char *sql, const char *key, GError **error);

/* As sk_archive_prepare (), unless what it wrote would not be kept. The second runs it, and
 * for a NULL @statement fails and leaves @error as it is. */
sqlite3_stmt *sk_archive_prepare_write (SkArchive *self, const char *sql, const char *first,
                                        GError **error);
gboolean sk_archive_write (SkArchive *self, sqlite3_stmt *statement, GError **error);

/* The writes between these two are kept, all or none. The end says whether they were. */
gboolean sk_archive_begin (SkArchive *self, GError **error);
gboolean sk_archive_end (SkArchive *self, gboolean keep, GError **error);

/* Writes the remarks that are not yet stored. */
gboolean sk_archive_save_remarks (SkArchive *self, const SkGameState *state, GError **error);

/* Reads the first @count remarks into @state, which must have its id and its moves. A damaged
 * remark loses the later ones, but never the game. */
void sk_database_load_remarks (sqlite3 *database, SkGameState *state, int count);
