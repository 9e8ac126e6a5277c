#include "tests/support/tables.h"

#define SHARE 5 /* Of the 256 live games of the fixture's lobby */

static SkTable *
try_game (Fixture *fixture, SkQuota *quota, SkTimeControl time, GError **error)
{
  SkSetup setup = { SK_RULES_DEFAULT,
                    NULL,
                    time,
                    { REMOTE ("a"), REMOTE ("b") },
                    .terms = { .guest = TRUE, .quota = quota } };

  return sk_lobby_create (fixture->lobby, &setup, error);
}

/* Both sides move, and then nobody holds the table. */
static char *
leave_game (Fixture *fixture, SkQuota *quota, SkTimeControl time)
{
  g_autoptr (SkTable) table = try_game (fixture, quota, time, NULL);

  play (table, OPENING);
  stall (0);
  return g_strdup (sk_table_id (table));
}

static guint
live_games (Fixture *fixture)
{
  g_autoptr (GPtrArray) live = sk_lobby_live_tables (fixture->lobby);

  return live->len;
}

static void
sleep_for (Fixture *fixture, int minutes)
{
  skip_time (minutes * G_TIME_SPAN_MINUTE);
  sk_lobby_put_to_sleep (fixture->lobby, SK_IDLE_SECONDS);
}

static void
test_only_idle_guests_sleep (Fixture *fixture, gconstpointer unused)
{
  SkQuota *quota = sk_quota_new ("here");
  g_autoptr (SkTable) followed = try_game (fixture, quota, MINUTES (0, 0), NULL);

  g_object_unref (fixture_table (fixture, REMOTE ("a"), REMOTE ("b")));
  g_free (leave_game (fixture, quota, MINUTES (0, 0)));
  sleep_for (fixture, 59);
  g_assert_cmpuint (live_games (fixture), ==, 3);
  sleep_for (fixture, 2);
  g_assert_cmpuint (live_games (fixture), ==, 2);
  g_assert_cmpuint (quota->games.length, ==, 1);

  sk_table_resign (followed, SK_WHITE, NULL);
  g_assert_cmpint (quota->reserved, ==, 0);
  g_clear_object (&followed);
  g_assert_false (sk_quota_is_unused (quota));
  skip_time (G_TIME_SPAN_DAY);
  g_assert_true (sk_quota_is_unused (quota));
  sk_quota_unref (quota);
}

static void
count_ending (int *endings)
{
  (*endings)++;
}

static void
test_time_runs_on_in_sleep (Fixture *fixture, gconstpointer unused)
{
  g_autofree char *timed = leave_game (fixture, NULL, MINUTES (200, 0));
  g_autofree char *untimed = leave_game (fixture, NULL, MINUTES (0, 0));
  SkTable *table;
  int endings = 0;

  g_signal_connect_swapped (fixture->lobby, "table-ended", G_CALLBACK (count_ending), &endings);
  sleep_for (fixture, 70);
  sleep_for (fixture, 50);
  g_assert_cmpuint (live_games (fixture), ==, 0);
  table = fixture_load (fixture, timed);
  g_assert_cmpint (minutes_left (table, SK_WHITE), ==, 80);
  g_object_unref (table);
  /* Loading it for a list is not a touch. */
  skip_time (G_TIME_SPAN_SECOND);
  g_assert_cmpuint (live_games (fixture), ==, 0);

  sleep_for (fixture, 79);
  g_assert_cmpint (endings, ==, 0);
  sleep_for (fixture, 2);
  g_assert_cmpint (endings, ==, 1);
  sleep_for (fixture, 24 * 60 - 202);
  g_assert_cmpint (endings, ==, 1);
  sleep_for (fixture, 2);
  g_assert_cmpint (endings, ==, 2);
  table = fixture_load (fixture, untimed);
  g_assert_cmpint (ending_of (table), ==, SK_ENDING_ABANDONED);
  g_object_unref (table);
}

static void
test_a_game_asleep_at_the_start_still_ends (Fixture *fixture, gconstpointer unused)
{
  g_autofree char *id = leave_game (fixture, NULL, MINUTES (0, 0));
  int endings = 0;

  fixture_sql (fixture, "UPDATE games SET changed = 0");
  fixture_reopen (fixture);
  g_assert_cmpuint (live_games (fixture), ==, 0);
  g_object_unref (fixture_load (fixture, id));
  skip_time (G_TIME_SPAN_SECOND);
  g_assert_cmpuint (live_games (fixture), ==, 0);
  g_signal_connect_swapped (fixture->lobby, "table-ended", G_CALLBACK (count_ending), &endings);
  sleep_for (fixture, 24 * 60 + 2);
  g_assert_cmpint (endings, ==, 1);
}

/* A class that starts games and leaves them must not lock itself out. */
static void
test_a_game_that_was_left_gives_way (Fixture *fixture, gconstpointer unused)
{
  SkQuota *quota = sk_quota_new ("school");
  GError *error = NULL;

  for (int i = 0; i < SHARE; i++)
    g_free (leave_game (fixture, quota, MINUTES (0, 0)));
  g_assert_null (try_game (fixture, quota, MINUTES (0, 0), &error));
  assert_refused (error, SK_PLAY_ERROR_GAME_QUOTA);
  skip_time (6 * G_TIME_SPAN_MINUTE);
  g_free (leave_game (fixture, quota, MINUTES (0, 0)));
  g_assert_cmpuint (live_games (fixture), ==, SHARE);
  sk_quota_unref (quota);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/guests/only-idle-guests-sleep", test_only_idle_guests_sleep);
  fixture_add_test ("/guests/time-runs-on-in-sleep", test_time_runs_on_in_sleep);
  fixture_add_test ("/guests/asleep-at-the-start", test_a_game_asleep_at_the_start_still_ends);
  fixture_add_test ("/guests/left-game-gives-way", test_a_game_that_was_left_gives_way);
  return g_test_run ();
}
