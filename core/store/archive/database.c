#include "core/store/archive/database.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "core/store/archive/schema.h"
#include "core/store/archive/sync-and-checkpoint.h"

#define APPLICATION_ID 0x53726b74 /* "Srkt" */

/* Checking a file of up to this many pages at start-up takes no noticeable time. Damage in a larger
 * one is found when it is reached. */
#define MAX_CHECKED_PAGES 1000

static SkPlayError
code_of_errno (int value)
{
  if (value == ENOSPC || value == EDQUOT || value == EFBIG)
    return SK_PLAY_ERROR_FULL;
  if (value == EROFS || value == EACCES || value == EPERM)
    return SK_PLAY_ERROR_READ_ONLY;
  return SK_PLAY_ERROR_STORAGE;
}

gboolean
sk_database_fail_with_errno (GError **error, int errno_value)
{
  return sk_play_fail (error, code_of_errno (errno_value), g_strerror (errno_value));
}

/* Whether the file starts with a tag, a first move or a championship's heading. */
static gboolean
looks_like_record (const char *path)
{
  char head[256] = "";
  FILE *file = fopen (path, "rbe");

  if (file == NULL)
    return FALSE;
  head[fread (head, 1, sizeof head - 1, file)] = '\0';
  fclose (file);
  return g_regex_match_simple ("^(\xef\xbb\xbf)?\\s*(\\[\\w+\\s*\"|1\\.\\s*[a-h]\\d|#\\d)", head,
                               G_REGEX_RAW, 0);
}

static gboolean
fail (sqlite3 *database, GError **error)
{
  /* SQLite does not keep the errno of a failed commit. */
  int system_error = sqlite3_extended_errcode (database) == SQLITE_IOERR_WRITE
                         ? errno
                         : sqlite3_system_errno (database);
  const char *cause = sqlite3_errmsg (database);

  if (sqlite3_errcode (database) == SQLITE_NOTADB &&
      looks_like_record (sqlite3_db_filename (database, "main")))
    return sk_play_fail (error, SK_PLAY_ERROR_IS_RECORD, NULL);
  switch (sqlite3_errcode (database)) {
  case SQLITE_CORRUPT:
  case SQLITE_NOTADB:
  case SQLITE_ERROR: /* The schema is not what its version says */
    return sk_play_fail (error, SK_PLAY_ERROR_DAMAGED, cause);
  case SQLITE_READONLY:
    return sk_play_fail (error, SK_PLAY_ERROR_READ_ONLY, cause);
  case SQLITE_FULL:
    return sk_play_fail (error, SK_PLAY_ERROR_FULL, cause);
  case SQLITE_BUSY:
    return sk_play_fail (error, SK_PLAY_ERROR_LOCKED, cause);
  default:
    return sk_play_fail (error, code_of_errno (system_error), cause);
  }
}

sqlite3_stmt *
sk_database_prepare (sqlite3 *database, const char *sql, GError **error)
{
  sqlite3_stmt *statement;

  if (sqlite3_prepare_v2 (database, sql, -1, &statement, NULL) != SQLITE_OK)
    fail (database, error);
  return statement;
}

gboolean
sk_database_next (sqlite3_stmt *statement, GError **error)
{
  int status = sqlite3_step (statement);

  if (status == SQLITE_ROW)
    return TRUE;
  if (status != SQLITE_DONE)
    fail (sqlite3_db_handle (statement), error);
  sqlite3_reset (statement);
  return FALSE;
}

void
sk_database_bind_text (sqlite3_stmt *statement, int parameter, const char *text)
{
  sqlite3_bind_text (statement, parameter, text && *text ? text : NULL, -1, SQLITE_TRANSIENT);
}

const char *
sk_database_text (sqlite3_stmt *statement, int column)
{
  const char *text = (const char *) sqlite3_column_text (statement, column);

  return text && g_utf8_validate (text, -1, NULL) ? text : NULL;
}

gboolean
sk_database_execute (sqlite3 *database, const char *sql, GError **error)
{
  return sqlite3_exec (database, sql, NULL, NULL, NULL) == SQLITE_OK || fail (database, error);
}

static gboolean
select_int (sqlite3 *database, const char *sql, int *value, GError **error)
{
  g_autoptr (sqlite3_stmt) statement = sk_database_prepare (database, sql, error);

  if (statement == NULL)
    return FALSE;
  if (sqlite3_step (statement) != SQLITE_ROW)
    return fail (database, error);
  *value = sqlite3_column_int (statement, 0);
  return TRUE;
}

/* An empty file has version 0. */
static gboolean
read_version (sqlite3 *database, int *version, GError **error)
{
  int application = 0, objects = 0;

  if (!select_int (database, "PRAGMA user_version", version, error) ||
      !select_int (database, "PRAGMA application_id", &application, error) ||
      !select_int (database, "SELECT count(*) FROM sqlite_schema", &objects, error))
    return FALSE;
  if (*version > SK_SCHEMA_VERSION)
    return sk_play_fail (error, SK_PLAY_ERROR_NEWER, NULL);
  if (*version > 0 ? application != APPLICATION_ID : *version < 0 || objects > 0)
    return sk_play_fail (error, SK_PLAY_ERROR_DAMAGED, "another program's database");
  return TRUE;
}

static gboolean
check_pages (sqlite3 *database, GError **error)
{
  int pages = 0, sound = TRUE;

  if (!select_int (database, "PRAGMA page_count", &pages, error) ||
      (pages <= MAX_CHECKED_PAGES &&
       !select_int (database, "SELECT quick_check = 'ok' FROM pragma_quick_check", &sound, error)))
    return FALSE;
  return sound || sk_play_fail (error, SK_PLAY_ERROR_DAMAGED, "quick_check");
}

/* After a failure the caller closes the database, which rolls the transaction back. */
static gboolean
migrate (sqlite3 *database, int version, GError **error)
{
  g_autofree char *upgrade = sk_schema_upgrade (database, version);
  g_autofree char *script = g_strdup_printf (
      "BEGIN IMMEDIATE; %s PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT;", upgrade,
      APPLICATION_ID, SK_SCHEMA_VERSION);

  return version == SK_SCHEMA_VERSION || sk_database_execute (database, script, error);
}

static sqlite3 *
open_file (const char *path, const char *options, int flags, GError **error)
{
  /* In a URI, no file name has a special meaning, as ":memory:" otherwise would. */
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *escaped = g_uri_escape_string (absolute, "/", FALSE);
  g_autofree char *uri = g_strconcat ("file://", escaped, options, NULL);
  g_autoptr (sqlite3) database = NULL;

  if (sqlite3_open_v2 (uri, &database, flags | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, NULL) !=
      SQLITE_OK) {
    fail (database, error);
    return NULL;
  }
  return g_steal_pointer (&database);
}

sqlite3 *
sk_database_open (const char *path, GError **error)
{
  g_autoptr (sqlite3) database = open_file (path, "", SQLITE_OPEN_READWRITE, error);
  int version = 0;

  if (database == NULL)
    return NULL;

  /* Otherwise even closing would write to a file that has a log beside it. */
  sqlite3_db_config (database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, TRUE, NULL);
  sqlite3_busy_timeout (database, 50);
  if (!read_version (database, &version, error) || !check_pages (database, error) ||
      !sk_database_execute (
          database, "PRAGMA journal_mode = WAL; PRAGMA temp_store = MEMORY;" SK_LOG_SETTINGS,
          error) ||
      !migrate (database, version, error) || !sk_database_purge (database, error))
    return NULL;
  /* From here on, waiting for another program's lock would stall every game. */
  sqlite3_busy_timeout (database, 0);
  sqlite3_db_config (database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, FALSE, NULL);
  return g_steal_pointer (&database);
}

sqlite3 *
sk_database_open_again (sqlite3 *writer, GError **error)
{
  g_autoptr (sqlite3) database =
      open_file (sqlite3_db_filename (writer, "main"), "", SQLITE_OPEN_READWRITE, error);

  if (database == NULL)
    return NULL;
  sqlite3_db_config (database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, TRUE, NULL);
  sqlite3_wal_autocheckpoint (database, 0);
  /* Reading opens the log. */
  if (!sk_database_execute (database, SK_LOG_SETTINGS "PRAGMA user_version", error))
    return NULL;
  return g_steal_pointer (&database);
}

/* A reader must create files beside the database, unless it is opened as immutable. That is safe
 * only if nobody can be writing it. */
static gboolean
is_immutable (const char *path)
{
  g_autofree char *log = g_strconcat (path, "-wal", NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  return access (folder, W_OK) != 0 && !g_file_test (log, G_FILE_TEST_EXISTS);
}

sqlite3 *
sk_database_open_to_read (const char *path, GError **error)
{
  g_autoptr (sqlite3) database = NULL;
  g_autofree char *view = NULL;
  int version = 0;

  if (path == NULL || !g_file_test (path, G_FILE_TEST_EXISTS)) {
    sk_play_fail (error, SK_PLAY_ERROR_NO_ARCHIVE, NULL);
    return NULL;
  }
  database =
      open_file (path, is_immutable (path) ? "?immutable=1" : "", SQLITE_OPEN_READONLY, error);
  if (database == NULL)
    return NULL;
  sqlite3_busy_timeout (database, 2000);
  /* This lets SQLite read what is left of a truncated file. */
  sqlite3_db_config (database, SQLITE_DBCONFIG_WRITABLE_SCHEMA, TRUE, NULL);
  if (!read_version (database, &version, error))
    return NULL;
  if (version == 0) {
    sk_play_fail (error, SK_PLAY_ERROR_NO_ARCHIVE, NULL);
    return NULL;
  }
  view = sk_schema_upgraded_view (database, version);
  if (version < SK_SCHEMA_VERSION && !sk_database_execute (database, view, error))
    return NULL;
  return g_steal_pointer (&database);
}
