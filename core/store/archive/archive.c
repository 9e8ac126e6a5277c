/* Opens and closes the archive, and runs the statements and transactions that write it. */
#include "core/store/archive/archive-private.h"

#include <signal.h>
#include <unistd.h>

#include "core/store/archive/game-columns.h"
#include "core/store/archive/schema.h"

SkArchive *
sk_archive_open (const char *path)
{
  SkArchive *self = g_rc_box_new0 (SkArchive);

  /* Hitting a limit on file sizes must be an error like a full disk, and not kill the process. */
  signal (SIGXFSZ, SIG_IGN);

  self->lock = -1;
  g_rec_mutex_init (&self->write_lock);
  self->statements = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                            (GDestroyNotify) (GCallback) sqlite3_finalize);
  self->save_sql[SK_SAVE_WHOLE] = sk_columns_save_sql (TRUE);
  self->save_sql[SK_SAVE_PROGRESS] = sk_columns_save_sql (FALSE);
  if (path == NULL)
    sk_play_fail (&self->fault, SK_PLAY_ERROR_NO_ARCHIVE, NULL);
  else if (sk_archive_create_file (path, &self->fault) &&
           sk_archive_take_lock (self, path, &self->fault))
    self->database = sk_database_open (path, &self->fault);

  if (self->database != NULL) {
    self->log = sk_archive_log_inode (self);
    self->syncer = sk_syncer_new (self, &self->fault);
  } else if (path != NULL && g_file_test (path, G_FILE_TEST_IS_REGULAR)) {
    self->database = sk_database_open_to_read (path, NULL);
  }
  return self;
}

SkArchive *
sk_archive_ref (SkArchive *self)
{
  return g_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  SkArchive *self = data;

  g_clear_pointer (&self->syncer, sk_syncer_free);
  g_rec_mutex_clear (&self->write_lock);
  g_hash_table_unref (self->statements);
  /* Closing copies the log into the file only if no query's connection is still open, and if the
   * file has not been moved. */
  if (self->fault == NULL)
    sqlite3_wal_checkpoint_v2 (self->database, "main", SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
  sqlite3_close (self->database);
  g_free (self->save_sql[SK_SAVE_WHOLE]);
  g_free (self->save_sql[SK_SAVE_PROGRESS]);
  g_clear_pointer (&self->changes, g_hash_table_unref);
  g_clear_error (&self->fault);
  if (self->lock >= 0)
    close (self->lock);
}

void
sk_archive_unref (SkArchive *self)
{
  g_rc_box_release_full (self, clear);
}

const GError *
sk_archive_fault (SkArchive *self)
{
  return self->fault;
}

gboolean
sk_archive_is_storing (SkArchive *self)
{
  return !self->failing && !(self->syncer != NULL && sk_syncer_is_stuck (self->syncer));
}

void
sk_archive_retry (SkArchive *self)
{
  if (sk_archive_check_sync (self, NULL) && self->failing)
    sk_archive_probe (self, NULL);
}

sqlite3_stmt *
sk_archive_prepare (SkArchive *self, const char *sql, const char *first, GError **error)
{
  sqlite3_stmt *statement = g_hash_table_lookup (self->statements, sql);

  if (self->database == NULL) {
    g_propagate_error (error, g_error_copy (self->fault));
    return NULL;
  }
  if (statement == NULL) {
    statement = sk_database_prepare (self->database, sql, error);
    if (statement == NULL)
      return NULL;
    g_hash_table_insert (self->statements, g_strdup (sql), statement);
  }
  if (sqlite3_bind_parameter_count (statement) > 0)
    sk_database_bind_text (statement, 1, first);
  return statement;
}

sqlite3_stmt *
sk_archive_find (SkArchive *self, const char *sql, const char *key, GError **error)
{
  GError *failure = NULL;
  sqlite3_stmt *row = self->database ? sk_archive_prepare (self, sql, key, &failure) : NULL;

  if (row != NULL && sk_database_next (row, &failure))
    return row;
  if (failure != NULL)
    g_propagate_error (error, failure);
  else
    sk_play_fail (error, SK_PLAY_ERROR_NO_SUCH_GAME, NULL);
  return NULL;
}

GStrv
sk_archive_list (SkArchive *self, const char *sql, const char *key, GError **error)
{
  g_autoptr (GStrvBuilder) texts = g_strv_builder_new ();
  GError *failure = NULL;
  sqlite3_stmt *row = sk_archive_prepare (self, sql, key, &failure);

  while (failure == NULL && sk_database_next (row, &failure))
    if (sk_database_text (row, 0) != NULL)
      g_strv_builder_add (texts, sk_database_text (row, 0));
  if (failure != NULL)
    g_propagate_error (error, failure);
  return failure ? NULL : g_strv_builder_end (texts);
}

sqlite3_stmt *
sk_archive_prepare_write (SkArchive *self, const char *sql, GError **error)
{
  /* A transaction is checked when it begins and commits, not for each of its many rows. */
  if (self->fault != NULL)
    g_propagate_error (error, g_error_copy (self->fault));
  else if ((!sqlite3_get_autocommit (self->database) && !g_str_equal (sql, "COMMIT")) ||
           (sk_archive_check_not_moved (self, error) && sk_archive_check_sync (self, error)))
    return sk_archive_prepare (self, sql, NULL, error);
  self->failing = TRUE;
  return NULL;
}

gboolean
sk_archive_write (SkArchive *self, sqlite3_stmt *statement, GError **error)
{
  GError *failure = NULL;

  g_rec_mutex_lock (&self->write_lock);
  sk_database_next (statement, &failure);
  g_rec_mutex_unlock (&self->write_lock);
  self->failing = failure != NULL;
  if (failure == NULL)
    return TRUE;
  /* Once SQLite has met damage, nothing more is written to the file. */
  if (failure->code == SK_PLAY_ERROR_DAMAGED) {
    self->fault = g_error_copy (failure);
    sqlite3_db_config (self->database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, TRUE, NULL);
  }
  g_propagate_error (error, failure);
  return FALSE;
}

gboolean
sk_archive_execute (SkArchive *self, GError **error, const char *sql, const char *types, ...)
{
  sqlite3_stmt *statement = sk_archive_prepare_write (self, sql, error);
  va_list values;

  if (statement == NULL)
    return FALSE;
  va_start (values, types);
  for (int i = 0; types[i] != '\0'; i++) {
    if (types[i] == 's')
      sk_database_bind_text (statement, i + 1, va_arg (values, const char *));
    else if (types[i] == 'i')
      sqlite3_bind_int (statement, i + 1, va_arg (values, int));
    else
      sqlite3_bind_int64 (statement, i + 1, va_arg (values, gint64));
  }
  va_end (values);
  return sk_archive_write (self, statement, error);
}

gboolean
sk_archive_begin (SkArchive *self, GError **error)
{
  sqlite3_stmt *begin = sk_archive_prepare_write (self, "BEGIN IMMEDIATE", error);

  if (begin == NULL)
    return FALSE;
  g_rec_mutex_lock (&self->write_lock);
  if (sk_archive_write (self, begin, error))
    return TRUE;
  g_rec_mutex_unlock (&self->write_lock);
  return FALSE;
}

gboolean
sk_archive_end (SkArchive *self, gboolean keep, GError **error)
{
  gboolean kept = keep && sk_archive_execute (self, error, "COMMIT", "");

  if (!kept)
    sqlite3_exec (self->database, "ROLLBACK", NULL, NULL, NULL);
  g_rec_mutex_unlock (&self->write_lock);
  return kept;
}

gboolean
sk_archive_probe (SkArchive *self, GError **error)
{
  return sk_archive_execute (self, error, SK_SCHEMA_TOUCH, "");
}
