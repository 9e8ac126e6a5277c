#include <glib/gstdio.h>
#include <sqlite3.h>
#include <sys/resource.h>
#include <unistd.h>

#include "tests/support/tables.h"

/* With no room, no file can be written at any offset: as on a full disk. */
static void
set_room (gboolean room)
{
  struct rlimit limit;

  getrlimit (RLIMIT_FSIZE, &limit);
  limit.rlim_cur = room ? limit.rlim_max : 0;
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

static SkTable *
reload (Fixture *fixture, SkTable *table)
{
  g_autofree char *id = g_strdup (sk_table_id (table));

  g_object_unref (table);
  fixture_reopen (fixture);
  return fixture_load (fixture, id);
}

static void
test_random_games_come_back (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (int i = 0; i < 24; i++) {
    SkSetup setup = { { i % 2 ? 6 : 8, i / 2 % 2, i * 3 },
                      .seats = { NAMED ("'; --\" ꦱꦸꦫ"), i % 3 ? PERSON : REMOTE ("b") } };
    g_autoptr (SkGame) game = sk_game_new (&setup.rules, NULL);
    g_autoptr (SkTable) table = sk_lobby_create (fixture->lobby, &setup, NULL);

    sk_test_play_randomly (game, random, i * 10);
    for (int ply = 0; ply < sk_game_ply (game); ply++)
      g_assert_true (sk_table_move (table, ply % 2, sk_game_move_at (game, ply), NULL));

    table = reload (fixture, table);
    g_assert_cmpint (sk_table_rev (table), ==, sk_game_ply (game) + 1);
    g_assert_true (sk_rules_equal (sk_game_rules (sk_table_game (table)), &setup.rules));
    g_assert_true (
        sk_position_equal (sk_game_position (sk_table_game (table)), sk_game_position (game)));
    g_assert_cmpint (ending_of (table), ==, sk_game_result (game).reason);
    g_assert_cmpstr (sk_table_seat (table, SK_WHITE)->name, ==, setup.seats[SK_WHITE].name);
  }
}

static void
test_clocks_and_redo_come_back (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkTable) table = fixture_timed_table (fixture, PERSON, PERSON, MINUTES (60, 0));

  play (table, OPENING);
  skip_time (10 * G_TIME_SPAN_MINUTE);
  play (table, "c2-c3");
  g_object_unref (sk_lobby_undo (fixture->lobby, table));
  skip_time (5 * G_TIME_SPAN_MINUTE);
  sk_table_set_review (table, "a review", NULL);
  skip_time (20 * G_TIME_SPAN_MINUTE);

  /* With no flush, as after a kill. */
  table = reload (fixture, table);
  skip_time (G_TIME_SPAN_DAY);
  g_assert_true (sk_table_is_paused (table));
  g_assert_cmpint (minutes_left (table, SK_WHITE), ==, 35);
  g_assert_cmpstr (sk_table_review (table), ==, "a review");
  sk_table_redo (table);
  g_assert_cmpint (minutes_left (table, SK_WHITE), ==, 50);
  g_assert_null (sk_table_review (table));
}

static void
test_downtime_is_free (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkTable) table =
      fixture_timed_table (fixture, REMOTE ("a"), REMOTE ("b"), MINUTES (60, 0));
  g_autoptr (GPtrArray) live = NULL;

  play (table, OPENING);
  skip_time (10 * G_TIME_SPAN_MINUTE);
  g_clear_object (&table);
  fixture_close (fixture);
  skip_time (2 * G_TIME_SPAN_DAY);

  fixture_reopen (fixture);
  live = sk_lobby_live_tables (fixture->lobby);
  g_assert_cmpuint (live->len, ==, 1);
  skip_time (10 * G_TIME_SPAN_MINUTE);
  g_assert_cmpint (minutes_left (live->pdata[0], SK_WHITE), ==, 40);
}

static void
test_locked (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkTable) table = fixture_table (fixture, PERSON, PERSON);
  g_autoptr (SkLobby) second = sk_lobby_new (fixture->path, SK_HOST_SERVER);
  g_autoptr (SkTable) view = sk_lobby_load (second, sk_table_id (table), NULL);

  g_assert_error (sk_lobby_fault (second), SK_PLAY_ERROR, SK_PLAY_ERROR_LOCKED);
  sk_table_set_paused (view, FALSE);
  play (view, OPENING);
  g_assert_error (sk_table_unsaved (view), SK_PLAY_ERROR, SK_PLAY_ERROR_LOCKED);
}

static GBytes *
read_archive (Fixture *fixture)
{
  char *bytes;
  gsize length;

  g_assert_true (g_file_get_contents (fixture->path, &bytes, &length, NULL));
  return g_bytes_new_take (bytes, length);
}

static void
assert_left_alone (Fixture *fixture, SkPlayError code)
{
  g_autoptr (GBytes) before = read_archive (fixture);
  g_autoptr (GBytes) after = NULL;
  SkSetup remote = { SK_RULES_DEFAULT, .seats = { PERSON, OPEN_SEAT } };
  GError *error = NULL;
  SkTable *table;

  fixture_reopen (fixture);
  g_assert_error (sk_lobby_fault (fixture->lobby), SK_PLAY_ERROR, (int) code);
  table = fixture_table (fixture, PERSON, PERSON);
  play (table, OPENING);
  g_assert_error (sk_table_unsaved (table), SK_PLAY_ERROR, (int) code);
  g_object_unref (table);
  g_assert_null (sk_lobby_create (fixture->lobby, &remote, &error));
  assert_refused (error, (int) code);

  fixture_close (fixture);
  after = read_archive (fixture);
  g_assert_true (g_bytes_equal (before, after));
}

static void
test_newer (Fixture *fixture, gconstpointer unused)
{
  fixture_close (fixture);
  fixture_sql (fixture, "PRAGMA user_version = 1000");
  assert_left_alone (fixture, SK_PLAY_ERROR_NEWER);
}

static void
test_damaged (Fixture *fixture, gconstpointer unused)
{
  const gsize page = 4096;
  g_autofree char *bytes = NULL;
  gsize length;

  fixture_finish_game (fixture, PERSON, PERSON, SK_WHITE);
  fixture_close (fixture);
  g_assert_true (g_file_get_contents (fixture->path, &bytes, &length, NULL));

  g_file_set_contents (fixture->path, bytes, (gssize) length / 2, NULL);
  assert_left_alone (fixture, SK_PLAY_ERROR_DAMAGED);

  memset (bytes + 2 * page, 0xa5, page);
  g_file_set_contents (fixture->path, bytes, (gssize) length, NULL);
  assert_left_alone (fixture, SK_PLAY_ERROR_DAMAGED);

  g_file_set_contents (fixture->path, "A letter, saved under the wrong name.", -1, NULL);
  assert_left_alone (fixture, SK_PLAY_ERROR_DAMAGED);

  g_file_set_contents (fixture->path, "[White \"a\"]\n\n1. b2-a3 *\n", -1, NULL);
  assert_left_alone (fixture, SK_PLAY_ERROR_IS_RECORD);

  g_remove (fixture->path);
  fixture_sql (fixture, "CREATE TABLE recipes (name)");
  assert_left_alone (fixture, SK_PLAY_ERROR_DAMAGED);
}

static void
test_damaged_rows (Fixture *fixture, gconstpointer unused)
{
  static const char *const faults[] = {
    "size = 7",        "steps = 'sideways'",  "white_kind = 'cat'", "white_kind = 'computer'",
    "plies = 3",       "moves = x'ffff0000'", "start = 'nonsense'", "ending = 'all-captured'",
    "winner = 'grey'", "white_us = -1",
  };
  GError *error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++) {
    g_autofree char *sql = g_strdup_printf ("UPDATE games SET id = 'bad', %s", faults[i]);

    fixture_sql (fixture, "DELETE FROM games");
    fixture_finish_game (fixture, PERSON, PERSON, SK_WHITE);
    fixture_sql (fixture, sql);
    g_assert_null (sk_lobby_load (fixture->lobby, "bad", &error));
    assert_refused (error, SK_PLAY_ERROR_DAMAGED);
  }
}

static void
test_read_only (Fixture *fixture, gconstpointer unused)
{
  const uid_t user = getuid (), nobody = 65534;
  g_autofree char *folder = g_path_get_dirname (fixture->path);
  g_autoptr (SkTable) table = fixture_table (fixture, PERSON, PERSON);
  g_autofree char *id = g_strdup (sk_table_id (table));

  g_clear_object (&table);
  fixture_close (fixture);
  g_chmod (fixture->path, 0444);
  g_chmod (folder, 0555);
  /* Permissions do not bind root. */
  if (user == 0 && setresuid (nobody, nobody, user) != 0) {
    g_test_skip ("There is no other user to be");
    return;
  }

  assert_left_alone (fixture, SK_PLAY_ERROR_READ_ONLY);
  fixture_reopen (fixture);
  table = fixture_load (fixture, id);
  g_assert_no_errno (setresuid (user, user, user));
  g_chmod (folder, 0700);
}

static void
test_full_disk (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkTable) local = fixture_table (fixture, PERSON, PERSON);
  g_autoptr (SkTable) remote =
      fixture_timed_table (fixture, REMOTE ("a"), REMOTE ("b"), MINUTES (10, 0));
  GError *moving = NULL, *resigning = NULL;
  gint64 rev;

  play (remote, OPENING);
  rev = sk_table_rev (remote);
  set_room (FALSE);
  play (local, OPENING);
  sk_table_move (remote, SK_WHITE, sk_test_move ("c2-c3"), &moving);
  sk_table_resign (remote, SK_WHITE, &resigning);
  skip_time (G_TIME_SPAN_HOUR);
  set_room (TRUE);

  g_assert_error (sk_table_unsaved (local), SK_PLAY_ERROR, SK_PLAY_ERROR_FULL);
  assert_refused (moving, SK_PLAY_ERROR_FULL);
  assert_refused (resigning, SK_PLAY_ERROR_FULL);
  g_assert_cmpint (sk_table_rev (remote), ==, rev);
  g_assert_cmpint (ply_of (remote), ==, 2);
  g_assert_cmpint (ending_of (remote), ==, SK_ENDING_NONE);

  skip_time (G_TIME_SPAN_MINUTE);
  g_assert_cmpint (ending_of (remote), ==, SK_ENDING_NONE);
  g_assert_cmpint (minutes_left (remote, SK_WHITE), >=, 9);
  play (remote, "c2-c3");
  g_clear_object (&remote);
  sk_lobby_flush (fixture->lobby);
  g_assert_no_error (sk_table_unsaved (local));
  local = reload (fixture, local);
  g_assert_cmpint (ply_of (local), ==, 2);
}

static void
assert_writes_fail (Fixture *fixture, SkTable *remote, SkPlayError code)
{
  GError *error = NULL;

  sk_table_move (remote, SK_WHITE, sk_test_move ("c2-c3"), &error);
  assert_refused (error, (int) code);
  sk_archive_probe (sk_lobby_archive (fixture->lobby), &error);
  assert_refused (error, (int) code);
}

static void
test_moved (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkTable) table = fixture_table (fixture, REMOTE ("a"), REMOTE ("b"));
  g_autofree char *elsewhere = g_strconcat (fixture->path, ".moved", NULL);

  play (table, OPENING);
  g_assert_no_errno (g_rename (fixture->path, elsewhere));
  assert_writes_fail (fixture, table, SK_PLAY_ERROR_MOVED);
  g_assert_no_errno (g_rename (elsewhere, fixture->path));
  g_assert_true (sk_archive_probe (sk_lobby_archive (fixture->lobby), NULL));
  play (table, "c2-c3");

  /* This move is in the log alone, and the log stays behind. */
  g_assert_no_errno (g_rename (fixture->path, elsewhere));
  g_free (fixture->path);
  fixture->path = g_steal_pointer (&elsewhere);
  table = reload (fixture, table);
  g_assert_cmpint (ply_of (table), ==, 3);
}

static void
test_deleted (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkTable) table = fixture_table (fixture, REMOTE ("a"), REMOTE ("b"));
  g_autofree char *log = g_strconcat (fixture->path, "-wal", NULL);

  play (table, OPENING);
  g_assert_no_errno (g_remove (log));
  assert_writes_fail (fixture, table, SK_PLAY_ERROR_MOVED);
  table = reload (fixture, table);
  g_assert_cmpint (ply_of (table), ==, 2);

  g_assert_no_errno (g_remove (fixture->path));
  assert_writes_fail (fixture, table, SK_PLAY_ERROR_MOVED);
}

static gboolean slept;

static int
note_sleep (sqlite3_vfs *vfs, int microseconds)
{
  slept = TRUE;
  return microseconds;
}

static void
test_write_lock (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkTable) table = fixture_table (fixture, REMOTE ("a"), REMOTE ("b"));
  sqlite3_vfs *vfs = sqlite3_vfs_find (NULL);
  sqlite3_vfs usual = *vfs;
  sqlite3 *other;

  play (table, OPENING);
  sqlite3_open (fixture->path, &other);
  g_assert_cmpint (sqlite3_exec (other, "BEGIN IMMEDIATE", NULL, NULL, NULL), ==, SQLITE_OK);
  vfs->xSleep = note_sleep;
  assert_writes_fail (fixture, table, SK_PLAY_ERROR_LOCKED);
  vfs->xSleep = usual.xSleep;
  g_assert_false (slept);

  sqlite3_close (other);
  g_assert_true (sk_archive_probe (sk_lobby_archive (fixture->lobby), NULL));
  play (table, "c2-c3");
}

static void
test_probe_needs_room (Fixture *fixture, gconstpointer unused)
{
  GError *error = NULL;

  g_assert_true (sk_archive_probe (sk_lobby_archive (fixture->lobby), NULL));
  set_room (FALSE);
  sk_archive_probe (sk_lobby_archive (fixture->lobby), &error);
  set_room (TRUE);
  assert_refused (error, SK_PLAY_ERROR_FULL);
  g_assert_true (sk_archive_probe (sk_lobby_archive (fixture->lobby), NULL));
}

static void
test_checking_protects_nothing (Fixture *fixture, gconstpointer unused)
{
  SkArchive *archive = sk_lobby_archive (fixture->lobby);

  g_assert_true (sk_archive_check_secret (archive, "alice", "first", NULL));
  g_assert_true (sk_archive_check_secret (archive, "alice", NULL, NULL));
  g_assert_true (sk_archive_protect_name (archive, "Alice", "second", NULL));
  g_assert_true (sk_archive_protect_name (archive, "Alice", "third", NULL));
  g_assert_true (sk_archive_check_secret (archive, "alice", "second", NULL));
  g_assert_false (sk_archive_check_secret (archive, "alice", "third", NULL));
  g_assert_false (sk_archive_check_secret (archive, "alice", NULL, NULL));
}

static void
test_no_archive (void)
{
  Fixture fixture = { NULL };
  SkTable *table;

  fixture_reopen (&fixture);
  table = fixture_table (&fixture, PERSON, COMPUTER (1));
  play (table, "b2-a3");
  await_computer (table);
  g_assert_cmpint (ply_of (table), ==, 2);
  g_assert_cmpstr (sk_play_error_sentence (sk_table_unsaved (table), SK_INDONESIAN), ==,
                   "Tidak ada arsip permainan.");
  g_object_unref (table);
  fixture_close (&fixture);
}

/* A cancelled query keeps its connection until the main loop runs again, which it may never do. */
static void
test_closes_beside_a_reader (Fixture *fixture, gconstpointer unused)
{
  SkTable *table = fixture_timed_table (fixture, PERSON, PERSON, MINUTES (60, 0));
  g_autofree char *log = g_strconcat (fixture->path, "-wal", NULL);
  g_autoptr (SkHistory) history = sk_history_new (fixture->path, NULL);
  GStatBuf status;

  play (table, OPENING);
  g_array_unref (sk_history_standings_sync (history, &(SkQuery){ 0 }, NULL));
  g_object_unref (table);
  g_clear_object (&fixture->lobby);
  g_assert_no_errno (g_stat (log, &status));
  g_assert_cmpint (status.st_size, ==, 0);
  fixture_reopen (fixture);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/archive/random-games-come-back", test_random_games_come_back);
  fixture_add_test ("/archive/clocks-and-redo-come-back", test_clocks_and_redo_come_back);
  fixture_add_test ("/archive/downtime-is-free", test_downtime_is_free);
  fixture_add_test ("/archive/locked", test_locked);
  fixture_add_test ("/archive/newer", test_newer);
  fixture_add_test ("/archive/damaged", test_damaged);
  fixture_add_test ("/archive/damaged-rows", test_damaged_rows);
  fixture_add_test ("/archive/read-only", test_read_only);
  fixture_add_test ("/archive/full-disk", test_full_disk);
  fixture_add_test ("/archive/moved", test_moved);
  fixture_add_test ("/archive/closes-beside-a-reader", test_closes_beside_a_reader);
  fixture_add_test ("/archive/deleted", test_deleted);
  fixture_add_test ("/archive/write-lock", test_write_lock);
  fixture_add_test ("/archive/probe-needs-room", test_probe_needs_room);
  fixture_add_test ("/archive/checking-protects-nothing", test_checking_protects_nothing);
  g_test_add_func ("/archive/none", test_no_archive);
  return g_test_run ();
}
