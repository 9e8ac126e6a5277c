#include "core/store/archive/reader.h"

void
sk_reader_clear (SkReader *self)
{
  sqlite3_close (self->database);
  g_clear_error (&self->error);
}

gboolean
sk_reader_check (SkReader *self, GError **error)
{
  if (self->error == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&self->error));
  return FALSE;
}

SkRows
sk_reader_select (SkReader *self, SkParts parts, const char *condition, gint64 key)
{
  g_autofree char *sql = sk_columns_select (parts, condition);
  SkRows rows = { .reader = self, .parts = parts };

  if (self->error == NULL && self->database == NULL)
    self->database = sk_database_open_to_read (self->path, &self->error);
  if (self->error == NULL)
    rows.statement = sk_database_prepare (self->database, sql, &self->error);
  if (sqlite3_bind_parameter_count (rows.statement) > 0)
    sqlite3_bind_int64 (rows.statement, 1, key);
  return rows;
}

void
sk_rows_clear (SkRows *rows)
{
  sqlite3_finalize (rows->statement);
}

gboolean
sk_rows_next (SkRows *rows)
{
  if (rows->reader->error != NULL || !sk_database_next (rows->statement, &rows->reader->error))
    return FALSE;
  sk_columns_read_row (rows->statement, rows->parts, &rows->row);
  return TRUE;
}

gboolean
sk_rows_next_sound (SkRows *rows)
{
  return sk_rows_next (rows) &&
         (!rows->row.damaged ||
          sk_play_fail (&rows->reader->error, SK_PLAY_ERROR_DAMAGED, rows->row.summary.id));
}

gboolean
sk_rows_find (SkRows *rows, gint64 key)
{
  if (rows->reader->error != NULL)
    return FALSE;
  sqlite3_reset (rows->statement);
  sqlite3_bind_int64 (rows->statement, 1, key);
  return sk_rows_next (rows);
}

SkGameState *
sk_rows_load (SkRows *rows, gint64 key, GError **error)
{
  SkGameState *state =
      sk_rows_find (rows, key) ? sk_row_load (rows->statement, &rows->row, error) : NULL;

  sk_reader_check (rows->reader, error);
  sqlite3_reset (rows->statement);
  return state;
}
