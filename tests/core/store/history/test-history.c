#include "core/coach/review-storage.h"
#include "core/store/history/export.h"
#include "tests/support/tables.h"

static void
on_page (gpointer result, SkPage *page, const GError *error)
{
  g_assert_no_error (error);
  *(SkPage **) result = page;
}

static void
on_standings (gpointer result, GArray *rows, const GError *error)
{
  g_assert_no_error (error);
  *(GArray **) result = rows;
}

static void
on_progress (gpointer result, SkProgress *progress, const GError *error)
{
  g_assert_no_error (error);
  *(SkProgress **) result = progress;
}

static SkPage *
list (Fixture *fixture, SkQuery query)
{
  SkJob *job = NULL;
  SkPage *page = NULL;

  query.limit = query.limit ? query.limit : 100;
  sk_history_list (sk_lobby_history (fixture->lobby), &query, &job, on_page, &page);
  await_job (&job);
  return page;
}

static guint
count_found (Fixture *fixture, const char *search)
{
  g_autoptr (SkPage) page = list (fixture, (SkQuery){ .search = search });

  return page->games->len;
}

static char *
standings (Fixture *fixture, SkQuery query)
{
  g_autoptr (GArray) rows =
      sk_history_standings_sync (sk_lobby_history (fixture->lobby), &query, NULL);

  return sk_standings_csv (rows);
}

#define assert_standings(fixture, query, rows)                                                     \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *csv = standings (fixture, query);                                             \
    g_assert_cmpstr (strchr (csv, '\n') + 1, ==, rows);                                            \
  }                                                                                                \
  G_STMT_END

static void
test_pages (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (GString) seen = g_string_new (NULL);
  SkQuery query = { .limit = 2 };

  for (char name[] = "a"; *name <= 'f'; ++*name) {
    fixture_finish_game (fixture, NAMED (name), PERSON, SK_WHITE);
    g_object_unref (fixture_table (fixture, PERSON, PERSON));
  }
  do {
    g_autoptr (SkPage) page = list (fixture, query);

    g_assert_cmpuint (page->games->len, ==, 2);
    for (guint i = 0; i < page->games->len; i++)
      g_string_append (seen, g_array_index (page->games, SkSummary, i).seats[SK_WHITE].name);
    query.cursor = page->next;
  } while (query.cursor != 0);
  g_assert_cmpstr (seen->str, ==, "fedcba");
}

static void
test_search (Fixture *fixture, gconstpointer unused)
{
  fixture_finish_game (fixture, NAMED ("Éva O'Neil"), COMPUTER (3), SK_WHITE);
  fixture_finish_game (fixture, NAMED ("100%"), PERSON, SK_WHITE);
  fixture_sql (fixture,
               "UPDATE games SET started = unixepoch('2020-02-15 12:00') WHERE number = 1");

  g_assert_cmpuint (count_found (fixture, "  "), ==, 2);
  g_assert_cmpuint (count_found (fixture, "o'neil ÉVA"), ==, 1);
  g_assert_cmpuint (count_found (fixture, "Komputer 3"), ==, 1);
  g_assert_cmpuint (count_found (fixture, "computer 2"), ==, 0);
  g_assert_cmpuint (count_found (fixture, "pemain"), ==, 1);
  g_assert_cmpuint (count_found (fixture, "you 100%"), ==, 1);
  g_assert_cmpuint (count_found (fixture, "Computer Easy"), ==, 1);
  g_assert_cmpuint (count_found (fixture, "mudah"), ==, 1);
  g_assert_cmpuint (count_found (fixture, "Master"), ==, 0);
  g_assert_cmpuint (count_found (fixture, "%"), ==, 1);
  g_assert_cmpuint (count_found (fixture, "2020.02"), ==, 1);
  g_assert_cmpuint (count_found (fixture, "2020-02-15"), ==, 1);
  g_assert_cmpuint (count_found (fixture, "15 Feb 2020 éva"), ==, 1);
  g_assert_cmpuint (count_found (fixture, "februari 2020"), ==, 1);
  g_assert_cmpuint (count_found (fixture, "5 Feb 2020"), ==, 0);
  g_assert_cmpuint (count_found (fixture, "15 Feb 2021"), ==, 0);
  g_assert_cmpuint (count_found (fixture, "Mei 2020"), ==, 0);
  g_assert_cmpuint (count_found (fixture, "6×6"), ==, 2);
  g_assert_cmpuint (count_found (fixture, "8x8"), ==, 0);
  g_assert_cmpuint (count_found (fixture, "\xff' OR 1 --"), ==, 0);

  fixture_sql (fixture, "UPDATE games SET white_key = 'mei' WHERE number = 1");
  g_assert_cmpuint (count_found (fixture, "Mei 2020"), ==, 1);
}

static void
test_delete (Fixture *fixture, gconstpointer unused)
{
  const char *one_game = "b,1,1,0,0,0,650,812,1,1\r\na,1,0,0,1,0,325,812,2,0\r\n";
  g_autoptr (SkTable) running = fixture_table (fixture, PERSON, OPEN_SEAT);
  g_autoptr (SkPage) page = NULL;
  GError *error = NULL;
  const char *id;

  sk_lobby_set_deleted (fixture->lobby, sk_table_id (running), TRUE, &error);
  assert_refused (error, SK_PLAY_ERROR_NOT_OVER);
  g_clear_object (&running);

  fixture_finish_game (fixture, NAMED ("a"), NAMED ("b"), SK_WHITE);
  page = list (fixture, (SkQuery){ 0 });
  id = g_array_index (page->games, SkSummary, 0).id;
  assert_standings (fixture, (SkQuery){ 0 }, one_game);
  g_assert_true (sk_lobby_set_deleted (fixture->lobby, id, TRUE, NULL));
  g_assert_cmpuint (count_found (fixture, ""), ==, 0);
  assert_standings (fixture, (SkQuery){ 0 }, "");
  g_assert_true (sk_lobby_set_deleted (fixture->lobby, id, FALSE, NULL));
  assert_standings (fixture, (SkQuery){ 0 }, one_game);

  sk_lobby_set_deleted (fixture->lobby, id, TRUE, NULL);
  fixture_reopen (fixture);
  sk_lobby_set_deleted (fixture->lobby, id, FALSE, &error);
  assert_refused (error, SK_PLAY_ERROR_NO_SUCH_GAME);
}

static void
test_playing_on_restores (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkTable) table = fixture_timed_table (fixture, PERSON, PERSON, MINUTES (60, 0));

  play (table, OPENING);
  sk_lobby_set_deleted (fixture->lobby, sk_table_id (table), TRUE, NULL);
  skip_time (G_TIME_SPAN_MINUTE);
  g_assert_cmpuint (count_found (fixture, ""), ==, 0);
  play (table, "c2-c3");
  g_assert_cmpuint (count_found (fixture, ""), ==, 1);
}

static void
test_unrated_games (Fixture *fixture, gconstpointer unused)
{
  SkPosition start = sk_test_position ("bbbbbb/bbbbbb/....../....../wwwwww/.wwwww w 0");
  SkSetup setup = { SK_RULES_DEFAULT, &start, .seats = { NAMED ("a"), NAMED ("b") } };
  g_autoptr (SkTable) set_up = sk_lobby_create (fixture->lobby, &setup, NULL);
  g_autoptr (SkTable) hinted = fixture_table (fixture, NAMED ("a"), NAMED ("b"));

  sk_table_note_hint (hinted);
  play (hinted, OPENING);
  sk_table_resign (hinted, SK_WHITE, NULL);
  play (set_up, OPENING);
  sk_table_resign (set_up, SK_WHITE, NULL);
  fixture_finish_game (fixture, REMOTE ("Same"), REMOTE ("same"), SK_WHITE);
  assert_standings (fixture, (SkQuery){ 0 }, "");
}

static void
test_ratings_follow_the_order_of_ending (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkTable) slow = fixture_table (fixture, NAMED ("a"), NAMED ("b"));
  g_autofree char *step_by_step = NULL;

  fixture_finish_game (fixture, NAMED ("a"), NAMED ("b"), SK_WHITE);
  g_free (standings (fixture, (SkQuery){ 0 }));
  play (slow, OPENING);
  sk_table_resign (slow, SK_BLACK, NULL);
  sk_table_set_review (slow, "saved again", NULL);
  step_by_step = standings (fixture, (SkQuery){ 0 });
  g_assert_nonnull (strstr (step_by_step, "points\r\na,2,1,0,1,"));

  g_clear_object (&slow);
  fixture_reopen (fixture);
  assert_standings (fixture, (SkQuery){ .size = 6 }, strchr (step_by_step, '\n') + 1);
  assert_standings (fixture, (SkQuery){ .steps = 1 << SK_STEPS_FORWARD }, "");
}

static void
test_levels (Fixture *fixture, gconstpointer unused)
{
  const SkTally expected[SK_MAX_LEVEL + 1] = { [2] = { 1, 0, 1 }, [5] = { 0, 0, 1 } };
  g_autoptr (SkProgress) progress = NULL;
  SkJob *job = NULL;
  SkPosition start = sk_test_position ("bbbbbb/bbbbbb/....../....../wwwwww/.wwwww w 0");
  SkSetup setup = { SK_RULES_DEFAULT, &start, .seats = { PERSON, COMPUTER (8) } };
  g_autoptr (SkTable) set_up = sk_lobby_create (fixture->lobby, &setup, NULL);

  fixture_finish_game (fixture, COMPUTER (5), PERSON, SK_BLACK);
  fixture_finish_game (fixture, PERSON, COMPUTER (2), SK_BLACK);
  fixture_finish_game (fixture, PERSON, COMPUTER (2), SK_WHITE);
  fixture_finish_game (fixture, REMOTE ("bot"), COMPUTER (2), SK_WHITE);
  play (set_up, OPENING);
  sk_table_resign (set_up, SK_BLACK, NULL);
  sk_history_progress (sk_lobby_history (fixture->lobby), &job, on_progress, &progress);
  await_job (&job);
  g_assert_cmpmem (progress->levels, sizeof progress->levels, expected, sizeof expected);
}

/* White's names, in order. */
static char *
names_listed (Fixture *fixture, SkQuery query)
{
  GString *seen = g_string_new (NULL);

  query.limit = 2;
  do {
    g_autoptr (SkPage) page = list (fixture, query);

    for (guint i = 0; i < page->games->len; i++)
      g_string_append (seen, g_array_index (page->games, SkSummary, i).seats[SK_WHITE].name);
    query.cursor = page->next;
  } while (query.cursor != 0);
  return g_string_free (seen, FALSE);
}

#define assert_listed(fixture, names, ...)                                                         \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *seen = names_listed (fixture, (SkQuery){ __VA_ARGS__ });                      \
    g_assert_cmpstr (seen, ==, names);                                                             \
  }                                                                                                \
  G_STMT_END

static void
test_orders (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkTable) slow = fixture_table (fixture, NAMED ("a"), PERSON);
  g_autoptr (SkTable) unfinished = fixture_table (fixture, NAMED ("b"), PERSON);
  SkArchive *archive = sk_lobby_archive (fixture->lobby);

  play (slow, OPENING);
  play (unfinished, OPENING);
  for (char name[] = "c"; *name <= 'e'; ++*name)
    fixture_finish_game (fixture, NAMED (name), PERSON, SK_WHITE);
  sk_table_resign (slow, SK_WHITE, NULL);

  assert_listed (fixture, "edcba", .order = SK_ORDER_NEWEST);
  assert_listed (fixture, "aedc", .order = SK_ORDER_LAST_ENDED);
  assert_listed (fixture, "cdea", .order = SK_ORDER_FIRST_ENDED);
  assert_listed (fixture, "dea", .order = SK_ORDER_FIRST_ENDED, .cursor = 1);
  g_assert_cmpint (sk_archive_end_order (archive, sk_table_id (slow)), ==, 4);
  g_assert_cmpint (sk_archive_end_order (archive, sk_table_id (unfinished)), ==, 0);
  g_assert_cmpint (sk_archive_end_order (archive, NULL), ==, 4);

  fixture_sql (fixture, "UPDATE games SET contest = 'c7h2' WHERE white_name = 'c';"
                        "UPDATE games SET start_within_ms = 1000 WHERE white_name = 'd'");
  assert_listed (fixture, "eba", .without_refereed = TRUE);
}

static void
test_end_order_is_never_reused (Fixture *fixture, gconstpointer unused)
{
  fixture_finish_game (fixture, NAMED ("a"), PERSON, SK_WHITE);
  fixture_sql (fixture, "UPDATE games SET deleted = 1");
  fixture_reopen (fixture);
  fixture_finish_game (fixture, NAMED ("b"), PERSON, SK_WHITE);
  assert_listed (fixture, "b", .order = SK_ORDER_FIRST_ENDED, .cursor = 1);
}

static void
test_summary (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkTable) table = fixture_table (fixture, NAMED ("a"), NAMED ("b"));
  g_autoptr (SkRecord) record = NULL;
  g_autoptr (SkPage) page = NULL;
  const SkSummary *games;

  play (table, OPENING);
  sk_table_note_hint (table);
  sk_table_resign (table, SK_WHITE, NULL);
  record = sk_record_new (sk_table_game (table), "a", "b");
  g_object_unref (sk_lobby_import (fixture->lobby, record));

  page = list (fixture, (SkQuery){ 0 });
  games = (const SkSummary *) page->games->data;
  g_assert_cmpstr (sk_unrated_code (games[0].unrated), ==, "imported");
  g_assert_true (games[0].imported);
  g_assert_cmpstr (sk_unrated_code (games[1].unrated), ==, "aided");
  g_assert_false (games[1].imported);
  g_assert_cmpint (games[1].ended, >=, games[1].started);
}

static void
test_standings_are_shared (Fixture *fixture, gconstpointer unused)
{
  SkHistory *history = sk_lobby_history (fixture->lobby);
  SkJob *jobs[20] = { NULL };
  GArray *results[20];
  g_autoptr (GArray) first = NULL;
  g_autoptr (GArray) later = NULL;

  fixture_finish_game (fixture, NAMED ("a"), NAMED ("b"), SK_WHITE);
  first = sk_history_standings_sync (history, &(SkQuery){ 0 }, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (results); i++)
    sk_history_standings (history, &(SkQuery){ 0 }, &jobs[i], on_standings, &results[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (results); i++) {
    await_job (&jobs[i]);
    g_assert_true (results[i] == first);
    g_array_unref (results[i]);
  }

  fixture_finish_game (fixture, NAMED ("a"), NAMED ("c"), SK_WHITE);
  later = sk_history_standings_sync (history, &(SkQuery){ 0 }, NULL);
  g_assert_cmpuint (first->len, ==, 2);
  g_assert_cmpuint (later->len, ==, 3);
}

static void
test_ranking_by_points (Fixture *fixture, gconstpointer unused)
{
  g_autofree char *by_rating = NULL;
  g_autofree char *by_points = NULL;

  for (int i = 0; i < 3; i++)
    fixture_finish_game (fixture, NAMED ("keen"), NAMED ("other"), i == 2 ? SK_WHITE : SK_BLACK);
  fixture_finish_game (fixture, NAMED ("lucky"), NAMED ("keen"), SK_BLACK);
  by_rating = standings (fixture, (SkQuery){ 0 });
  by_points = standings (fixture, (SkQuery){ .ranking = SK_RANKING_POINTS });
  g_assert_nonnull (strstr (by_rating, "points\r\nlucky,"));
  g_assert_nonnull (strstr (by_points, "points\r\nkeen,"));
}

static void
test_filters (Fixture *fixture, gconstpointer unused)
{
  static const struct {
    SkResultFilter result;
    SkOpponentFilter opponent;
    const char *names;
  } cases[] = {
    { SK_ONLY_WON, SK_ANY_OPPONENT, "ca" },         { SK_ONLY_LOST, SK_ANY_OPPONENT, "hb" },
    { SK_ONLY_DRAWN, SK_ANY_OPPONENT, "g" },        { SK_ONLY_UNFINISHED, SK_ANY_OPPONENT, "j" },
    { SK_ANY_RESULT, SK_AGAINST_COMPUTER, "igba" }, { SK_ANY_RESULT, SK_AGAINST_FRIEND, "jhd" },
    { SK_ANY_RESULT, SK_AGAINST_BOT, "c" },         { SK_ANY_RESULT, SK_OTHERS_GAMES, "fe" },
    { SK_ONLY_WON, SK_AGAINST_COMPUTER, "a" },
  };
  g_autoptr (SkTable) unfinished = NULL;

  fixture_finish_game (fixture, NAMED ("a"), COMPUTER (1), SK_BLACK);
  fixture_finish_game (fixture, NAMED ("b"), COMPUTER (1), SK_WHITE);
  fixture_finish_game (fixture, REMOTE ("c"), PERSON, SK_WHITE);
  fixture_finish_game (fixture, NAMED ("d"), PERSON, SK_BLACK);
  fixture_finish_game (fixture, REMOTE ("e"), REMOTE ("bot"), SK_BLACK);
  fixture_finish_game (fixture, NAMED ("f"), COMPUTER (1), SK_BLACK);
  fixture_finish_game (fixture, NAMED ("g"), COMPUTER (1), SK_BLACK);
  fixture_finish_game (fixture, NAMED ("h"), REMOTE ("guest"), SK_WHITE);
  fixture_finish_game (fixture, NAMED ("i"), COMPUTER (1), SK_BLACK);
  unfinished = fixture_table (fixture, NAMED ("j"), PERSON);
  play (unfinished, OPENING);
  fixture_sql (fixture,
               "UPDATE games SET imported_from = '*' WHERE white_name = 'f';"
               "UPDATE games SET winner = NULL, ending = 'agreed-count' WHERE white_name = 'g';"
               "UPDATE games SET black_invited = 1 WHERE white_name = 'h';"
               "UPDATE games SET winner = NULL, ending = 'aborted' WHERE white_name = 'i'");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *names = names_listed (
        fixture, (SkQuery){ .result = cases[i].result, .opponent = cases[i].opponent });

    g_assert_cmpstr (names, ==, cases[i].names);
  }
}

static void
test_export_keeps_reviews (Fixture *fixture, gconstpointer unused)
{
  SkPosition start = sk_test_position ("....../....../....b./....../....w./...... w 0");
  g_autoptr (SkTable) table =
      sk_lobby_create (fixture->lobby, &(SkSetup){ SK_RULES_DEFAULT, &start }, NULL);
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  g_autoptr (SkReview) review = NULL;
  g_autofree char *text = NULL;

  play (table, "e2-e1 e4xe1");
  review = sk_review_game (sk_table_game (table), 1, NULL, NULL, NULL);
  text = sk_review_to_text (review, sk_table_game (table));
  sk_table_set_review (table, text, NULL);

  g_assert_cmpint (sk_export (fixture->path, stream, SK_INDONESIAN, TRUE, NULL), ==, 1);
  g_output_stream_write (stream, "", 1, NULL, NULL);
  g_assert_nonnull (strstr (g_memory_output_stream_get_data (G_MEMORY_OUTPUT_STREAM (stream)),
                            sk_grade_name (SK_GRADE_BLUNDER, SK_INDONESIAN)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/history/pages", test_pages);
  fixture_add_test ("/history/search", test_search);
  fixture_add_test ("/history/filters", test_filters);
  fixture_add_test ("/history/delete", test_delete);
  fixture_add_test ("/history/playing-on-restores", test_playing_on_restores);
  fixture_add_test ("/history/unrated-games", test_unrated_games);
  fixture_add_test ("/history/order-of-ending", test_ratings_follow_the_order_of_ending);
  fixture_add_test ("/history/levels", test_levels);
  fixture_add_test ("/history/orders", test_orders);
  fixture_add_test ("/history/end-order-is-never-reused", test_end_order_is_never_reused);
  fixture_add_test ("/history/summary", test_summary);
  fixture_add_test ("/history/standings-are-shared", test_standings_are_shared);
  fixture_add_test ("/history/ranking-by-points", test_ranking_by_points);
  fixture_add_test ("/history/export-keeps-reviews", test_export_keeps_reviews);
  return g_test_run ();
}
