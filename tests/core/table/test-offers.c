/* What the computer offers of its own accord. It has Black, and moves first. */
#include "tests/support/tables.h"

#define DEAD "....../....../...b../....../.w..../...... b 0"
#define HOPELESS "bb..bb/....../....../....../wwwwww/wwwwww b 0"

static SkTable *
sit_down (Fixture *fixture, SkSeat white, int level, const char *position)
{
  SkPosition start = sk_test_position (position);
  SkSetup setup = { SK_RULES_DEFAULT, &start, .seats = { white, COMPUTER (level) } };
  SkTable *table;

  /* The computer takes its seed from the id. */
  g_snprintf (setup.id.text, sizeof setup.id.text, "%08x", g_str_hash (position) + level);
  table = sk_lobby_create (fixture->lobby, &setup, NULL);
  await_computer (table);
  return table;
}

static void
play_and_await (SkTable *table, const char *move)
{
  play (table, move);
  await_computer (table);
}

static void
test_count_in_a_dead_ending (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkTable) table = sit_down (fixture, PERSON, 5, DEAD);

  g_assert_cmpint (sk_table_count_offer (table), ==, SK_BLACK);
  g_assert_true (sk_table_answer_count (table, SK_WHITE, FALSE, NULL));
  play_and_await (table, "b2-b1");
  g_assert_cmpint (sk_table_count_offer (table), ==, SK_NOBODY);
}

static void
test_resignation_accepted (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkTable) table = sit_down (fixture, PERSON, 5, HOPELESS);
  g_autofree char *id = NULL;

  play_and_await (table, "a2-a3");
  /* Giving up at the first move would have called the game off. */
  g_assert_cmpint (sk_table_resignation_offer (table), ==, SK_BLACK);
  id = g_strdup (sk_table_id (table));
  g_clear_object (&table);
  fixture_reopen (fixture);
  table = fixture_load (fixture, id);
  g_assert_true (sk_table_answer_resignation (table, TRUE, NULL));
  g_assert_cmpint (ending_of (table), ==, SK_ENDING_RESIGNED);
  g_assert_cmpint (sk_game_result (sk_table_game (table)).winner, ==, SK_WHITE);
  g_assert_cmpint (sk_table_resignation_offer (table), ==, SK_NOBODY);
}

static void
test_resignation_comes_once (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkTable) table = sit_down (fixture, PERSON, 5, HOPELESS);
  GError *error = NULL;

  play_and_await (table, "a2-a3");
  g_assert_true (sk_table_answer_resignation (table, FALSE, NULL));
  play_and_await (table, "a1-a2");
  sk_table_answer_resignation (table, TRUE, &error);
  assert_refused (error, SK_PLAY_ERROR_NO_OFFER);
}

static void
test_no_offers (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkTable) easy = sit_down (fixture, PERSON, 4, HOPELESS);
  g_autoptr (SkTable) hopeless = sit_down (fixture, REMOTE ("bot"), 5, HOPELESS);
  g_autoptr (SkTable) dead = sit_down (fixture, REMOTE ("bot"), 5, DEAD);

  play_and_await (easy, "a2-a3");
  play_and_await (hopeless, "a2-a3");
  g_assert_cmpint (sk_table_resignation_offer (easy), ==, SK_NOBODY);
  g_assert_cmpint (sk_table_resignation_offer (hopeless), ==, SK_NOBODY);
  g_assert_cmpint (sk_table_count_offer (dead), ==, SK_NOBODY);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/offers/count-in-a-dead-ending", test_count_in_a_dead_ending);
  fixture_add_test ("/offers/resignation-accepted", test_resignation_accepted);
  fixture_add_test ("/offers/resignation-comes-once", test_resignation_comes_once);
  fixture_add_test ("/offers/none", test_no_offers);
  return g_test_run ();
}
