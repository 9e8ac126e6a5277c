#include "tests/support/tables.h"

#include <sys/syscall.h>
#include <unistd.h>

#include "tests/support/scratch.h"

static _Atomic gint64 skipped;
static Fixture *running_fixture;

/* Stands in for the C library's, for GLib too. */
int
clock_gettime (clockid_t clock_id, struct timespec *tp)
{
  int status = (int) syscall (SYS_clock_gettime, clock_id, tp);

  if (clock_id == CLOCK_MONOTONIC) {
    gint64 nanoseconds = tp->tv_nsec + 1000 * skipped;

    tp->tv_sec += nanoseconds / 1000000000;
    tp->tv_nsec = nanoseconds % 1000000000;
  }
  return status;
}

/* Time that is skipped in the middle of a sync would look like a disk that hangs. */
static void
finish_syncs (void)
{
  if (running_fixture != NULL && running_fixture->lobby != NULL)
    sk_archive_sync (sk_lobby_archive (running_fixture->lobby));
}

static int
poll_without_waiting (GPollFD *fds, guint n_fds, int timeout_ms)
{
  int ready;

  finish_syncs ();
  ready = g_poll (fds, n_fds, 0);
  if (ready == 0 && timeout_ms > 0)
    skipped += timeout_ms * G_TIME_SPAN_MILLISECOND;
  return ready;
}

static gboolean
end_skip (gpointer over)
{
  *(gboolean *) over = TRUE;
  return G_SOURCE_REMOVE;
}

void
skip_time (GTimeSpan span)
{
  gboolean over = FALSE;

  stall (0); /* A turn begins when it has been synced */
  g_timeout_add ((guint) (span / G_TIME_SPAN_MILLISECOND), end_skip, &over);
  g_main_context_set_poll_func (NULL, poll_without_waiting);
  while (!over)
    g_main_context_iteration (NULL, TRUE);
  g_main_context_set_poll_func (NULL, NULL);
  stall (0);
}

void
stall (GTimeSpan span)
{
  finish_syncs ();
  skipped += span;
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
set_up (Fixture *fixture, gconstpointer unused)
{
  running_fixture = fixture;
  fixture->path = sk_scratch_new_archive ();
  fixture_reopen (fixture);
  g_assert_no_error (sk_lobby_fault (fixture->lobby));
}

static void
tear_down (Fixture *fixture, gconstpointer unused)
{
  fixture_close (fixture);
  sk_scratch_remove_archive (fixture->path);
  g_free (fixture->path);
  running_fixture = NULL;
}

void
fixture_add_test (const char *name, FixtureTest test)
{
  g_test_add (name, Fixture, NULL, set_up, test, tear_down);
}

void
fixture_close (Fixture *fixture)
{
  if (fixture->lobby != NULL)
    g_assert_finalize_object (g_steal_pointer (&fixture->lobby));
}

void
fixture_reopen (Fixture *fixture)
{
  fixture_close (fixture);
  fixture->lobby = sk_lobby_new (fixture->path, SK_HOST_WINDOW);
  finish_syncs ();
}

SkTable *
fixture_timed_table (Fixture *fixture, SkSeat white, SkSeat black, SkTimeControl time)
{
  SkSetup setup = { SK_RULES_DEFAULT, NULL, time, { white, black } };
  GError *error = NULL;
  SkTable *table = sk_lobby_create (fixture->lobby, &setup, &error);

  g_assert_no_error (error);
  return table;
}

SkTable *
fixture_table (Fixture *fixture, SkSeat white, SkSeat black)
{
  return fixture_timed_table (fixture, white, black, (SkTimeControl){ 0 });
}

SkTable *
fixture_load (Fixture *fixture, const char *id)
{
  GError *error = NULL;
  SkTable *table = sk_lobby_load (fixture->lobby, id, &error);

  g_assert_no_error (error);
  return table;
}

void
fixture_finish_game (Fixture *fixture, SkSeat white, SkSeat black, SkSide loser)
{
  g_autoptr (SkTable) table = fixture_table (fixture, white, black);

  play (table, OPENING);
  g_assert_true (sk_table_resign (table, loser, NULL));
}

void
fixture_sql (Fixture *fixture, const char *sql)
{
  sqlite3 *database;

  g_assert_cmpint (sqlite3_open (fixture->path, &database), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (database, sql, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (database);
}

sqlite3 *
fixture_lock (Fixture *fixture)
{
  sqlite3 *other;

  sqlite3_open (fixture->path, &other);
  sqlite3_busy_timeout (other, 60000);
  g_assert_cmpint (sqlite3_exec (other, "BEGIN IMMEDIATE", NULL, NULL, NULL), ==, SQLITE_OK);
  return other;
}

void
play (SkTable *table, const char *moves)
{
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);
  GError *error = NULL;

  for (char **word = words; *word; word++) {
    sk_table_move (table, sk_game_position (sk_table_game (table))->turn, sk_test_move (*word),
                   &error);
    g_assert_no_error (error);
  }
}

int
ply_of (SkTable *table)
{
  return sk_game_ply (sk_table_game (table));
}

SkEnding
ending_of (SkTable *table)
{
  return sk_game_result (sk_table_game (table)).reason;
}

gboolean
computer_is_due (SkTable *table)
{
  SkSide offer = sk_table_count_offer (table);
  SkSide turn = sk_game_position (sk_table_game (table))->turn;

  return sk_table_status (table) == SK_STATUS_PLAYING && !sk_table_is_paused (table) &&
         (sk_table_seat (table, turn)->kind == SK_SEAT_COMPUTER ||
          (offer != SK_NOBODY &&
           sk_table_seat (table, sk_side_other (offer))->kind == SK_SEAT_COMPUTER));
}

void
await_computer (SkTable *table)
{
  while (computer_is_due (table))
    g_main_context_iteration (NULL, TRUE);
}

int
minutes_left (SkTable *table, SkSide side)
{
  return (int) ((sk_clock_left_ms (sk_table_clock (table), side, sk_table_now (table)) + 30000) /
                60000);
}

void
await_job (SkJob **slot)
{
  while (*slot != NULL)
    g_main_context_iteration (NULL, TRUE);
}
