/* Contests with no HTTP: levels, drivers, and entrants whose requests the test makes. */
#include "core/contest/director/all-contests.h"
#include "core/contest/points-and-tie-breaks.h"
#include "core/rules/notation/notation.h"
#include "tests/support/tables.h"

#define ORGANISER "organiser"
#define N(entries) ((int) G_N_ELEMENTS (entries))

static const SkEntry people[] = { { "Ani", 0, "ani" }, { "Budi", 0, "budi" } };

static SkContestTerms
quick_terms (void)
{
  SkContestTerms terms = SK_CONTEST_TERMS_DEFAULT;

  terms.rules.count_after = 5;
  terms.varied_openings = FALSE;
  return terms;
}

static SkDirector *
start (Fixture *fixture, SkContestTerms terms, const SkEntry *entries, int n_entries)
{
  SkDirector *director =
      sk_director_new (fixture->lobby, "Cup", &terms, ORGANISER, entries, n_entries, NULL);

  g_assert_true (sk_director_start (director, NULL));
  return director;
}

static SkEntrant *
entrant_at (SkDirector *director, int index)
{
  return sk_director_contest (director)->entrants->pdata[index];
}

static SkPairing *
pairing_at (SkDirector *director, int index)
{
  return sk_director_contest (director)->pairings->pdata[index];
}

static void
await_end (SkDirector *director)
{
  while (!sk_contest_is_over (sk_director_contest (director)))
    g_main_context_iteration (NULL, TRUE);
}

/* Both people ask until they have a game. */
static SkTable *
seat_people (SkDirector *director, SkToken *token)
{
  SkTable *table;

  for (int i = 0; i < 2; i++)
    sk_director_attend (director, entrant_at (director, i), people[i].token);
  while ((table = sk_director_find_seat (director, entrant_at (director, 0), token, NULL)) == NULL)
    g_main_context_iteration (NULL, TRUE);
  for (int i = 0; i < 2; i++)
    sk_director_leave (director, entrant_at (director, i));
  return g_object_ref (table);
}

static void
restart (Fixture *fixture, SkDirector **director)
{
  SkGameId id = sk_director_contest (*director)->id;

  g_assert_finalize_object (*director);
  fixture_reopen (fixture);
  *director = sk_director_load (fixture->lobby, id.text, NULL);
  g_assert_nonnull (*director);
}

/* It plays the first legal move. */
typedef struct {
  SkDriver driver;
  guint source;
} Hasty;

static gboolean
hasty_answer (gpointer data)
{
  Hasty *self = data;
  SkMoveList list;

  self->source = 0;
  sk_game_legal_moves (self->driver.question.game, &list);
  sk_driver_answer (&self->driver, (SkAnswer){ list.moves[0] });
  return G_SOURCE_REMOVE;
}

static void
hasty_ask (SkDriver *self)
{
  sk_driver_begin (self);
  ((Hasty *) self)->source = g_idle_add (hasty_answer, self);
}

static void
hasty_withdraw (SkDriver *self)
{
  g_clear_handle_id (&((Hasty *) self)->source, g_source_remove);
}

static void
test_levels_and_drivers (Fixture *fixture, gconstpointer unused)
{
  static const SkDriverFuncs funcs = { hasty_ask, hasty_withdraw };
  g_autoptr (SkDriver) driver = sk_driver_new (&funcs, sizeof (Hasty));
  SkEntry entries[] = { { .level = 1 }, { .level = 2 }, { "hasty", .driver = driver } };
  SkContestTerms terms = quick_terms ();
  g_autoptr (SkDirector) director = NULL;
  g_autoptr (GHashTable) starts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *before = NULL, *after = NULL;

  terms.varied_openings = TRUE;
  director = start (fixture, terms, entries, N (entries));
  await_end (director);
  for (int i = 0; i < 6; i++) {
    g_autoptr (SkTable) table = fixture_load (fixture, pairing_at (director, i)->game.text);
    const SkPosition *opened = sk_game_position_at (sk_table_game (table), 4);

    g_assert_true (sk_endings[pairing_at (director, i)->result.reason].on_board);
    g_assert_cmpint (sk_table_unrated (table), !=, SK_RATED);
    g_hash_table_add (starts, g_strdup (sk_position_text (opened).text));
  }
  g_assert_cmpint (g_hash_table_size (starts), ==, 3);

  before = sk_contest_csv (sk_director_contest (director));
  restart (fixture, &director);
  after = sk_contest_csv (sk_director_contest (director));
  g_assert_cmpstr (after, ==, before);
}

static void
test_levels_carry_on_after_a_restart (Fixture *fixture, gconstpointer unused)
{
  SkEntry entries[] = { { .level = 1 }, { .level = 2 } };
  g_autoptr (SkDirector) director = start (fixture, quick_terms (), entries, N (entries));
  SkGameId first;

  while (!sk_pairing_has_begun (pairing_at (director, 0)))
    g_main_context_iteration (NULL, TRUE);
  first = pairing_at (director, 0)->game;
  restart (fixture, &director);
  await_end (director);
  g_assert_cmpstr (pairing_at (director, 0)->game.text, ==, first.text);
  g_assert_true (sk_endings[pairing_at (director, 0)->result.reason].on_board);
}

static void
test_a_kill_between_two_writes (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkDirector) director = start (fixture, quick_terms (), people, N (people));
  SkToken token, again;
  g_autoptr (SkTable) table = seat_people (director, &token);
  SkGameId stray = pairing_at (director, 0)->game;

  /* The table was stored, and its pairing was not. */
  g_clear_object (&table);
  fixture_sql (fixture, "UPDATE pairings SET game = NULL");
  restart (fixture, &director);
  table = fixture_load (fixture, stray.text);
  g_assert_cmpint (ending_of (table), ==, SK_ENDING_ABORTED);
  g_clear_object (&table);

  /* The game ended, and its result was not stored in its pairing. */
  table = seat_people (director, &token);
  g_assert_true (sk_table_resign (table, SK_WHITE, NULL));
  g_clear_object (&table);
  fixture_sql (fixture, "UPDATE pairings SET ending = NULL, winner = NULL");
  restart (fixture, &director);
  g_assert_cmpint (pairing_at (director, 0)->result.winner, ==, SK_BLACK);

  /* The seat is the same afterwards. */
  g_object_unref (seat_people (director, &token));
  restart (fixture, &director);
  g_object_unref (seat_people (director, &again));
  g_assert_cmpstr (again.text, ==, token.text);

  /* A ruling was stored, and its table went on. */
  fixture_sql (fixture, "INSERT INTO rulings (contest, pairing, ruling) SELECT id, 1, 'draw'"
                        " FROM contests");
  restart (fixture, &director);
  await_end (director);
  g_assert_cmpint (pairing_at (director, 1)->result.reason, ==, SK_ENDING_ADJUDICATED);
  g_assert_cmpint (pairing_at (director, 1)->result.winner, ==, SK_NOBODY);

  /* A ruling was stored, and was not applied to its finished table. */
  fixture_sql (fixture, "INSERT INTO rulings (contest, pairing, ruling) SELECT id, 0, 'void'"
                        " FROM contests");
  restart (fixture, &director);
  table = fixture_load (fixture, pairing_at (director, 0)->game.text);
  g_assert_cmpint (ending_of (table), ==, SK_ENDING_ABORTED);
}

static void
test_what_cannot_be_stored_does_not_happen (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkDirector) director = start (fixture, quick_terms (), people, N (people));
  const SkContest *contest = sk_director_contest (director);
  SkToken token;
  g_autoptr (SkTable) table = seat_people (director, &token);

  fixture_sql (fixture, "CREATE TRIGGER refuse BEFORE INSERT ON pairings"
                        " BEGIN SELECT raise(ABORT, 'no'); END");
  g_assert_null (sk_director_enter (director, &(SkEntry){ .level = 1 }, NULL));
  g_assert_false (
      sk_director_rule (director, pairing_at (director, 0), SK_RULING_REPLAY, "", NULL));
  g_assert_null (pairing_at (director, 0)->ruling);
  g_assert_true (sk_table_resign (table, SK_BLACK, NULL));
  g_assert_cmpint (contest->undecided, ==, 2);

  fixture_sql (fixture, "DROP TRIGGER refuse");
  skip_time (2 * G_TIME_SPAN_SECOND);
  g_assert_cmpint (contest->undecided, ==, 1);
  g_clear_object (&table);
  restart (fixture, &director);
  g_assert_cmpint (sk_director_contest (director)->entrants->len, ==, 2);
  g_assert_cmpint (sk_director_contest (director)->rulings->len, ==, 0);
}

static gboolean
has_called_a_no_show (SkDirector *director)
{
  return pairing_at (director, 0)->result.reason == SK_ENDING_NO_SHOW;
}

static void
test_the_wait_stands_with_the_server (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkDirector) director = start (fixture, quick_terms (), people, N (people));
  sqlite3 *other;

  sk_director_attend (director, entrant_at (director, 0), people[0].token);
  skip_time (40 * G_TIME_SPAN_SECOND);
  stall (G_TIME_SPAN_HOUR);
  g_assert_false (has_called_a_no_show (director));

  other = fixture_lock (fixture);
  g_assert_false (sk_director_renew_organiser (director, "refused", NULL));
  skip_time (G_TIME_SPAN_MINUTE);
  sqlite3_close (other);
  skip_time (10 * G_TIME_SPAN_SECOND);
  g_assert_false (has_called_a_no_show (director));
  skip_time (15 * G_TIME_SPAN_SECOND);
  g_assert_true (has_called_a_no_show (director));
  sk_director_leave (director, entrant_at (director, 0));
}

static void
test_entrants_have_time_to_return (Fixture *fixture, gconstpointer unused)
{
  SkContestTerms terms = quick_terms ();
  g_autoptr (SkDirector) director = NULL;
  SkGameId id;

  terms.start_within_ms = 1000;
  director = start (fixture, terms, people, N (people));
  id = sk_director_contest (director)->id;
  g_clear_object (&director);
  fixture_reopen (fixture);
  director = sk_director_load (fixture->lobby, id.text, NULL);
  sk_director_attend (director, entrant_at (director, 0), people[0].token);
  skip_time (8 * G_TIME_SPAN_SECOND);
  g_assert_false (has_called_a_no_show (director));
  skip_time (4 * G_TIME_SPAN_SECOND);
  g_assert_true (has_called_a_no_show (director));
  sk_director_leave (director, entrant_at (director, 0));
}

static void
test_a_closed_registry_calls_nobody_absent (Fixture *fixture, gconstpointer unused)
{
  SkEntry entries[] = { { .level = 1 }, people[0] };
  SkContestRegistry *registry = sk_contest_registry_new (fixture->lobby);
  SkContestTerms terms = quick_terms ();
  SkDirector *director =
      sk_contest_registry_create (registry, NULL, "Cup", &terms, ORGANISER, entries, 2, NULL);
  SkGameId id = sk_director_contest (director)->id;

  g_assert_true (sk_director_start (director, NULL));
  skip_time (G_TIME_SPAN_SECOND);
  sk_contest_registry_set_open (registry, FALSE);
  skip_time (2 * G_TIME_SPAN_MINUTE);
  sk_contest_registry_set_open (registry, TRUE);
  skip_time (G_TIME_SPAN_SECOND);
  director = sk_contest_registry_find (registry, id.text, NULL);
  g_assert_false (has_called_a_no_show (director));
  skip_time (2 * G_TIME_SPAN_MINUTE);
  g_assert_true (has_called_a_no_show (director));
  sk_contest_registry_free (registry);
}

static void
test_an_idle_guests_contest_sleeps (Fixture *fixture, gconstpointer unused)
{
  SkContestRegistry *registry = sk_contest_registry_new (fixture->lobby);
  SkContestTerms terms = quick_terms ();
  SkQuota *quota = sk_quota_new ("school");
  SkGameId id = { "" };

  terms.guest = TRUE;
  while (sk_contest_registry_check_room (registry, quota, NULL)) {
    SkDirector *director =
        sk_contest_registry_create (registry, quota, "Cup", &terms, ORGANISER, people, 2, NULL);

    id = sk_director_contest (director)->id;
  }
  skip_time (59 * G_TIME_SPAN_MINUTE);
  sk_contest_registry_put_to_sleep (registry, SK_IDLE_SECONDS);
  g_assert_false (sk_contest_registry_check_room (registry, quota, NULL));
  skip_time (2 * G_TIME_SPAN_MINUTE);
  sk_contest_registry_put_to_sleep (registry, SK_IDLE_SECONDS);
  g_assert_true (sk_contest_registry_check_room (registry, quota, NULL));
  g_assert_true (sk_director_start (sk_contest_registry_find (registry, id.text, NULL), NULL));
  sk_contest_registry_free (registry);
  sk_quota_unref (quota);
}

static void
test_absence_survives_a_restart (Fixture *fixture, gconstpointer unused)
{
  SkEntry entries[] = { people[0], people[1], { "Citra", 0, "citra" } };
  SkContestTerms terms = quick_terms ();
  g_autoptr (SkDirector) director = NULL;
  g_autoptr (SkTable) table = NULL;
  SkToken token;

  /* Citra misses the bye, and is absent while the others play. */
  terms.format = SK_SWISS;
  terms.start_within_ms = 20000;
  director = start (fixture, terms, entries, N (entries));
  table = seat_people (director, &token);
  play (table, OPENING);
  skip_time (25 * G_TIME_SPAN_SECOND);
  g_clear_object (&table);
  restart (fixture, &director);
  g_assert_cmpint (entrant_at (director, 2)->attendance, ==, SK_ABSENT);

  sk_director_attend (director, entrant_at (director, 2), "citra");
  sk_director_leave (director, entrant_at (director, 2));
  restart (fixture, &director);
  g_assert_cmpint (entrant_at (director, 2)->attendance, ==, SK_CAME);
}

static void
test_a_damaged_row_is_refused (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkDirector) director = start (fixture, quick_terms (), people, N (people));
  g_autoptr (GError) error = NULL;

  fixture_sql (fixture, "UPDATE pairings SET black = 2");
  g_assert_null (
      sk_director_load (fixture->lobby, sk_director_contest (director)->id.text, &error));
  assert_refused (error, SK_PLAY_ERROR_DAMAGED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/director/levels-and-drivers", test_levels_and_drivers);
  fixture_add_test ("/director/levels-carry-on", test_levels_carry_on_after_a_restart);
  fixture_add_test ("/director/kill-between-writes", test_a_kill_between_two_writes);
  fixture_add_test ("/director/cannot-store", test_what_cannot_be_stored_does_not_happen);
  fixture_add_test ("/director/closed-registry", test_a_closed_registry_calls_nobody_absent);
  fixture_add_test ("/director/absence-is-kept", test_absence_survives_a_restart);
  fixture_add_test ("/director/wait-stands", test_the_wait_stands_with_the_server);
  fixture_add_test ("/director/time-to-return", test_entrants_have_time_to_return);
  fixture_add_test ("/director/damaged-row", test_a_damaged_row_is_refused);
  fixture_add_test ("/director/idle-guests-contest", test_an_idle_guests_contest_sleeps);
  return g_test_run ();
}
