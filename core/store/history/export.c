#include "core/store/history/export.h"

#include "core/base/catalogue.h"
#include "core/coach/review-text.h"
#include "core/store/archive/game-row.h"

#define CHUNK_BYTES 65536

/* A damaged file may hold any number, and guessing must end. */
#define MAX_GUESSES 10000000

G_DEFINE_QUARK (sk_export_error, sk_export_error)

typedef struct {
  sqlite3 *database;
  GOutputStream *stream;
  SkLanguage language;
  GCancellable *cancellable;
  GString *text; /* Yet to be written */
  int games, missing;
} Export;

/* Appends the numbers that @sql gives, and says whether it got to their end. */
static gboolean
gather (sqlite3 *database, const char *sql, GArray *numbers)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (sqlite3_stmt) row = sk_database_prepare (database, sql, &error);

  while (row != NULL && sk_database_next (row, &error)) {
    gint64 number = sqlite3_column_int64 (row, 0);

    g_array_append_val (numbers, number);
  }
  return error == NULL;
}

/* The games' numbers. They are both in the table and in the index of ids, so damage to one loses
 * none. If both are damaged it gives FALSE, and every number up to the highest that was seen. */
static gboolean
list_numbers (sqlite3 *database, GArray *numbers)
{
  gint64 highest = 0;

  if (gather (database,
              "SELECT number FROM main.games INDEXED BY sqlite_autoindex_games_1 ORDER BY +number",
              numbers) ||
      gather (database, "SELECT number FROM main.games NOT INDEXED", g_array_set_size (numbers, 0)))
    return TRUE;

  gather (database, "SELECT number FROM main.games ORDER BY id", numbers);
  gather (database, "SELECT max(number) FROM main.games", numbers);
  for (guint i = 0; i < numbers->len; i++)
    highest = MAX (highest, g_array_index (numbers, gint64, i));
  g_array_set_size (numbers, 0);
  for (gint64 number = 1; number <= MIN (highest, MAX_GUESSES); number++)
    g_array_append_val (numbers, number);
  return FALSE;
}

/* NULL with no error is a game that is not for export. */
static SkGameState *
read_game (sqlite3_stmt *row, gint64 number, GError **error)
{
  SkGameState *state;

  sqlite3_bind_int64 (row, 1, number);
  state = sk_database_next (row, error) ? sk_row_read_state (row, error) : NULL;
  sqlite3_reset (row);
  return state;
}

/* A chunk is read in one transaction, since taking locks costs more than a game. It ends before the
 * writing: a slow reader that kept one open would keep the log from being reused. */
static gboolean
write_out (Export *export, GError **error)
{
  gboolean written;

  sqlite3_exec (export->database, "ROLLBACK", NULL, NULL, NULL);
  written = g_output_stream_write_all (export->stream, export->text->str, export->text->len, NULL,
                                       export->cancellable, error);

  g_string_truncate (export->text, 0);
  return written;
}

static gboolean
write_game (Export *export, const SkGameState *state, GError **error)
{
  g_autoptr (SkRecord) record = sk_game_state_to_record (state, export->language);
  g_autofree char *text = NULL;

  sk_review_annotate_stored (state->review, record, export->language);
  text = sk_record_to_text (record);
  if (export->games++ > 0)
    g_string_append_c (export->text, '\n');
  return g_string_append (export->text, text)->len < CHUNK_BYTES || write_out (export, error);
}

static gboolean
write_games (Export *export, const GArray *numbers, GError **error)
{
  g_autofree char *sql =
      sk_columns_select (SK_PART_STATE, "number = ?1 AND NOT deleted AND " SK_WAS_PLAYED);
  g_autoptr (sqlite3_stmt) row = sk_database_prepare (export->database, sql, error);

  for (guint i = 0; row != NULL && i < numbers->len; i++) {
    g_autoptr (GError) damage = NULL;
    g_autoptr (SkGameState) state = NULL;

    if (sqlite3_get_autocommit (export->database))
      sqlite3_exec (export->database, "BEGIN", NULL, NULL, NULL);
    state = read_game (row, g_array_index (numbers, gint64, i), &damage);
    export->missing += damage != NULL;
    if (state != NULL && !write_game (export, state, error))
      return FALSE;
  }
  return row != NULL && write_out (export, error);
}

gssize
sk_export (const char *path, GOutputStream *stream, SkLanguage language, GCancellable *cancellable,
           GError **error)
{
  g_autoptr (sqlite3) database = sk_database_open_to_read (path, error);
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autoptr (GString) text = g_string_new (NULL);
  Export export = { database, stream, language, cancellable, text };
  gboolean counted = database != NULL && list_numbers (database, numbers);

  if (database == NULL || !write_games (&export, numbers, error))
    return -1;
  if (!counted)
    g_set_error (error, SK_EXPORT_ERROR, SK_EXPORT_ERROR_INCOMPLETE,
                 sk_translate (language, "The game archive is damaged. Games exported: %d. How "
                                         "many are missing cannot be told."),
                 export.games);
  else if (export.missing > 0)
    g_set_error (
        error, SK_EXPORT_ERROR, SK_EXPORT_ERROR_INCOMPLETE,
        sk_translate (language,
                      "The game archive is damaged. Games exported: %d. Games missing: %d."),
        export.games, export.missing);
  return counted && export.missing == 0 ? export.games : -1;
}
