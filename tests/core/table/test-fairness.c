/* Nobody loses time in which they could not move, and a game that was not played is unrated. */
#include "core/table/drivers/computer-driver.h"
#include "tests/support/tables.h"

static SkSide
running (SkTable *table)
{
  return sk_table_clock (table)->running;
}

static SkTable *
create (Fixture *fixture, SkSetup setup)
{
  SkTable *table;

  if (setup.rules.size == 0)
    setup.rules = SK_RULES_DEFAULT;
  table = sk_lobby_create (fixture->lobby, &setup, NULL);
  g_assert_nonnull (table);
  return table;
}

static void
test_stall (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkTable) table =
      fixture_timed_table (fixture, REMOTE ("a"), REMOTE ("b"), MINUTES (5, 0));

  play (table, OPENING);
  skip_time (G_TIME_SPAN_MINUTE);
  stall (G_TIME_SPAN_HOUR);
  g_assert_cmpint (minutes_left (table, SK_WHITE), ==, 4);
  skip_time (5 * G_TIME_SPAN_MINUTE);
  g_assert_cmpint (ending_of (table), ==, SK_ENDING_TIMEOUT);
}

static void
test_outage (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkTable) trying =
      fixture_timed_table (fixture, REMOTE ("a"), REMOTE ("b"), MINUTES (2, 0));
  g_autoptr (SkTable) silent =
      fixture_timed_table (fixture, REMOTE ("c"), REMOTE ("d"), MINUTES (2, 0));
  g_autoptr (SkTable) local = fixture_timed_table (fixture, PERSON, PERSON, MINUTES (9, 0));
  sqlite3 *other;

  play (trying, OPENING);
  play (silent, OPENING);
  play (local, OPENING);
  other = fixture_lock (fixture);
  g_assert_false (sk_table_move (trying, SK_WHITE, sk_test_move ("c2-c3"), NULL));
  g_assert_cmpint (running (trying), ==, SK_NOBODY);
  skip_time (3 * G_TIME_SPAN_MINUTE);
  g_assert_cmpint (minutes_left (local, SK_WHITE), ==, 6);

  sqlite3_close (other);
  skip_time (G_TIME_SPAN_SECOND);
  g_assert_cmpint (running (silent), ==, SK_WHITE);
  g_assert_cmpint (minutes_left (silent, SK_WHITE), ==, 2);
  play (trying, "c2-c3");
  g_assert_cmpint (minutes_left (trying, SK_WHITE), ==, 2);
}

static void
test_lapse_in_a_stall (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkTable) table = create (fixture, (SkSetup){ .seats = { REMOTE ("a"), REMOTE ("b") },
                                                          .terms.start_within_ms = 60000 });

  stall (G_TIME_SPAN_HOUR);
  play (table, "b2-a3");
  skip_time (61 * G_TIME_SPAN_SECOND);
  g_assert_cmpint (ending_of (table), ==, SK_ENDING_NO_SHOW);
  g_assert_cmpint (sk_game_result (sk_table_game (table)).winner, ==, SK_WHITE);
  g_assert_cmpint (sk_table_unrated (table), ==, SK_UNRATED_TOO_SHORT);
}

static void
test_first_move_in_an_outage (Fixture *fixture, gconstpointer unused)
{
  SkSetup setup = { .seats = { REMOTE ("a"), REMOTE ("b") }, .terms.start_within_ms = 600000 };
  g_autoptr (SkTable) trying = create (fixture, setup), silent = create (fixture, setup);
  sqlite3 *other;

  skip_time (595 * G_TIME_SPAN_SECOND);
  other = fixture_lock (fixture);
  g_assert_false (sk_table_move (trying, SK_WHITE, sk_test_move ("b2-a3"), NULL));
  skip_time (4 * G_TIME_SPAN_SECOND);
  sqlite3_close (other);

  skip_time (3 * G_TIME_SPAN_SECOND);
  g_assert_cmpint (ending_of (silent), ==, SK_ENDING_NONE);
  skip_time (4 * G_TIME_SPAN_SECOND);
  g_assert_cmpint (ending_of (silent), ==, SK_ENDING_NO_SHOW);
  /* The side that was refused is also given time to try again. */
  play (trying, "b2-a3");
}

static void
test_restart (Fixture *fixture, gconstpointer unused)
{
  SkGameId ids[2];
  g_autoptr (SkTable) back = NULL, gone = NULL;

  for (int i = 0; i < 2; i++) {
    g_autoptr (SkTable) table =
        fixture_timed_table (fixture, REMOTE ("a"), REMOTE ("b"), (SkTimeControl){ 4000 });

    play (table, OPENING);
    g_strlcpy (ids[i].text, sk_table_id (table), sizeof ids[i].text);
  }
  fixture_reopen (fixture);
  back = fixture_load (fixture, ids[0].text);
  gone = fixture_load (fixture, ids[1].text);
  skip_time (6 * G_TIME_SPAN_SECOND);

  sk_table_attend (back, SK_BLACK);
  g_assert_cmpint (running (back), ==, SK_NOBODY);
  sk_table_attend (back, SK_WHITE);
  g_assert_cmpint (running (back), ==, SK_WHITE);
  skip_time (5 * G_TIME_SPAN_SECOND);
  g_assert_cmpint (ending_of (back), ==, SK_ENDING_TIMEOUT);
  g_assert_cmpint (running (gone), ==, SK_WHITE);
  skip_time (4 * G_TIME_SPAN_SECOND);
  g_assert_cmpint (ending_of (gone), ==, SK_ENDING_TIMEOUT);
}

static void
test_increment_while_held (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkTable) table =
      fixture_timed_table (fixture, REMOTE ("a"), REMOTE ("b"), MINUTES (5, 2));
  sqlite3 *other;

  play (table, OPENING);
  other = fixture_lock (fixture);
  g_assert_false (sk_table_move (table, SK_WHITE, sk_test_move ("c2-c3"), NULL));
  sqlite3_close (other);
  play (table, "c2-c3");
  g_assert_cmpint (minutes_left (table, SK_WHITE), ==, 7);
}

static void
test_unreachable (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkTable) table = fixture_timed_table (fixture, PERSON, REMOTE ("b"), MINUTES (2, 0));

  play (table, OPENING);
  sk_table_set_reachable (table, FALSE);
  g_assert_cmpint (running (table), ==, SK_WHITE);
  play (table, "c2-c3");
  skip_time (5 * G_TIME_SPAN_MINUTE);
  g_assert_cmpint (minutes_left (table, SK_BLACK), ==, 2);
  sk_table_set_reachable (table, TRUE);
  skip_time (3 * G_TIME_SPAN_MINUTE);
  g_assert_cmpint (ending_of (table), ==, SK_ENDING_TIMEOUT);
}

static void
test_a_day_away (Fixture *fixture, gconstpointer unused)
{
  SkSetup setup = { .seats = { REMOTE ("a"), COMPUTER (1) } };
  g_autoptr (SkTable) bot = create (fixture, setup), person = NULL, friends = NULL;

  setup.terms.remote_person = TRUE;
  person = create (fixture, setup);
  setup.seats[SK_BLACK] = REMOTE ("b");
  friends = create (fixture, setup);
  play (friends, OPENING);
  for (int i = 0; i < 2; i++) {
    play (i ? bot : person, "b2-a3");
    await_computer (i ? bot : person);
  }
  g_assert_cmpint (sk_table_deadline (friends).reason, ==, SK_ENDING_ABANDONED);
  g_assert_cmpint (sk_table_deadline (person).reason, ==, SK_ENDING_ABORTED);

  stall (G_TIME_SPAN_DAY);
  g_assert_cmpint (ending_of (friends), ==, SK_ENDING_NONE);
  skip_time (G_TIME_SPAN_DAY + G_TIME_SPAN_MINUTE);
  g_assert_cmpint (ending_of (bot), ==, SK_ENDING_ABANDONED);
  g_assert_cmpint (ending_of (friends), ==, SK_ENDING_ABANDONED);
  for (int day = 1; day < 30; day++) {
    g_assert_cmpint (ending_of (person), ==, SK_ENDING_NONE);
    skip_time (G_TIME_SPAN_DAY);
  }
  g_assert_cmpint (ending_of (person), ==, SK_ENDING_ABORTED);
  g_assert_cmpint (sk_table_unrated (person), ==, SK_UNRATED_ABORTED);
}

static void
test_load (Fixture *fixture, gconstpointer unused)
{
  SkSetup setup = { SK_RULES_DEFAULT, NULL, MINUTES (5, 0), { COMPUTER (8), REMOTE ("greedy") } };
  g_autoptr (GPtrArray) crowd = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (SkTable) waiting = NULL, quick = NULL;
  GError *error = NULL;
  SkTable *table;

  fixture_close (fixture);
  fixture->lobby = sk_lobby_new (fixture->path, SK_HOST_SERVER);
  waiting = create (fixture, (SkSetup){ .time = MINUTES (5, 0),
                                        .seats = { REMOTE ("patient"), COMPUTER (8) },
                                        .terms.starts_at_once = TRUE });
  while ((table = sk_lobby_create (fixture->lobby, &setup, &error)) != NULL)
    g_ptr_array_add (crowd, table);
  assert_refused (error, SK_PLAY_ERROR_BUSY);
  g_assert_cmpuint (crowd->len, >, SK_MAX_WAITING_MOVES);

  play (waiting, "b2-a3");
  g_assert_cmpint (running (waiting), ==, SK_NOBODY);
  quick = fixture_timed_table (fixture, COMPUTER (7), REMOTE ("other"), MINUTES (1, 0));
  await_computer (quick);

  /* As threads come free, the newcomer is served before the crowd that was there first. */
  for (guint i = 0; i < crowd->len - SK_MAX_WAITING_MOVES + 1; i++)
    sk_table_resign (crowd->pdata[i], SK_BLACK, NULL);
  while (running (waiting) != SK_BLACK)
    g_main_context_iteration (NULL, TRUE);
  for (guint i = 0; i < crowd->len; i++) {
    g_assert_cmpint (ply_of (crowd->pdata[i]), ==, 0);
    sk_table_resign (crowd->pdata[i], SK_BLACK, NULL);
  }
  sk_table_resign (waiting, SK_WHITE, NULL);
}

static void
test_unrated (Fixture *fixture, gconstpointer unused)
{
  const struct {
    SkSetup setup;
    const char *moves;
    SkEnding ending;
    const char *code;
  } cases[] = {
    { { .seats = { REMOTE ("a"), REMOTE ("b") } }, OPENING, SK_ENDING_RESIGNED, NULL },
    { { .seats = { REMOTE ("a"), REMOTE ("b") } }, "b2-a3", SK_ENDING_RESIGNED, "aborted" },
    { { .seats = { REMOTE ("a"), REMOTE ("b") } }, "", SK_ENDING_AGREED_COUNT, "too-short" },
    { { .seats = { REMOTE ("a"), REMOTE ("b") } }, OPENING, SK_ENDING_AGREED_COUNT, "too-short" },
    { { { 6, SK_STEPS_ANY, 1 }, .seats = { NAMED ("a"), PERSON } }, OPENING, 0, "too-short" },
    { { .seats = { REMOTE ("a"), REMOTE ("A\uFE0F") } }, "", 0, "same-player" },
    { { .seats = { REMOTE ("a"), REMOTE ("b") }, .terms.shared = TRUE }, "", 0, "shared" },
    { { .seats = { REMOTE ("a"), REMOTE ("b") }, .terms.contest = "c7h2" }, "", 0, "contest" },
    { { .time = { 1, 60000 }, .seats = { REMOTE ("a"), COMPUTER (1) } }, "", 0, "short-clock" },
    { { .time = { 10000 }, .seats = { REMOTE ("a"), COMPUTER (8) } }, "", 0, "short-clock" },
    { { .time = { 10000 }, .seats = { REMOTE ("a"), COMPUTER (7) } }, "", 0, NULL },
    { { .time = MINUTES (1, 0), .seats = { REMOTE ("a"), COMPUTER (8) } }, "", 0, NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (SkTable) table = create (fixture, cases[i].setup);

    play (table, cases[i].moves);
    if (cases[i].ending != SK_ENDING_NONE) {
      SkResult foreseen = sk_table_foresee (table, cases[i].ending, SK_WHITE);

      g_assert_true (sk_table_referee (table, cases[i].ending, SK_WHITE, NULL));
      g_assert_cmpint (ending_of (table), ==, foreseen.reason);
      g_assert_cmpint (sk_game_result (sk_table_game (table)).winner, ==, foreseen.winner);
    }
    g_assert_cmpstr (sk_unrated_code (sk_table_unrated (table)), ==, cases[i].code);
  }
}

static void
test_overrule (Fixture *fixture, gconstpointer unused)
{
  const SkResult results[] = { { SK_ENDING_ADJUDICATED, SK_BLACK },
                               { SK_ENDING_ABORTED, SK_NOBODY },
                               { SK_ENDING_NO_SHOW, SK_NOBODY },
                               { SK_ENDING_RESIGNED, SK_WHITE } };
  g_autoptr (SkTable) table = create (
      fixture, (SkSetup){ .seats = { REMOTE ("a"), REMOTE ("b") }, .terms.contest = "c7h2" });

  play (table, OPENING);
  for (gsize i = 0; i < G_N_ELEMENTS (results); i++) {
    SkResult old = sk_game_result (sk_table_game (table));
    gint64 rev = sk_table_rev (table);
    sqlite3 *other = fixture_lock (fixture);

    g_assert_false (sk_table_overrule (table, results[i], NULL));
    g_assert_true (sk_result_equal (sk_game_result (sk_table_game (table)), old));
    sqlite3_close (other);
    g_assert_true (sk_table_overrule (table, results[i], NULL));
    g_assert_true (sk_table_overrule (table, results[i], NULL));
    g_assert_true (sk_result_equal (sk_game_result (sk_table_game (table)), results[i]));
    g_assert_cmpint (sk_table_rev (table), ==, rev + 1);
  }
  g_assert_false (sk_table_overrule (table, (SkResult){ SK_ENDING_ALL_CAPTURED, SK_WHITE }, NULL));
  g_assert_cmpint (ending_of (table), ==, SK_ENDING_RESIGNED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/fairness/stall", test_stall);
  fixture_add_test ("/fairness/outage", test_outage);
  fixture_add_test ("/fairness/lapse-in-a-stall", test_lapse_in_a_stall);
  fixture_add_test ("/fairness/first-move-in-an-outage", test_first_move_in_an_outage);
  fixture_add_test ("/fairness/restart", test_restart);
  fixture_add_test ("/fairness/increment-while-held", test_increment_while_held);
  fixture_add_test ("/fairness/unreachable", test_unreachable);
  fixture_add_test ("/fairness/a-day-away", test_a_day_away);
  fixture_add_test ("/fairness/load", test_load);
  fixture_add_test ("/fairness/unrated", test_unrated);
  fixture_add_test ("/fairness/overrule", test_overrule);
  return g_test_run ();
}
