/* Saves and loads games through the writer's connection. */
#include "core/store/archive/archive-private.h"
#include "core/store/archive/reader.h"

static gboolean
save_row (SkArchive *self, const SkGameState *state, SkSave extent, GError **error)
{
  gboolean whole = extent == SK_SAVE_WHOLE;
  sqlite3_stmt *statement = sk_archive_prepare_write (self, self->save_sql[extent], error);

  if (statement == NULL)
    return FALSE;
  sk_row_bind (statement, whole, state);
  if (!sk_archive_write (self, statement, error))
    return FALSE;
  return whole || sqlite3_changes (self->database) > 0 ||
         save_row (self, state, SK_SAVE_WHOLE, error);
}

gboolean
sk_archive_save (SkArchive *self, SkGameState *state, SkSave extent, GError **error)
{
  gboolean saved;

  if (state->remarks.stored == (int) state->remarks.list->len)
    return save_row (self, state, extent, error);
  if (!sk_archive_begin (self, error))
    return FALSE;
  saved = save_row (self, state, extent, error) && sk_archive_save_remarks (self, state, error);
  if (!sk_archive_end (self, saved, error))
    return FALSE;
  state->remarks.stored = (int) state->remarks.list->len;
  return TRUE;
}

gboolean
sk_archive_add (SkArchive *self, GPtrArray *states, GError **error)
{
  gboolean saved = TRUE;

  if (!sk_archive_begin (self, error))
    return FALSE;
  for (guint i = 0; saved && i < states->len; i++) {
    SkGameState *state = states->pdata[i];

    state->id = sk_archive_new_id (self);
    state->rev = 1;
    saved = save_row (self, state, SK_SAVE_WHOLE, error);
  }
  return sk_archive_end (self, saved, error);
}

static void
on_row_changed (gpointer changes, int action, const char *file, const char *table,
                sqlite3_int64 number)
{
  if (action == SQLITE_UPDATE && g_str_equal (table, "games"))
    g_hash_table_add (changes, g_memdup2 (&number, sizeof number));
}

GHashTable *
sk_archive_take_changes (SkArchive *self)
{
  GHashTable *taken = self->changes;

  self->changes = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  if (self->database != NULL)
    sqlite3_update_hook (self->database, on_row_changed, self->changes);
  return taken;
}

gboolean
sk_archive_set_review_summary (SkArchive *self, const char *id, const char *text, GError **error)
{
  return sk_archive_execute (self, error, "UPDATE games SET report = ? WHERE id = ?", "ss", text,
                             id);
}

static gint64
find_number (SkArchive *self, const char *sql, const char *key)
{
  sqlite3_stmt *statement = sk_archive_find (self, sql, key, NULL);
  gint64 number = statement ? sqlite3_column_int64 (statement, 0) : 0;

  sqlite3_reset (statement);
  return number;
}

gint64
sk_archive_end_order (SkArchive *self, const char *id)
{
  return find_number (
      self, id ? "SELECT end_order FROM games WHERE id = ?1" : "SELECT " SK_LAST_END_ORDER, id);
}

gint64
sk_archive_last_number (SkArchive *self)
{
  return find_number (self, "SELECT max(number) FROM games", NULL);
}

SkGameId
sk_archive_new_id (SkArchive *self)
{
  /* Without vowels an id spells no word. Characters that are easily misread are left out too. */
  static const char alphabet[] = "23456789bcdfghjkmnpqrstvwxz";
  SkGameId id = { "" };

  do {
    for (gsize i = 0; i < sizeof id.text - 1; i++)
      id.text[i] = alphabet[g_random_int_range (0, sizeof alphabet - 1)];
  } while (find_number (self, "SELECT 1 FROM games WHERE id = ?1", id.text) != 0);
  return id;
}

static SkGameState *
load (SkArchive *self, const char *condition, const char *key, GError **error)
{
  g_autofree char *sql = sk_columns_select (SK_PARTS_ALL, condition);
  sqlite3_stmt *statement = sk_archive_find (self, sql, key, error);
  SkGameState *state;
  SkRow row;

  if (statement == NULL)
    return NULL;
  sk_columns_read_row (statement, SK_PARTS_ALL, &row);
  state = sk_row_load (statement, &row, error);
  sqlite3_reset (statement);
  return state;
}

SkGameState *
sk_archive_load (SkArchive *self, const char *id, GError **error)
{
  return load (self, "id = ?1 AND NOT deleted", id, error);
}

SkGameState *
sk_archive_load_by_token (SkArchive *self, const SkDigest *token, GError **error)
{
  return load (self, "(white_token = ?1 OR black_token = ?1) AND NOT deleted", token->text, error);
}

#define IS_RUNNING "status != 'over' AND 'remote' IN (white_kind, black_kind)"
#define IS_IDLE "(guest IS 1 AND changed < unixepoch() - " G_STRINGIFY (SK_IDLE_SECONDS) ")"

GPtrArray *
sk_archive_load_running (SkArchive *self)
{
  GPtrArray *states = g_ptr_array_new ();
  SkReader reader = { .database = self->database, .error = g_steal_pointer (&self->fault) };
  g_auto (SkRows) rows = sk_reader_select (&reader, SK_PARTS_ALL,
                                           IS_RUNNING " AND NOT " IS_IDLE " ORDER BY number", 0);

  /* A damaged row must not stop the other games. It is reported when its game is requested. */
  while (sk_rows_next (&rows)) {
    SkGameState *state = sk_row_load (rows.statement, &rows.row, NULL);

    if (state != NULL)
      g_ptr_array_add (states, state);
  }
  self->fault = reader.error;
  return states;
}

GStrv
sk_archive_list_idle (SkArchive *self)
{
  return sk_archive_list (self, "SELECT id FROM games WHERE " IS_RUNNING " AND " IS_IDLE, NULL,
                          NULL);
}
