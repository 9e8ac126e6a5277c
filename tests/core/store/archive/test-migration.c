/* Tests the migration of the archives that releases 1.0 and 1.1 wrote. */
#include <signal.h>
#include <sqlite3.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/store/history/export.h"
#include "core/store/import/import.h"
#include "tests/support/tables.h"

#define SELECTOR "\xef\xb8\x8f" /* U+FE0F, which 1.0 left in a key */

static void
thaw (Fixture *fixture, const char *name, const char *changes)
{
  g_autofree char *frozen = g_test_build_filename (G_TEST_DIST, "api", "fixtures", name, NULL);
  g_autofree char *bytes = NULL;
  gsize length;

  fixture_close (fixture);
  g_assert_true (g_file_get_contents (frozen, &bytes, &length, NULL));
  g_assert_true (g_file_set_contents (fixture->path, bytes, (gssize) length, NULL));
  fixture_sql (fixture, changes);
}

/* This archive has Éva's win over Computer 1, a game that alice and bob finished, an open seat at a
 * set position, and a game in play. Éva's secret is "sesame". */
static void
go_back (Fixture *fixture, const char *changes)
{
  thaw (fixture, "archive-1.db", changes);
}

static int
append_row (gpointer text, int count, char **values, char **names)
{
  for (int i = 0; i < count; i++)
    g_string_append_printf (text, "%s ", values[i] ? values[i] : "-");
  return SQLITE_OK;
}

static void
assert_holds (Fixture *fixture, const char *sql, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);
  sqlite3 *database;

  sqlite3_open (fixture->path, &database);
  g_assert_cmpint (sqlite3_exec (database, sql, append_row, text, NULL), ==, SQLITE_OK);
  sqlite3_close (database);
  g_assert_cmpstr (g_strchomp (text->str), ==, expected);
}

/* The standings and the export, as a reader sees them. */
static char *
read_all (Fixture *fixture)
{
  g_autoptr (SkHistory) history = sk_history_new (fixture->path, NULL);
  g_autoptr (GArray) rows = sk_history_standings_sync (history, &(SkQuery){ 0 }, NULL);
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  g_autofree char *csv = sk_standings_csv (rows);

  g_assert_cmpint (sk_export (fixture->path, stream, SK_ENGLISH, TRUE, NULL), ==, 3);
  g_output_stream_write (stream, csv, strlen (csv) + 1, NULL, NULL);
  return g_strdup (g_memory_output_stream_get_data (G_MEMORY_OUTPUT_STREAM (stream)));
}

static void
assert_migrates_unchanged (Fixture *fixture)
{
  g_autofree char *before = read_all (fixture);
  g_autofree char *after = NULL;

  assert_holds (fixture, "PRAGMA user_version", "1");
  fixture_reopen (fixture);
  g_assert_no_error (sk_lobby_fault (fixture->lobby));
  assert_holds (fixture, "PRAGMA user_version; PRAGMA integrity_check", "3 ok");
  after = read_all (fixture);
  g_assert_cmpstr (after, ==, before);
}

static int steps_left;

static int
die_in_time (unsigned event, gpointer data, gpointer statement, gpointer sql)
{
  if (steps_left-- == 0)
    raise (SIGKILL);
  return 0;
}

static int
watch_statements (sqlite3 *database)
{
  /* With so small a cache, unfinished work reaches the disk. */
  sqlite3_exec (database, "PRAGMA cache_size = 1", NULL, NULL, NULL);
  return sqlite3_trace_v2 (database, SQLITE_TRACE_STMT, die_in_time, NULL);
}

static void
doom_a_statement (void)
{
  sqlite3_auto_extension ((GCallback) watch_statements);
}

static ssize_t
write_half_in_time (int file, const void *bytes, size_t size, off_t offset)
{
  ssize_t written = pwrite (file, bytes, steps_left == 0 ? size / 2 : size, offset);

  if (steps_left-- == 0)
    raise (SIGKILL);
  return written;
}

static void
doom_a_write (void)
{
  sqlite3_vfs *system = sqlite3_vfs_find (NULL);

  system->xSetSystemCall (system, "pwrite", (sqlite3_syscall_ptr) write_half_in_time);
  system->xSetSystemCall (system, "pwrite64", (sqlite3_syscall_ptr) write_half_in_time);
}

static gboolean
opens_within (Fixture *fixture, void (*doom) (void), int steps)
{
  pid_t child = fork ();
  int status;

  if (child == 0) {
    SkArchive *archive;

    steps_left = steps;
    doom ();
    archive = sk_archive_open (fixture->path);
    status = sk_archive_fault (archive) != NULL;
    sk_archive_unref (archive); /* Which copies the log into the file */
    _exit (status);
  }
  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_true (status == 0 || (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL));
  return status == 0;
}

static void
kill_at_each_step (Fixture *fixture, void (*doom) (void))
{
  g_autofree char *before = NULL;
  int steps = 0;

  go_back (fixture, "");
  before = read_all (fixture);
  while (!opens_within (fixture, doom, steps++)) {
    g_autofree char *after = NULL;

    fixture_reopen (fixture);
    g_assert_no_error (sk_lobby_fault (fixture->lobby));
    after = read_all (fixture);
    g_assert_cmpstr (after, ==, before);
    go_back (fixture, "");
  }
  g_assert_cmpint (steps, >, 20);
}

static void
test_killed (Fixture *fixture, gconstpointer unused)
{
  kill_at_each_step (fixture, doom_a_statement);
  kill_at_each_step (fixture, doom_a_write);
}

static void
test_reasons (Fixture *fixture, gconstpointer unused)
{
  go_back (fixture, "UPDATE games SET rated = 0, aided = 1 WHERE number = 1");
  assert_migrates_unchanged (fixture);
  assert_holds (fixture, "SELECT unrated FROM games", "aided - set-position -");
}

static void
test_results_stand (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkGameState) state = NULL;
  SkArchive *archive;

  /* A clock of 1 ms would no longer make a rated game. */
  go_back (fixture, "UPDATE games SET id = 'quick', initial_ms = 1 WHERE number = 1");
  assert_migrates_unchanged (fixture);
  archive = sk_lobby_archive (fixture->lobby);
  state = sk_archive_load (archive, "quick", NULL);
  g_assert_cmpint (sk_game_state_unrated (state), ==, SK_RATED);
  g_assert_true (sk_archive_save (archive, state, SK_SAVE_WHOLE, NULL));
  assert_holds (fixture, "SELECT rated, unrated FROM games WHERE id = 'quick'", "1 -");
}

static void
test_keys_are_renewed (Fixture *fixture, gconstpointer unused)
{
  go_back (fixture, "UPDATE games SET white_key = 'éva" SELECTOR "' WHERE number = 1;"
                    "UPDATE games SET kept_for = 'dan" SELECTOR "' WHERE number = 3;"
                    "UPDATE secrets SET name_key = 'éva" SELECTOR "'");
  assert_migrates_unchanged (fixture);
  assert_holds (fixture, "SELECT white_key, kept_for FROM games",
                "éva - alice - carol dan alice -");
  g_assert_false (sk_lobby_admit (fixture->lobby, "Éva" SELECTOR, NULL, NULL));
  g_assert_true (sk_lobby_admit (fixture->lobby, "Éva" SELECTOR, "sesame", NULL));
}

static void
test_look_alikes_stay_apart (Fixture *fixture, gconstpointer unused)
{
  go_back (fixture, "UPDATE games SET white_key = 'éva" SELECTOR "' WHERE number = 2;"
                    "INSERT INTO secrets VALUES ('éva" SELECTOR "', 'salt', 'hash')");
  assert_migrates_unchanged (fixture);
  g_assert_true (sk_lobby_admit (fixture->lobby, "Éva", "sesame", NULL));
}

static void
test_levels_keep_their_ratings (Fixture *fixture, gconstpointer unused)
{
  g_autofree char *exported = NULL;

  go_back (fixture, "UPDATE games SET black_level = 5 WHERE number = 1;"
                    "UPDATE games SET white_kind = 'computer', white_level = 4, white_name = NULL "
                    "WHERE number = 4");
  exported = read_all (fixture);
  g_assert_nonnull (strstr (exported, "[Black \"Computer 5 (1720)\"]"));
  g_assert_nonnull (strstr (exported, "[White \"Computer 4 (1270)\"]"));
  assert_migrates_unchanged (fixture);
  assert_holds (fixture, "SELECT white_rating, black_rating FROM games", "- 1720 - - - - 1270 -");
}

static void
test_each_variant_has_its_ratings (Fixture *fixture, gconstpointer unused)
{
  go_back (
      fixture,
      "UPDATE games SET black_kind = 'computer', black_level = 6, size = iif(number > 2, 8, 6),"
      "  steps = iif(number % 2, 'any', 'forward')");
  fixture_reopen (fixture);
  assert_holds (fixture, "SELECT black_level, black_rating FROM games",
                "6 2030 6 1590 6 1590 6 1200");
}

/* In release 1.1's archive, this game is under way against Your Match at 400. */
#define UNDER_WAY "2rxrszsg"

static void
assert_faces (SkTable *table, SkSide side, int level, int rating, gboolean matched)
{
  const SkSeat *seat = sk_table_seat (table, side);

  g_assert_cmpint (seat->level, ==, level);
  g_assert_cmpint (sk_seat_rating (seat, sk_game_rules (sk_table_game (table))), ==, rating);
  g_assert_cmpint (seat->matched, ==, matched);
}

static void
test_your_match_stays (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkTable) table = NULL;

  thaw (fixture, "archive-2.db",
        "UPDATE games SET black_level = 4, black_rating = 1450 WHERE number = 4");
  fixture_reopen (fixture);
  table = fixture_load (fixture, UNDER_WAY);
  assert_faces (table, SK_BLACK, 4, 1450, TRUE);
}

static void
test_summaries_are_made_again (Fixture *fixture, gconstpointer unused)
{
  thaw (fixture, "archive-2.db", "UPDATE games SET report = 'accuracy 84'");
  fixture_reopen (fixture);
  /* The statement fails if a summary is left. */
  fixture_sql (fixture, "CREATE TEMP TABLE left_over (report CHECK (report IS NULL));"
                        "INSERT INTO left_over SELECT report FROM games");
}

/* Today 1,590 is nearest to level 5. */
static void
test_game_goes_on_at_its_strength (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkTable) table = NULL;

  thaw (fixture, "archive-2.db",
        "UPDATE games SET black_level = 6, black_rating = 0, steps = 'forward' WHERE number = 4");
  fixture_reopen (fixture);
  table = fixture_load (fixture, UNDER_WAY);
  sk_table_set_paused (table, FALSE);
  play (table, "b2-b3");
  await_computer (table);
  g_clear_object (&table);
  fixture_reopen (fixture);
  table = fixture_load (fixture, UNDER_WAY);
  g_assert_cmpint (ply_of (table), ==, 2);
  assert_faces (table, SK_BLACK, 6, 1590, FALSE);
}

static void
test_imported_game (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkTable) table = NULL;
  g_autoptr (SkRecord) record = NULL;
  g_autoptr (SkGameState) imported = NULL;
  g_autofree char *found = NULL;

  thaw (fixture, "archive-2.db",
        "UPDATE games SET black_level = 7, notes = replace(notes, 'Computer 1', 'Computer 7'),"
        "  imported_from = replace(imported_from, 'Computer 1', 'Computer 7') WHERE number = 5");
  fixture_reopen (fixture);
  table = fixture_load (fixture, "wzgtvswv");
  record = sk_table_to_record (table, SK_ENGLISH);
  g_assert_cmpstr (record->names[SK_BLACK], ==, "Computer 7 (2760)");
  g_assert_true (sk_table_keep_notes (table, record, NULL));
  assert_faces (table, SK_BLACK, 7, 2760, FALSE);
  imported = sk_game_state_from_record (record);
  g_assert_cmpint (imported->seats[SK_BLACK].rating, ==, 2760);

  /* Release 1.1's export of the game is still known as the same game. */
  sk_record_set_name (record, SK_BLACK, "Computer 7");
  found = sk_import_find_game (fixture->path, record);
  g_assert_cmpstr (found, ==, "wzgtvswv");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/migration/killed-at-each-statement-and-write", test_killed);
  fixture_add_test ("/migration/reasons", test_reasons);
  fixture_add_test ("/migration/results-stand", test_results_stand);
  fixture_add_test ("/migration/keys-are-renewed", test_keys_are_renewed);
  fixture_add_test ("/migration/look-alikes-stay-apart", test_look_alikes_stay_apart);
  fixture_add_test ("/migration/levels-keep-their-ratings", test_levels_keep_their_ratings);
  fixture_add_test ("/migration/each-variant-has-its-ratings", test_each_variant_has_its_ratings);
  fixture_add_test ("/migration/summaries", test_summaries_are_made_again);
  fixture_add_test ("/migration/your-match-stays", test_your_match_stays);
  fixture_add_test ("/migration/game-goes-on-at-its-strength", test_game_goes_on_at_its_strength);
  fixture_add_test ("/migration/imported-game", test_imported_game);
  return g_test_run ();
}
