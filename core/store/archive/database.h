/* Opens the archive's SQLite file safely, and turns SQLite's errors into SK_PLAY_ERROR. Private to
 * core/store. data/docs/storage.md describes the format. */
#pragma once

#include <sqlite3.h>

#include "core/game/error.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3, sqlite3_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3_stmt, sqlite3_finalize)

/* Creates or migrates the file. One that is damaged, newer or not an archive is left as it is. */
sqlite3 *sk_database_open (const char *path, GError **error);

/* A second connection to the file of @writer, for another thread. */
sqlite3 *sk_database_open_again (sqlite3 *writer, GError **error);

/* A read-only connection. It presents an older file's games in the current schema. */
sqlite3 *sk_database_open_to_read (const char *path, GError **error);

sqlite3_stmt *sk_database_prepare (sqlite3 *database, const char *sql, GError **error);

gboolean sk_database_execute (sqlite3 *database, const char *sql, GError **error);

/* Steps @statement, and returns whether it has a row. At the end, and on failure, it is reset. Only
 * @error shows which of the two happened. */
gboolean sk_database_next (sqlite3_stmt *statement, GError **error);

/* Copies @text; NULL and "" are bound as NULL. */
void sk_database_bind_text (sqlite3_stmt *statement, int parameter, const char *text);

/* Returns NULL for a NULL, and for text that is not UTF-8. */
const char *sk_database_text (sqlite3_stmt *statement, int column);

/* Sets the error for a system call that failed on one of the archive's files. */
gboolean sk_database_fail_with_errno (GError **error, int errno_value);

/* In deleted-games.c. Removes deleted games for good, which opening the file does. */
gboolean sk_database_purge (sqlite3 *database, GError **error);
