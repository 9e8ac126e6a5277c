#include "core/store/history/export.h"

#include "core/base/translate.h"
#include "core/coach/review-comments.h"
#include "core/store/archive/reader.h"

#define CHUNK_BYTES 65536

/* A damaged file may hold any number, so the guessing needs a limit. */
#define MAX_GUESSES 10000000

/* Appends the numbers that @sql selects, and returns whether it reached their end. */
static gboolean
append_numbers (sqlite3 *database, const char *sql, GArray *numbers)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (sqlite3_stmt) row = sk_database_prepare (database, sql, &error);

  while (row != NULL && sk_database_next (row, &error)) {
    gint64 number = sqlite3_column_int64 (row, 0);

    g_array_append_val (numbers, number);
  }
  return error == NULL;
}

/* The games' numbers are both in the table and in the index of ids, so damage to one loses none. If
 * both are damaged, this lists every number up to the highest that it saw, and returns FALSE. */
static gboolean
list_numbers (sqlite3 *database, GArray *numbers)
{
  const char *from_index =
      "SELECT number FROM main.games INDEXED BY sqlite_autoindex_games_1 ORDER BY +number";
  const char *from_table = "SELECT number FROM main.games NOT INDEXED";
  gint64 highest = 0;

  if (append_numbers (database, from_index, numbers) ||
      append_numbers (database, from_table, g_array_set_size (numbers, 0)))
    return TRUE;

  append_numbers (database, "SELECT number FROM main.games ORDER BY id", numbers);
  append_numbers (database, "SELECT max(number) FROM main.games", numbers);
  for (guint i = 0; i < numbers->len; i++)
    highest = MAX (highest, g_array_index (numbers, gint64, i));
  g_array_set_size (numbers, 0);
  for (gint64 number = 1; number <= MIN (highest, MAX_GUESSES); number++)
    g_array_append_val (numbers, number);
  return FALSE;
}

static void
append_game (GString *text, const SkGameState *state, SkLanguage language, gboolean with_review)
{
  g_autoptr (SkRecord) record = sk_game_state_to_record (state, language);
  g_autofree char *game = NULL;

  if (with_review)
    sk_review_annotate_stored (state->review, record, language);
  game = sk_record_to_text (record);
  g_string_append (text, game);
}

gssize
sk_export (const char *path, GOutputStream *stream, SkLanguage language, gboolean with_reviews,
           GError **error)
{
  g_auto (SkReader) reader = { path };
  g_auto (SkRows) rows =
      sk_reader_select (&reader, SK_PARTS_ALL, "number = ?1 AND NOT deleted AND " SK_WAS_PLAYED, 0);
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (gint64));
  int games = 0, missing = 0;
  gboolean counted;

  if (!sk_reader_check (&reader, error))
    return -1;
  counted = list_numbers (reader.database, numbers);

  /* A chunk is read in one transaction, since taking a lock costs more than reading a game. The
   * transaction ends before the write, or a slow stream would keep the log from being reused. */
  for (guint i = 0; i < numbers->len;) {
    g_autoptr (GString) chunk = g_string_sized_new (CHUNK_BYTES);

    sqlite3_exec (reader.database, "BEGIN", NULL, NULL, NULL);
    for (; i < numbers->len && chunk->len < CHUNK_BYTES; i++) {
      g_autoptr (GError) damage = NULL;
      g_autoptr (SkGameState) state =
          sk_rows_load (&rows, g_array_index (numbers, gint64, i), &damage);

      missing += damage != NULL;
      if (state != NULL)
        append_game (g_string_append (chunk, games++ > 0 ? "\n" : ""), state, language,
                     with_reviews);
    }
    sqlite3_exec (reader.database, "ROLLBACK", NULL, NULL, NULL);
    if (!g_output_stream_write_all (stream, chunk->str, chunk->len, NULL, NULL, error))
      return -1;
  }

  if (!counted)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT,
                 sk_translate (language, "The game archive is damaged. Games exported: %d. How "
                                         "many are missing cannot be told."),
                 games);
  else if (missing > 0)
    g_set_error (
        error, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT,
        sk_translate (language,
                      "The game archive is damaged. Games exported: %d. Games missing: %d."),
        games, missing);
  return counted && missing == 0 ? games : -1;
}
