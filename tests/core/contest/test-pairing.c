/* Round-robin and Swiss pairing, and the matching beneath it. */
#include "core/contest/graph-matching.h"
#include "tests/core/contest/contests.h"

typedef struct {
  int whites[SK_MAX_ENTRANTS][SK_MAX_ENTRANTS]; /* Games of one as White against the other */
  int colour_leads[SK_MAX_ENTRANTS];
  int byes[SK_MAX_ENTRANTS];
} Census;

/* Checks on the way that a pair's games alternate colours and share openings in twos, and that
 * nobody has two opponents in a round. */
static Census *
take_census (const SkContest *contest)
{
  Census *census = g_new0 (Census, 1);
  g_autoptr (GHashTable) previous = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) opponents = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < contest->pairings->len; i++) {
    SkPairing *pairing = pairing_at (contest, i);
    int white = pairing->sides[SK_WHITE]->index, black, played;
    const SkPairing *last;
    gpointer pair;

    for (SkSide side = SK_WHITE; side <= SK_BLACK && pairing->sides[side]; side++) {
      gpointer slot = GINT_TO_POINTER (pairing->round << 8 | pairing->sides[side]->index);
      gpointer opponent = pairing->sides[sk_side_other (side)], known;

      if (g_hash_table_lookup_extended (opponents, slot, NULL, &known))
        g_assert_true (known == opponent);
      g_hash_table_insert (opponents, slot, opponent);
    }
    if (sk_pairing_is_bye (pairing)) {
      census->byes[white]++;
      continue;
    }
    black = pairing->sides[SK_BLACK]->index;
    pair = GINT_TO_POINTER (MIN (white, black) << 8 | MAX (white, black));
    last = g_hash_table_lookup (previous, pair);
    played = census->whites[white][black]++ + census->whites[black][white];
    if (last != NULL) {
      g_assert_true (last->sides[SK_BLACK] == pairing->sides[SK_WHITE]);
      g_assert_cmpint (pairing->opening, ==, last->opening + (played % 2 == 0));
    }
    g_hash_table_insert (previous, pair, pairing);
    census->colour_leads[white]++;
    census->colour_leads[black]--;
  }
  return census;
}

static void
test_round_robin (void)
{
  for (int size = 2; size <= 21; size++) {
    for (int games = 1; games <= 4; games++) {
      g_autoptr (SkContest) contest = contest_of (SK_ROUND_ROBIN, size, games, 0);
      int promised = sk_contest_games_to_come (contest);
      g_autofree Census *census = NULL;

      sk_contest_start (contest, 0);
      g_assert_cmpint (contest->pairings->len, ==, promised);
      g_assert_cmpint (contest->round, ==, games * (size - 1 + size % 2));
      census = take_census (contest);
      for (int a = 0; a < size; a++)
        g_assert_cmpint (ABS (census->colour_leads[a]), <=, games % 2);

      g_clear_pointer (&census, g_free);
      sk_contest_pair_latecomer (contest, enter (contest));
      census = take_census (contest);
      for (int a = 0; a <= size; a++)
        for (int b = 0; b <= size; b++)
          g_assert_cmpint (census->whites[a][b] + census->whites[b][a], ==, a == b ? 0 : games);
    }
  }
}

static void
check_swiss (const SkContest *contest, int most_colour_lead)
{
  g_autofree Census *census = take_census (contest);

  for (guint a = 0; a < contest->entrants->len; a++) {
    g_assert_cmpint (census->byes[a], <=, 1);
    g_assert_cmpint (ABS (census->colour_leads[a]), <=, most_colour_lead);
    for (guint b = 0; b < a; b++)
      g_assert_cmpint (census->whites[a][b] + census->whites[b][a], <=,
                       contest->terms.games_per_pair);
  }
}

static void
play_swiss (int size, int games, int rounds, guint32 seed, int most_colour_lead)
{
  g_autoptr (SkContest) contest = contest_of (SK_SWISS, size, games, rounds);
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);

  sk_contest_start (contest, 0);
  do {
    g_assert_cmpint (contest->undecided, ==, size / 2 * games + size % 2);
    decide_the_rest_by_chance (contest, random);
  } while (pair_another_round (contest));
  g_assert_cmpint (contest->round, ==, MIN (contest->terms.rounds, size - 1 + size % 2));
  check_swiss (contest, most_colour_lead);
}

static void
test_swiss (void)
{
  for (int size = 2; size <= 40; size++) {
    play_swiss (size, 2, 0, size, 0);
    for (guint32 seed = 0; seed < 5; seed++)
      play_swiss (size, 1, 0, seed, 2);
  }
  play_swiss (SK_MAX_ENTRANTS, 1, SK_MAX_SWISS_ROUNDS, 1, 2);
  play_swiss (SK_MAX_ENTRANTS - 1, 1, SK_MAX_SWISS_ROUNDS, 2, 2);
}

static void
test_swiss_has_all_of_its_rounds_in_a_small_field (void)
{
  for (int size = 2; size <= 14; size++)
    for (int rounds = size / 2; rounds <= size + 1; rounds++)
      for (guint32 seed = 0; seed < 30; seed++)
        play_swiss (size, 1, rounds, seed, 3);
}

static void
test_swiss_pairs_like_scores (void)
{
  g_autoptr (SkContest) contest = contest_of (SK_SWISS, 32, 1, 0);
  g_autoptr (GArray) table = NULL;

  sk_contest_start (contest, 0);
  do {
    for (guint i = contest->pairings->len - 16; i < contest->pairings->len; i++) {
      SkPairing *pairing = pairing_at (contest, i);

      decide (contest, pairing, WON_BY (pairing->sides[0]->index > pairing->sides[1]->index));
    }
  } while (pair_another_round (contest));

  table = sk_contest_standings (contest);
  g_assert_cmpint (contest->round, ==, 5);
  g_assert_cmpint (g_array_index (table, SkPlacing, 0).halves, ==, 10);
  g_assert_cmpint (g_array_index (table, SkPlacing, 1).halves, ==, 8);
  g_assert_cmpint (g_array_index (table, SkPlacing, 31).halves, ==, 0);
}

/* By trying everything. */
static gboolean
can_pair (const SkMatching *graph, guint left)
{
  int first = g_bit_nth_lsf (left, -1);

  for (int other = first + 1; left != 0 && other < graph->size; other++)
    if (left >> other & 1 && graph->edges[first][other] &&
        can_pair (graph, left & ~(1U << first | 1U << other)))
      return TRUE;
  return left == 0;
}

static void
test_matching_agrees_with_brute_force (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree SkMatching *graph = g_new0 (SkMatching, 1);

  graph->size = 12;
  for (int trial = 0; trial < 3000; trial++) {
    guint left = (1U << graph->size) - 1;

    for (int a = 0; a < graph->size; a++)
      for (int b = 0; b < a; b++)
        graph->edges[a][b] = graph->edges[b][a] = g_rand_double (random) < 0.3;
    g_assert_cmpint (sk_matching_find (graph), ==, can_pair (graph, left));
    for (int a = 0; a < graph->size && can_pair (graph, left); a++) {
      for (int b = a + 1; b < graph->size && !graph->settled[a]; b++) {
        guint rest = left & ~(1U << a | 1U << b);

        if (graph->settled[b])
          continue;
        g_assert_cmpint (sk_matching_settle (graph, a, b), ==,
                         graph->edges[a][b] && can_pair (graph, rest));
        left = graph->settled[a] ? rest : left;
      }
    }
  }
}

static void
test_rewinding (void)
{
  g_autoptr (SkContest) contest = contest_of (SK_SWISS, 5, 2, 0);
  SkContestMark mark = sk_contest_mark (contest);

  sk_contest_start (contest, 0);
  enter (contest);
  sk_contest_rewind (contest, &mark);
  g_assert_cmpint (contest->stage, ==, SK_CONTEST_OPEN);
  g_assert_cmpint (contest->entrants->len, ==, 5);
  g_assert_cmpint (contest->terms.rounds, ==, 0);
  g_assert_cmpint (contest->round, ==, 0);
  g_assert_cmpint (contest->undecided, ==, 0);
  g_assert_cmpint (sk_contest_games_to_come (contest), ==, 0);
}

static void
test_limits (void)
{
  SkContestTerms terms = SK_CONTEST_TERMS_DEFAULT;

  g_assert_cmpint (sk_contest_max_entrants (&terms), ==, 256);
  terms.games_per_pair = 100;
  g_assert_cmpint (sk_contest_max_entrants (&terms), ==, 36);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pairing/round-robin", test_round_robin);
  g_test_add_func ("/pairing/swiss", test_swiss);
  g_test_add_func ("/pairing/swiss/small-field", test_swiss_has_all_of_its_rounds_in_a_small_field);
  g_test_add_func ("/pairing/swiss/like-scores", test_swiss_pairs_like_scores);
  g_test_add_func ("/pairing/matching", test_matching_agrees_with_brute_force);
  g_test_add_func ("/pairing/rewinding", test_rewinding);
  g_test_add_func ("/pairing/limits", test_limits);
  return g_test_run ();
}
