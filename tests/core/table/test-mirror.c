/* A table whose game is hosted elsewhere. The test is its relay. */
#include "core/rules/notation/notation.h"
#include "core/table/table-client-mirror.h"
#include "tests/support/tables.h"

#define LAST_CAPTURE "....../....../....../....../w...../.b.... w 0"

static void
note_action (gpointer kinds, const SkAction *action)
{
  g_string_append_c (kinds, "moagr"[action->kind]);
}

static SkTable *
mirror_new (Fixture *fixture, const SkPosition *start, GString *sent)
{
  SkSetup setup = {
    SK_RULES_DEFAULT, start, MINUTES (1, 0), { PERSON, REMOTE ("Budi") }, .terms.elsewhere = TRUE
  };
  SkTable *table = sk_lobby_create (fixture->lobby, &setup, NULL);

  sk_table_set_relay (table, note_action, sent);
  return table;
}

/* The host says that the game has these two moves, of which the second may be NULL. */
static void
tell (SkTable *table, const char *first, const char *second, SkEnding whites_loss)
{
  const SkGame *game = sk_table_game (table);
  g_autoptr (SkGameState) told =
      sk_game_state_new (sk_game_new (sk_game_rules (game), sk_game_position_at (game, 0)),
                         (SkSeat[]){ REMOTE ("Sari"), REMOTE ("Budi") }, MINUTES (1, 0));
  SkMove move;

  for (const char **text = (const char *[]){ first, second, NULL }; *text; text++) {
    g_assert_true (sk_move_parse (*text, &move));
    sk_game_play (told->game, move);
  }
  if (whites_loss != SK_ENDING_NONE)
    sk_game_end (told->game, whites_loss, SK_WHITE);
  else if (!sk_game_is_over (told->game))
    sk_clock_run (&told->clock, sk_game_position (told->game)->turn, g_get_monotonic_time ());
  sk_table_reflect (table, told);
}

static void
test_host_has_the_last_word (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (GString) sent = g_string_new (NULL);
  g_autoptr (SkTable) table = mirror_new (fixture, NULL, sent);

  play (table, "a2-a3");
  g_assert_cmpint (ply_of (table), ==, 1);
  tell (table, "b2-b3", "e5-e4", SK_ENDING_NONE);
  g_assert_cmpstr (sk_position_text (sk_game_position (sk_table_game (table))).text, ==,
                   "bbbbbb/bbbb.b/....b./.w..../w.wwww/wwwwww w 2");

  skip_time (2 * G_TIME_SPAN_MINUTE);
  g_assert_true (sk_table_offer_count (table, SK_WHITE, NULL));
  g_assert_true (sk_table_resign (table, SK_WHITE, NULL));
  g_assert_cmpint (ending_of (table), ==, SK_ENDING_NONE);
  g_assert_cmpstr (sent->str, ==, "mog");

  tell (table, "b2-b3", "e5-e4", SK_ENDING_TIMEOUT);
  tell (table, "a2-a3", NULL, SK_ENDING_NONE);
  tell (table, "b2-b3", "e5-e4", SK_ENDING_ADJUDICATED); /* It is no contest's */
  g_assert_cmpint (ending_of (table), ==, SK_ENDING_TIMEOUT);
  g_assert_cmpint (ply_of (table), ==, 2);
  g_assert_cmpint (sk_table_unrated (table), ==, SK_UNRATED_ELSEWHERE);
}

static void
test_winning_move_waits (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (GString) sent = g_string_new (NULL);
  SkPosition start = sk_test_position (LAST_CAPTURE);
  g_autoptr (SkTable) table = mirror_new (fixture, &start, sent);

  play (table, "a2xb1");
  g_assert_cmpstr (sent->str, ==, "m");
  g_assert_cmpint (ply_of (table), ==, 0);
  tell (table, "a2xb1", NULL, SK_ENDING_NONE);
  g_assert_cmpint (ending_of (table), ==, SK_ENDING_ALL_CAPTURED);
}

static void
test_host_is_gone (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (GString) sent = g_string_new (NULL);
  g_autoptr (SkTable) table = mirror_new (fixture, NULL, sent);
  g_autofree char *id = g_strdup (sk_table_id (table));

  tell (table, "b2-b3", "e5-e4", SK_ENDING_NONE);
  sk_table_lose_host (table, "Gone.");
  g_assert_cmpstr (sk_table_outage (table), ==, "Gone.");
  g_assert_cmpint (sk_table_clock (table)->running, ==, SK_NOBODY);
  play (table, "a2-a3");

  g_clear_object (&table);
  fixture_reopen (fixture);
  table = fixture_load (fixture, id);
  skip_time (2 * G_TIME_SPAN_MINUTE);
  g_assert_cmpint (ply_of (table), ==, 3);
  g_assert_true (sk_table_resign (table, SK_WHITE, NULL));
  g_assert_cmpint (ending_of (table), ==, SK_ENDING_RESIGNED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/mirror/host-has-the-last-word", test_host_has_the_last_word);
  fixture_add_test ("/mirror/winning-move-waits", test_winning_move_waits);
  fixture_add_test ("/mirror/host-is-gone", test_host_is_gone);
  return g_test_run ();
}
