#include "core/ratings/standings.h"

static void
add (SkStandings *standings, const char *white, const char *black, SkSide winner)
{
  sk_standings_add (
      standings,
      &(SkOutcome){ { white, black }, { white, black }, .winner = winner, .white_lead = 2 });
}

static void
test_long_careers_stay_sane (void)
{
  g_autoptr (SkStandings) standings = sk_standings_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  g_autoptr (GArray) list = NULL;

  for (int i = 0; i < 50000; i++) {
    add (standings, "even", "steven", g_rand_int_range (random, 0, 3));
    add (standings, "strong", "weak", i % 5000 == 4000 ? SK_BLACK : SK_WHITE);
  }
  list = sk_standings_list (standings, SK_RANKING_RATING);
  g_assert_cmpstr (g_array_index (list, SkStanding, 0).name, ==, "strong");
  for (guint i = 0; i < list->len; i++) {
    SkRating rating = g_array_index (list, SkStanding, i).rating;

    g_assert_true (rating.rating >= SK_LOWEST_RATING && rating.rating < 2000);
    g_assert_true (sk_rating_is_provisional (rating) &&
                   rating.deviation <= SK_RATING_NEW.deviation);
  }
}

static void
test_career (void)
{
  g_autoptr (SkStandings) standings = sk_standings_new ();
  g_autoptr (SkCareer) career = NULL;
  const SkStanding *rival;

  add (standings, "a", "c", SK_WHITE);
  add (standings, "a", "b", SK_NOBODY);
  add (standings, "b", "a", SK_WHITE);
  career = sk_standings_career (standings, "A");
  rival = &g_array_index (career->rivals, SkStanding, 0);
  g_assert_cmpint (career->standing.piece_difference, ==, 2);
  g_assert_cmpuint (career->ratings->len, ==, 3);
  g_assert_cmpstr (rival->name, ==, "b");
  g_assert_true (rival->tally.wins == 0 && rival->tally.draws == 1 && rival->tally.losses == 1);
  g_assert_null (sk_standings_career (standings, "d"));
}

static void
test_ties_share_a_rank (void)
{
  g_autoptr (SkStandings) standings = sk_standings_new ();
  const int ranks[SK_N_RANKINGS][6] = { { 1, 1, 3, 3, 5, 5 }, { 1, 1, 3, 4, 5, 5 } };

  add (standings, "a", "b", SK_WHITE);
  add (standings, "c", "d", SK_WHITE);
  add (standings, "e", "f", SK_NOBODY);
  for (SkRanking ranking = 0; ranking < SK_N_RANKINGS; ranking++) {
    g_autoptr (GArray) list = sk_standings_list (standings, ranking);
    g_autofree char *csv = sk_standings_csv (list);

    for (guint i = 0; i < list->len; i++)
      g_assert_cmpint (g_array_index (list, SkStanding, i).rank, ==, ranks[ranking][i]);
    g_assert_true (g_regex_match_simple ("\ne,1,0,1,0,2,400,\\d+,3,0.5\r", csv, 0, 0));
  }
}

static void
test_csv_is_safe (void)
{
  g_autoptr (SkStandings) standings = sk_standings_new ();
  g_autoptr (GArray) list = NULL;
  g_autofree char *csv = NULL;

  add (standings, "=1+\"2\"", "a;=b", SK_WHITE);
  list = sk_standings_list (standings, SK_RANKING_RATING);
  csv = sk_standings_csv (list);
  g_assert_cmpstr (strchr (csv, '\n') + 1, ==,
                   "\"'=1+\"\"2\"\"\",1,1,0,0,2,650,812,1,1\r\n\"a;=b\",1,0,0,1,-2,325,812,"
                   "2,0\r\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/standings/long-careers-stay-sane", test_long_careers_stay_sane);
  g_test_add_func ("/standings/career", test_career);
  g_test_add_func ("/standings/ties", test_ties_share_a_rank);
  g_test_add_func ("/standings/csv-is-safe", test_csv_is_safe);
  return g_test_run ();
}
