#include "tests/support/tables.h"

#include "core/rules/notation/notation.h"

#define FORWARD "[Steps \"forward\"] "

static void
on_played (gpointer result, GArray *played, const GError *error)
{
  g_assert_no_error (error);
  *(GArray **) result = played;
}

static GArray *
explore (Fixture *fixture, const SkPosition *position, SkSteps steps)
{
  SkJob *job = NULL;
  GArray *played = NULL;

  sk_history_explore (sk_lobby_history (fixture->lobby), position, steps, &job, on_played, &played);
  await_job (&job);
  return played;
}

/* Each move with its games, wins, draws and losses. */
static void
assert_played (Fixture *fixture, SkSteps steps, const char *start, const char *moves,
               const char *expected)
{
  g_autoptr (SkGame) game = sk_test_game ((SkRules){ 6, steps }, start, moves);
  g_autoptr (GArray) played = explore (fixture, sk_game_position (game), steps);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < played->len; i++) {
    const SkPlayed *row = &g_array_index (played, SkPlayed, i);

    g_string_append_printf (text, "%s%s%s %d:%d/%d/%d", i ? " " : "",
                            sk_point_name (row->move.from).text, sk_point_name (row->move.to).text,
                            row->games, row->tally.wins, row->tally.draws, row->tally.losses);
  }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
import (Fixture *fixture, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GPtrArray) records = sk_test_read_records (bytes, SK_ENGLISH, NULL);

  for (guint i = 0; i < records->len; i++)
    g_object_unref (sk_lobby_import (fixture->lobby, records->pdata[i]));
}

static void
test_counts (Fixture *fixture, gconstpointer unused)
{
  import (fixture, "b2b3 a5a4 1-0\n"
                   "e2e3 f5f4 0-1\n"
                   "[CountAfter \"0\"] e2e3 a5a4 1/2-1/2\n"
                   "a2a3 a5a4 a3a2 a4a5 a2a3 *\n"
                   "[Size \"8\"] a3a4 *\n" FORWARD "c2c3 *\n");
  assert_played (fixture, SK_STEPS_ANY, NULL, "", "b2b3 3:1/1/1 a2a3 1:0/0/0");
  assert_played (fixture, SK_STEPS_ANY, NULL, "b2b3", "a5a4 2:1/0/1 f5f4 1:0/1/0");
  assert_played (fixture, SK_STEPS_ANY, NULL, "e2e3", "f5f4 2:1/0/1 a5a4 1:0/1/0");
  assert_played (fixture, SK_STEPS_ANY, NULL, "b2b3 a5a4", "");
  assert_played (fixture, SK_STEPS_FORWARD, NULL, "", "c2c3 1:0/0/0");
}

static void
test_symmetries (Fixture *fixture, gconstpointer unused)
{
#define START "....../....b./....../....../w...../...... w"
  static const struct {
    const char *position, *any, *forward;
  } images[] = {
    { "....../.b..../....../....../.....w/...... w", "f2e3 1:1/0/0", "f2e3 1:1/0/0" },
    { "....../b...../....../....../....w./...... b", "a5b4 1:1/0/0", "a5b4 1:1/0/0" },
    { "....../w...../....../....../....b./...... w", "a5b4 1:1/0/0", "" },
    { "....../....w./....../....../b...../...... b", "a2b3 1:1/0/0", "" },
    { "....../....b./....../....../....../.w.... w", "b1c2 1:1/0/0", "" },
    { "....../....b./....../....../w...../...... b", "", "" },
  };

  import (fixture, "[FEN \"" START "\"] a2b3 1-0\n" FORWARD "[FEN \"" START "\"] a2b3 1-0");
  for (gsize i = 0; i < G_N_ELEMENTS (images); i++) {
    assert_played (fixture, SK_STEPS_ANY, images[i].position, "", images[i].any);
    assert_played (fixture, SK_STEPS_FORWARD, images[i].position, "", images[i].forward);
  }
}

static void
test_follows_changes (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkTable) table = fixture_table (fixture, NAMED ("A"), NAMED ("B"));

  assert_played (fixture, SK_STEPS_ANY, NULL, "", "");
  play (table, "a2a3 a5a4");
  assert_played (fixture, SK_STEPS_ANY, NULL, "a2a3", "a5a4 1:0/0/0");
  g_object_unref (sk_lobby_undo (fixture->lobby, table));
  assert_played (fixture, SK_STEPS_ANY, NULL, "a2a3", "");
  play (table, "b5b4");
  sk_table_resign (table, SK_WHITE, NULL);
  assert_played (fixture, SK_STEPS_ANY, NULL, "a2a3", "b5b4 1:1/0/0");
  sk_lobby_set_deleted (fixture->lobby, sk_table_id (table), TRUE, NULL);
  assert_played (fixture, SK_STEPS_ANY, NULL, "", "");
  sk_lobby_set_deleted (fixture->lobby, sk_table_id (table), FALSE, NULL);
  import (fixture, "f2f3 1-0");
  assert_played (fixture, SK_STEPS_ANY, NULL, "", "a2a3 2:1/0/1");
}

static void
test_damaged_rows (Fixture *fixture, gconstpointer unused)
{
  import (fixture, "a2a3 *\na2a3 *\na2a3 *\na2a3 *\nb2b3 *");
  fixture_sql (fixture, "UPDATE games SET moves = x'ffff' WHERE number = 1;"
                        "UPDATE games SET plies = 9 WHERE number = 2;"
                        "UPDATE games SET size = 7 WHERE number = 3;"
                        "UPDATE games SET start = 'x' WHERE number = 4");
  assert_played (fixture, SK_STEPS_ANY, NULL, "", "b2b3 1:0/0/0");
}

/* The first query reads the games in two halves. */
static void
test_each_game_counts_once (Fixture *fixture, gconstpointer unused)
{
  for (int games = 1; games <= 5; games++) {
    g_autofree char *expected = g_strdup_printf ("a2a3 %d:%d/0/0", games, games);

    import (fixture, "a2a3 1-0");
    fixture_reopen (fixture);
    assert_played (fixture, SK_STEPS_ANY, NULL, "", expected);
    assert_played (fixture, SK_STEPS_ANY, NULL, "", expected);
  }
}

/* Every position of a game is found, however many captures lead to it. */
static void
test_random_games (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int variant = 0; variant < 4; variant++) {
    g_autoptr (SkGame) game = sk_game_new (&(SkRules){ 6 + variant / 2 * 2, variant % 2 }, NULL);
    g_autoptr (SkRecord) record = NULL;

    sk_test_play_randomly (game, random, 300);
    record = sk_record_new (game, NULL, NULL);
    g_object_unref (sk_lobby_import (fixture->lobby, record));
    for (int ply = 2; ply < sk_game_ply (game); ply += 7) {
      g_autoptr (GArray) played = explore (fixture, sk_game_position_at (game, ply), variant % 2);

      g_assert_cmpuint (played->len, ==, 1);
      g_assert_true (
          sk_move_equal (g_array_index (played, SkPlayed, 0).move, sk_game_move_at (game, ply)));
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/explorer/counts", test_counts);
  fixture_add_test ("/explorer/symmetries", test_symmetries);
  fixture_add_test ("/explorer/follows-changes", test_follows_changes);
  fixture_add_test ("/explorer/damaged-rows", test_damaged_rows);
  fixture_add_test ("/explorer/each-game-once", test_each_game_counts_once);
  fixture_add_test ("/explorer/random-games", test_random_games);
  return g_test_run ();
}
