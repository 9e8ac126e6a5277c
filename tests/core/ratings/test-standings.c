#include <math.h>

#include "core/ratings/standings.h"

static void
add (SkStandings *standings, const char *white, const char *black, SkSide winner)
{
  sk_standings_add (standings, &(SkOutcome){ { white, black }, { white, black }, winner, 2 });
}

/* Bots play far more games than the system was designed for. */
static void
test_long_careers_stay_sane (void)
{
  g_autoptr (SkStandings) standings = sk_standings_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  g_autoptr (GArray) list = NULL;

  for (int i = 0; i < 200000; i++) {
    add (standings, "even", "steven", g_rand_int_range (random, 0, 3));
    add (standings, "strong", "weak", i % 5000 == 4000 ? SK_BLACK : SK_WHITE);
  }
  list = sk_standings_list (standings, SK_RANKING_RATING);
  g_assert_cmpstr (g_array_index (list, SkStanding, 0).name, ==, "strong");
  for (guint i = 0; i < list->len; i++) {
    SkRating rating = g_array_index (list, SkStanding, i).rating;

    g_assert_cmpfloat (fabs (rating.rating - 1500), <, i == 1 || i == 2 ? 300 : 2000);
    g_assert_cmpfloat (rating.deviation, <=, 350);
  }
}

static void
test_career (void)
{
  g_autoptr (SkStandings) standings = sk_standings_new ();
  g_autoptr (SkCareer) career = NULL;
  const SkRival *rival;

  add (standings, "a", "c", SK_WHITE);
  add (standings, "a", "b", SK_NOBODY);
  add (standings, "b", "a", SK_WHITE);
  career = sk_standings_career (standings, "A");
  rival = &g_array_index (career->rivals, SkRival, 0);
  g_assert_cmpint (career->standing.piece_difference, ==, 2);
  g_assert_cmpuint (career->ratings->len, ==, 3);
  g_assert_cmpstr (rival->name, ==, "b");
  g_assert_true (rival->tally.wins == 0 && rival->tally.draws == 1 && rival->tally.losses == 1);
  g_assert_null (sk_standings_career (standings, "d"));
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
                   "\"'=1+\"\"2\"\"\",1,1,0,0,2,1662,290\r\n\"a;=b\",1,0,0,1,-2,1338,290\r\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rating/long-careers-stay-sane", test_long_careers_stay_sane);
  g_test_add_func ("/rating/career", test_career);
  g_test_add_func ("/rating/csv-is-safe", test_csv_is_safe);
  return g_test_run ();
}
