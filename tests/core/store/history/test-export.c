#include <glib/gstdio.h>
#include <sqlite3.h>

#include "core/store/history/export.h"
#include "tests/support/tables.h"

#define GAMES 800
#define PAGE 4096
#define MIB ((goffset) 1024 * 1024)

/* A real host's players wait for each sync, which limits the writes between two syncs. */
static void
keep_pace (Fixture *fixture, int step)
{
  if (step % 8 == 0)
    sk_archive_sync (sk_lobby_archive (fixture->lobby));
}

static void
fill (Fixture *fixture)
{
  for (int i = 0; i < GAMES; i++) {
    fixture_finish_game (fixture, PERSON, NAMED ("b"), SK_WHITE);
    keep_pace (fixture, i);
  }
}

/* How many games can be read back from the export. */
static int
export_games (Fixture *fixture, GError **error)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  g_autoptr (GPtrArray) records = NULL;
  g_autoptr (GBytes) bytes = NULL;

  sk_export (fixture->path, stream, SK_ENGLISH, TRUE, error);
  g_output_stream_close (stream, NULL, NULL);
  bytes = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
  records = sk_test_read_records (bytes, SK_ENGLISH, NULL);
  return records ? (int) records->len : 0;
}

/* Returns how many games are missing. */
static int
assert_all_accounted_for (Fixture *fixture)
{
  g_autoptr (GError) error = NULL;
  int games = export_games (fixture, &error);
  g_autofree char *counts =
      g_strdup_printf ("exported: %d. Games missing: %d.", games, GAMES - games);

  if (games < GAMES) {
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT);
    g_assert_true (g_str_has_suffix (error->message, counts));
  }
  return GAMES - games;
}

static void
test_damaged_row (Fixture *fixture, gconstpointer unused)
{
  fill (fixture);
  fixture_sql (fixture, "UPDATE games SET size = 7 WHERE number = 3");
  g_assert_cmpint (assert_all_accounted_for (fixture), ==, 1);
}

static void
test_damaged_pages (Fixture *fixture, gconstpointer unused)
{
  const guint8 table_leaf = 13;
  g_autoptr (GError) error = NULL;
  g_autofree char *bytes = NULL;
  gsize length;
  int lost = 0;

  fill (fixture);
  fixture_close (fixture);
  g_assert_true (g_file_get_contents (fixture->path, &bytes, &length, NULL));
  for (gsize at = length / PAGE / 2 * PAGE; at < length; at += PAGE) {
    g_autofree guint8 *copy = g_memdup2 (bytes, length);
    int rows = copy[at] == table_leaf ? copy[at + 3] << 8 | copy[at + 4] : 0;

    memset (copy + at, 0, PAGE);
    g_file_set_contents_full (fixture->path, (char *) copy, (gssize) length, 0, 0600, NULL);
    g_assert_cmpint (assert_all_accounted_for (fixture), ==, rows);
    lost += rows;
  }
  g_assert_cmpint (lost, >, 0);

  g_file_set_contents (fixture->path, bytes, (gssize) length * 3 / 4, NULL);
  g_assert_cmpint (export_games (fixture, &error), >, GAMES / 4);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT);
}

static goffset
log_size (Fixture *fixture)
{
  g_autofree char *log = g_strconcat (fixture->path, "-wal", NULL);
  GStatBuf status;

  g_assert_no_errno (g_stat (log, &status));
  return status.st_size;
}

static void
write_mebibytes (Fixture *fixture, int count)
{
  for (int i = 0; i < count * MIB / PAGE; i++) {
    g_assert_true (sk_archive_probe (sk_lobby_archive (fixture->lobby), NULL));
    keep_pace (fixture, i);
  }
}

static Fixture *busy;

/* Simulates a slowly read pipe: the host keeps writing while the export is blocked here. */
static gpointer
grow_slowly (gpointer data, gsize size)
{
  if (busy != NULL)
    write_mebibytes (g_steal_pointer (&busy), 12);
  return g_realloc (data, size);
}

static void
test_slow_reader (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new (NULL, 0, grow_slowly, g_free);

  fill (fixture);
  busy = fixture;
  g_assert_cmpint (sk_export (fixture->path, stream, SK_ENGLISH, TRUE, NULL), ==, GAMES);
  g_assert_null (busy);
  g_assert_cmpint (log_size (fixture), <, 5 * MIB);
}

static void
test_log_shrinks (Fixture *fixture, gconstpointer unused)
{
  sqlite3 *reader;

  sqlite3_open (fixture->path, &reader);
  sqlite3_exec (reader, "BEGIN; SELECT * FROM games", NULL, NULL, NULL);
  write_mebibytes (fixture, 12);
  g_assert_cmpint (log_size (fixture), >, 12 * MIB);
  sqlite3_close (reader);
  write_mebibytes (fixture, 1);
  g_assert_cmpint (log_size (fixture), <=, 8 * MIB);
}

/* As version 1 stored a count that was agreed at once. */
static void
test_rated_game_with_no_moves (Fixture *fixture, gconstpointer unused)
{
  fixture_finish_game (fixture, PERSON, NAMED ("b"), SK_WHITE);
  g_object_unref (fixture_table (fixture, PERSON, NAMED ("unplayed")));
  fixture_sql (fixture, "UPDATE games SET plies = 0, moves = NULL, ending = 'agreed-count', "
                        "winner = NULL, rated = 1, unrated = NULL WHERE number = 1");
  g_assert_cmpint (export_games (fixture, NULL), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/export/damaged-row", test_damaged_row);
  fixture_add_test ("/export/damaged-pages", test_damaged_pages);
  fixture_add_test ("/export/slow-reader", test_slow_reader);
  fixture_add_test ("/export/log-shrinks", test_log_shrinks);
  fixture_add_test ("/export/rated-game-with-no-moves", test_rated_game_with_no_moves);
  return g_test_run ();
}
