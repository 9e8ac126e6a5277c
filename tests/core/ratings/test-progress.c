#include "core/ratings/next-step.h"
#include "core/rulebook/rulebook.h"
#include "tests/support/tables.h"

#define MATCH(strength) ((SkSeat){ SK_SEAT_COMPUTER, .rating = (strength), .matched = TRUE })

static const char *const no_lessons[] = { NULL };

static void
test_summary_text (void)
{
  static const char *const damaged[] = {
    NULL, "", "accuracy", "accuracy 101", "accuracy 5 ending -1", "accuracy 5 \xff 1"
  };
  SkReviewSummary summary = { 81, { [SK_REASON_HANGS_PIECE] = 2, [SK_REASON_MISSED_TRAP] = 1 } },
                  read;
  g_autofree char *text = sk_review_summary_to_text (&summary);

  g_assert_cmpstr (text, ==, "accuracy 81 hangs-piece 2 missed-trap 1");
  g_assert_true (sk_review_summary_parse (text, &read));
  g_assert_cmpmem (&read, sizeof read, &summary, sizeof summary);
  for (gsize i = 0; i < G_N_ELEMENTS (damaged); i++)
    g_assert_false (sk_review_summary_parse (damaged[i], &read));
}

static void
test_next_step (void)
{
  g_autoptr (SkProgress) progress = sk_progress_new ();
  SkOwnGame game = { "a", 40, 400, .summary = "accuracy 50 hangs-piece 1 ignores-threat 3" };

  g_assert_cmpint (sk_progress_next_step (progress, no_lessons).kind, ==, SK_NEXT_MATCH);
  sk_progress_add (progress, &game);
  g_assert_cmpstr (sk_progress_next_step (progress, no_lessons).lesson, ==, "escape");
  g_assert_cmpint (sk_progress_next_step (progress, (const char *[]){ "escape", NULL }).kind, ==,
                   SK_NEXT_PUZZLES);

  sk_progress_add (progress, &(SkOwnGame){ "b", 40, 1500, 5, 0, game.summary });
  g_assert_cmpint (sk_progress_next_step (progress, no_lessons).kind, ==, SK_NEXT_MATCH);
  sk_progress_add (progress, &game);
  g_assert_cmpint (sk_progress_next_step (progress, no_lessons).kind, ==, SK_NEXT_LESSON);

  game.summary = "accuracy 100";
  for (int i = 0; i < SK_RECENT_SUMMARIES; i++)
    sk_progress_add (progress, &game);
  g_assert_cmpint (sk_progress_next_step (progress, no_lessons).kind, ==, SK_NEXT_MATCH);
}

static void
test_every_lesson_exists (void)
{
  const GPtrArray *lessons = sk_rulebook_get (SK_ENGLISH)->lessons;

  for (SkReasonKind kind = SK_REASON_HANGS_PIECE; kind <= SK_REASON_MISSED_TRAP; kind++) {
    g_autoptr (SkProgress) progress = sk_progress_new ();
    g_autofree char *summary = g_strdup_printf ("accuracy 1 %s 9", sk_reason_codes[kind]);
    g_autofree const char **all = g_new0 (const char *, lessons->len + 1);

    for (guint i = 0; i < lessons->len; i++)
      all[i] = ((SkLesson *) lessons->pdata[i])->id;
    sk_progress_add (progress, &(SkOwnGame){ "a", 40, .summary = summary });
    g_assert_cmpint (sk_progress_next_step (progress, all).kind, ==, SK_NEXT_PUZZLES);
  }
}

static void
test_only_recent_games_are_reviewed (void)
{
  g_autoptr (SkProgress) progress = sk_progress_new ();

  for (int i = 0; i < 2 * SK_AUTO_REVIEWED_GAMES; i++)
    sk_progress_add (progress, &(SkOwnGame){ "old", 40 });
  sk_progress_add (progress, &(SkOwnGame){ "damaged", 40, .summary = "?" });
  sk_progress_add (progress, &(SkOwnGame){ "short", 2 });
  g_assert_cmpint (progress->unreviewed.length, ==, SK_AUTO_REVIEWED_GAMES);
  g_assert_cmpstr (((SkUnreviewedGame *) progress->unreviewed.head->data)->id, ==, "damaged");
}

static void
on_progress (gpointer result, SkProgress *progress, const GError *error)
{
  g_assert_no_error (error);
  *(SkProgress **) result = progress;
}

static SkProgress *
read_progress (Fixture *fixture)
{
  SkJob *job = NULL;
  SkProgress *progress = NULL;

  sk_history_progress (sk_lobby_history (fixture->lobby), &job, on_progress, &progress);
  await_job (&job);
  return progress;
}

static void
test_from_the_archive (Fixture *fixture, gconstpointer unused)
{
  SkRating expected = SK_RATING_NEW;
  g_autoptr (SkProgress) progress = NULL;

  fixture_finish_game (fixture, PERSON, MATCH (650), SK_BLACK);
  fixture_finish_game (fixture, COMPUTER (2), PERSON, SK_BLACK);
  fixture_finish_game (fixture, REMOTE ("bot"), COMPUTER (2), SK_WHITE);
  fixture_finish_game (fixture, PERSON, REMOTE ("bot"), SK_WHITE);
  fixture_finish_game (fixture, NAMED ("A"), NAMED ("B"), SK_WHITE);
  expected = sk_rating_update (sk_rating_drift (expected), sk_rating_fixed (650), 1);
  expected = sk_rating_update (sk_rating_drift (expected),
                               sk_rating_fixed (sk_level_rating (&SK_RULES_DEFAULT, 2)), 0);
  fixture_reopen (fixture);

  progress = read_progress (fixture);
  g_assert_cmpint (progress->ratings->len, ==, 2);
  g_assert_cmpint (sk_rating_value (progress->rating), ==, sk_rating_value (expected));
}

static void
test_rating_change (void)
{
  g_autoptr (SkProgress) progress = sk_progress_new ();
  int first, won, before, lost;

  sk_progress_add (progress, &(SkOwnGame){ "won", 40, 400, .score = 1 });
  sk_progress_add (progress, &(SkOwnGame){ "unrated", 40, .score = 1 });
  sk_progress_add (progress, &(SkOwnGame){ "lost", 40, 400, .score = 0 });

  g_assert_true (sk_progress_rating_change (progress, "won", &first, &won));
  g_assert_true (sk_progress_rating_change (progress, "lost", &before, &lost));
  g_assert_cmpint (first, ==, 400);
  g_assert_cmpint (won, >, first);
  g_assert_cmpint (before, ==, won);
  g_assert_cmpint (lost, ==, sk_rating_value (progress->rating));
  g_assert_false (sk_progress_rating_change (progress, "unrated", &before, &lost));
}

/* Your Match is named after level 3, but counts at 910 and leaves that level's rating alone. */
static void
test_agrees_with_the_standings (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkProgress) progress = NULL;
  g_autoptr (GArray) list = NULL;
  const SkStanding *rows;

  fixture_finish_game (fixture, PERSON, MATCH (910), SK_BLACK);
  fixture_finish_game (fixture, REMOTE ("bot"), COMPUTER (3), SK_WHITE);
  fixture_finish_game (fixture, COMPUTER (6), PERSON, SK_BLACK);
  progress = read_progress (fixture);
  list = sk_history_standings_sync (sk_lobby_history (fixture->lobby), &(SkQuery){ 0 }, NULL);
  rows = (SkStanding *) list->data;

  g_assert_cmpint (g_array_index (progress->ratings, int, 0), ==, 1160);
  g_assert_cmpint (sk_rating_value (rows[0].rating), ==, 2050);
  g_assert_cmpstr (rows[1].name, ==, "Player");
  g_assert_cmpmem (&rows[1].rating, sizeof (SkRating), &progress->rating, sizeof (SkRating));
  g_assert_cmpstr (rows[2].name, ==, "Computer 3");
  g_assert_cmpint (sk_rating_value (rows[2].rating), ==, 850);
  g_assert_cmpint (sk_rating_margin (rows[2].rating), ==, 0);
}

static void
assert_progress (Fixture *fixture, int rated, int reviewed)
{
  g_autoptr (SkProgress) progress = read_progress (fixture);

  g_assert_cmpint (progress->ratings->len, ==, rated);
  g_assert_cmpint (progress->summaries->len, ==, reviewed);
}

static void
test_follows_the_archive (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkTable) slow = fixture_table (fixture, PERSON, COMPUTER (1));

  assert_progress (fixture, 0, 0);
  fixture_finish_game (fixture, PERSON, COMPUTER (2), SK_BLACK);
  fixture_finish_game (fixture, NAMED ("A"), NAMED ("B"), SK_WHITE);
  assert_progress (fixture, 1, 0);

  play (slow, OPENING);
  sk_table_resign (slow, SK_WHITE, NULL);
  sk_lobby_set_deleted (fixture->lobby, sk_table_id (slow), TRUE, NULL);
  assert_progress (fixture, 1, 0);
  sk_lobby_set_deleted (fixture->lobby, sk_table_id (slow), FALSE, NULL);
  assert_progress (fixture, 2, 0);
  fixture_sql (fixture, "UPDATE games SET plies = 40, report = 'accuracy 50'");
  assert_progress (fixture, 2, 2);

  /* No real game changes like this. It shows that a skipped game is not read again. */
  fixture_sql (fixture, "UPDATE games SET black_kind = 'remote' WHERE black_name = 'B'");
  assert_progress (fixture, 2, 2);
}

static void
test_a_rating_is_kept (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkTable) table = fixture_table (fixture, PERSON, MATCH (410));
  g_autofree char *id = g_strdup (sk_table_id (table));
  g_autoptr (SkRecord) record = NULL;

  g_clear_object (&table);
  fixture_reopen (fixture);
  table = fixture_load (fixture, id);
  record = sk_table_to_record (table, SK_ENGLISH);
  g_assert_cmpstr (record->names[SK_BLACK], ==, "Computer 1 (410)");
  g_assert_cmpint (sk_seat_from_name (record->names[SK_BLACK]).rating, ==, 410);
  g_assert_true (sk_name_is_built_in ("komputer 1 (410)"));
  g_assert_cmpint (sk_seat_from_name ("Computer 1 (9)").kind, ==, SK_SEAT_PERSON);
  g_assert_cmpint (sk_seat_from_name ("Sari (1500)").rating, ==, 0);
  g_assert_cmpint (sk_seat_from_name ("").kind, ==, SK_SEAT_PERSON);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/progress/summary-text", test_summary_text);
  g_test_add_func ("/progress/next-step", test_next_step);
  g_test_add_func ("/progress/rating-change", test_rating_change);
  g_test_add_func ("/progress/every-lesson-exists", test_every_lesson_exists);
  g_test_add_func ("/progress/only-recent-games", test_only_recent_games_are_reviewed);
  fixture_add_test ("/progress/from-the-archive", test_from_the_archive);
  fixture_add_test ("/progress/agrees-with-the-standings", test_agrees_with_the_standings);
  fixture_add_test ("/progress/follows-the-archive", test_follows_the_archive);
  fixture_add_test ("/progress/a-rating-is-kept", test_a_rating_is_kept);
  return g_test_run ();
}
