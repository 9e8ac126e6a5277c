/* Tests that a game's JSON is parsed back unchanged, and that inconsistent JSON is refused. */
#include "api/json/game.h"
#include "api/json/parse-game.h"
#include "core/rules/notation/notation.h"
#include "core/store/archive/archive.h"
#include "tests/support/tables.h"

static json_object *
reparse (json_object *json)
{
  g_autofree char *line = sk_json_to_line (json);

  return sk_json_parse (line, strlen (line), SK_ENGLISH, NULL);
}

static void
assert_reads_as (json_object *json, const SkGame *game)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SkGame) read = sk_json_read_game (json, SK_ENGLISH, &error);

  g_assert_no_error (error);
  g_assert_true (sk_rules_equal (sk_game_rules (read), sk_game_rules (game)));
  g_assert_cmpint (sk_game_ply (read), ==, sk_game_ply (game));
  for (int ply = 0; ply <= sk_game_ply (game); ply++)
    g_assert_cmpstr (sk_position_text (sk_game_position_at (read, ply)).text, ==,
                     sk_position_text (sk_game_position_at (game, ply)).text);
  g_assert_cmpint (sk_game_result (read).reason, ==, sk_game_result (game).reason);
  g_assert_cmpint (sk_game_result (read).winner, ==, sk_game_result (game).winner);
}

static json_object *
play_of (const SkGame *game)
{
  json_object *json = json_object_new_object ();

  sk_json_put_play (json, game);
  return json;
}

static void
assert_kept_everywhere (Fixture *fixture, SkTable *table, SkResult result)
{
  g_autoptr (SkRecord) record = sk_table_to_record (table, SK_ENGLISH);
  g_autofree char *text = sk_record_to_text (record);
  g_autoptr (SkRecord) read = sk_record_from_text (text);
  g_autoptr (SkGameState) stored =
      sk_archive_load (sk_lobby_archive (fixture->lobby), sk_table_id (table), NULL);
  g_autoptr (json_object) live = reparse (sk_json_game (table));
  g_autoptr (json_object) replayed = reparse (play_of (read->game));

  g_assert_true (sk_result_equal (sk_game_result (sk_table_game (table)), result));
  assert_reads_as (live, sk_table_game (table));
  assert_reads_as (replayed, sk_table_game (table));
  assert_reads_as (live, stored->game);
}

static void
test_one_result (Fixture *fixture, gconstpointer unused)
{
  const SkResult rulings[] = { { SK_ENDING_ADJUDICATED, SK_WHITE },
                               { SK_ENDING_ADJUDICATED, SK_BLACK },
                               { SK_ENDING_ADJUDICATED, SK_NOBODY },
                               { SK_ENDING_ABORTED, SK_NOBODY },
                               { SK_ENDING_NO_SHOW, SK_NOBODY } };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  SkPosition few = sk_test_position ("bb4/6/2b3/3w2/6/4ww b");
  SkArchive *archive = sk_lobby_archive (fixture->lobby);
  int on_board = 0;

  for (int i = 0; i < 200; i++) {
    SkSetup setup = { { i % 3 ? 6 : 8, i % 2, g_rand_int_range (random, 0, 60) },
                      i % 3 == 1 ? &few : NULL,
                      .seats = { REMOTE ("a"), REMOTE ("b") },
                      .terms.contest = "c7h2" };
    g_autoptr (SkGame) game = sk_game_new (&setup.rules, setup.start);
    SkEnding ending = g_rand_int_range (random, SK_ENDING_LENGTH_LIMIT, SK_N_ENDINGS);
    g_autoptr (SkTable) table = NULL;
    SkResult played;

    sk_test_play_randomly (game, random, g_rand_int_range (random, 0, 300));
    setup.opening = game;
    table = sk_lobby_create (fixture->lobby, &setup, NULL);
    on_board += sk_game_is_over (game);
    if (!sk_game_is_over (game) && !sk_endings[ending].on_board)
      g_assert_true (sk_table_referee (table, ending, g_rand_boolean (random), NULL));
    played = sk_game_result (sk_table_game (table));
    assert_kept_everywhere (fixture, table, played);

    for (int turn = 0; turn < 3; turn++) {
      SkResult old = sk_game_result (sk_table_game (table));
      SkResult ruling = turn == 2 && played.reason != SK_ENDING_NONE
                            ? played
                            : rulings[g_rand_int_range (random, 0, G_N_ELEMENTS (rulings))];
      gint64 last_ending = sk_archive_end_order (archive, NULL);

      g_assert_true (sk_table_overrule (table, ruling, NULL));
      assert_kept_everywhere (fixture, table, ruling);
      g_assert_cmpint (sk_archive_end_order (archive, sk_table_id (table)), ==,
                       last_ending + !sk_result_equal (old, ruling));
    }
  }
  g_assert_cmpint (on_board, >, 20);
}

static void
test_tables (Fixture *fixture, gconstpointer unused)
{
  const SkSeat pairs[][2] = { { PERSON, COMPUTER (4) },
                              { NAMED ("Siti \"/\\"), REMOTE ("bot") },
                              { REMOTE ("bot"), OPEN_SEAT } };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++) {
    g_autoptr (SkTable) table = fixture_table (fixture, pairs[i][0], pairs[i][1]);
    g_autoptr (json_object) json = reparse (sk_json_game (table));
    SkSeat seats[2];

    assert_reads_as (json, sk_table_game (table));
    g_assert_true (sk_json_read_players (json, seats, SK_ENGLISH, NULL));
    for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
      g_assert_cmpint (seats[side].kind, ==, pairs[i][side].kind);
      g_assert_cmpint (seats[side].level, ==, pairs[i][side].level);
      g_assert_cmpstr (seats[side].name, ==, pairs[i][side].name);
    }
  }
}

static int
seconds_shown (SkTable *table)
{
  g_autoptr (json_object) json = reparse (sk_json_game (table));
  json_object *left = NULL;

  assert_reads_as (json, sk_table_game (table));
  json_pointer_get (json, "/clock/white_ms", &left);
  return json_object_get_int (left) / 1000;
}

static void
test_the_clock_runs_within_a_revision (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkTable) table =
      fixture_timed_table (fixture, REMOTE ("a"), REMOTE ("b"), MINUTES (9, 0));
  int before;

  play (table, OPENING);
  before = seconds_shown (table);
  skip_time (G_TIME_SPAN_MINUTE);
  g_assert_cmpint (seconds_shown (table), <=, before - 60);
}

static void
test_lies (Fixture *fixture, gconstpointer unused)
{
  static const char *const lies[][3] = {
    { "/rules", "[]", "rules" },
    { "/rules/size", "7", "rules" },
    { "/rules/size", "\"6\"", "rules" },
    { "/rules/count_after", "4294967336", "rules" },
    { "/start", "\"8/8/8/b7/w7/8/8/8 w\"", "start" },
    { "/moves", "\"b2-a3\"", "moves" },
    { "/moves/0", "\"b2-b4\"", "moves" },
    { "/moves/1", "null", "moves" },
    { "/moves/1", "\"c5-c4\"", "position" },
    { "/result", "{\"winner\":\"white\",\"reason\":\"all-captured\"}", "result" },
    { "/result", "{\"winner\":\"white\",\"reason\":\"agreed-count\"}", "result" },
    { "/result", "{\"winner\":null,\"reason\":\"resigned\"}", "result" },
    { "/result", "true", "result" },
    { "/players", "null", "players" },
    { "/players/white/name", "\"a\\u001b[2J\"", "players" },
    { "/players/white/kind", "\"computer\"", "players" },
  };
  g_autoptr (SkTable) table = fixture_table (fixture, REMOTE ("a"), REMOTE ("b"));

  play (table, OPENING);
  for (gsize i = 0; i < G_N_ELEMENTS (lies); i++) {
    g_autoptr (json_object) json = reparse (sk_json_game (table));
    g_autoptr (GError) error = NULL;
    g_autoptr (SkGame) game = NULL;
    SkSeat seats[2];

    g_assert_cmpint (json_pointer_set (&json, lies[i][0], json_tokener_parse (lies[i][1])), ==, 0);
    game = sk_json_read_game (json, SK_ENGLISH, &error);
    g_assert_false (game && sk_json_read_players (json, seats, SK_ENGLISH, &error));
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);
    g_assert_nonnull (strstr (error->message, lies[i][2]));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/json/one-result", test_one_result);
  fixture_add_test ("/json/tables", test_tables);
  fixture_add_test ("/json/clock", test_the_clock_runs_within_a_revision);
  fixture_add_test ("/json/lies", test_lies);
  return g_test_run ();
}
