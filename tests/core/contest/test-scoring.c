/* Points, tie-breaks and the effect of rulings. */
#include "tests/core/contest/contests.h"
#include "tests/support/support.h"

/* @games is like "0>1 2=3": White's number, the result, and Black's. */
static SkContest *
played (SkContestFormat format, int size, const char *games)
{
  SkContest *contest = contest_of (format, size, 1, 0);
  g_auto (GStrv) words = g_strsplit (games, " ", -1);

  for (char **word = words; *word; word++) {
    const char *game = *word;
    SkPairing *pairing = sk_contest_add_pairing (contest, 1, entrant_at (contest, game[0] - '0'),
                                                 entrant_at (contest, game[2] - '0'), 0);

    decide (contest, pairing, game[1] == '=' ? DRAWN : WON_BY (game[1] == '<'));
  }
  return contest;
}

/* Each row as "rank:name:halves". */
static void
assert_table (const SkContest *contest, const char *expected)
{
  g_autoptr (GArray) table = sk_contest_standings (contest);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < table->len; i++) {
    const SkPlacing *row = &g_array_index (table, SkPlacing, i);

    g_string_append_printf (text, "%s%d:%s:%d", i ? " " : "", row->rank, row->entrant->name,
                            row->halves);
  }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_round_robin_tie_breaks (void)
{
  g_autoptr (SkContest) between = played (SK_ROUND_ROBIN, 4, "0<1 0>2 0>3 1>2 1<3 2>3");
  g_autoptr (SkContest) berger = played (SK_ROUND_ROBIN, 4, "0=1 0<2 0>3 1>2 1<3 2>3");
  g_autoptr (SkContest) circle = played (SK_ROUND_ROBIN, 3, "0>1 1>2 2>0");

  assert_table (between, "1:e1:4 2:e0:4 3:e2:2 4:e3:2");
  assert_table (berger, "1:e2:4 2:e1:3 3:e0:3 4:e3:2");
  assert_table (circle, "1:e0:2 1:e1:2 1:e2:2");
  pairing_at (circle, 1)->pieces[SK_WHITE] = 3;
  assert_table (circle, "1:e1:2 2:e0:2 3:e2:2");
}

static void
test_a_swiss_with_byes (void)
{
  g_autoptr (GPtrArray) lines = sk_test_read_cases ("swiss-with-byes.tsv");
  g_autoptr (SkContest) contest = contest_of (SK_SWISS, (int) lines->len, 1, 3);
  g_autoptr (GArray) table = NULL;

  for (int round = 1; round <= 3; round++) {
    for (guint i = 0; i < lines->len; i++) {
      const char *cell = ((GStrv) lines->pdata[i])[round];
      SkEntrant *loser =
          g_str_has_prefix (cell, "beat ") ? entrant_at (contest, cell[5] - 'A') : NULL;

      if (loser != NULL || g_str_equal (cell, "bye"))
        decide (contest,
                sk_contest_add_pairing (contest, round, entrant_at (contest, (int) i), loser, 0),
                WON_BY (SK_WHITE));
    }
  }
  table = sk_contest_standings (contest);
  for (guint i = 0; i < table->len; i++) {
    const SkPlacing *row = &g_array_index (table, SkPlacing, i);
    g_autofree char *expected = g_strjoinv (" ", (GStrv) lines->pdata[row->entrant->index] + 4);
    g_autofree char *actual =
        g_strdup_printf ("%g %g %g %d", row->halves / 2.0, row->buchholz / 2.0,
                         row->sonneborn_berger / 4.0, row->rank);

    g_assert_cmpstr (actual, ==, expected);
  }
}

static void
test_the_latest_ruling_counts (void)
{
  g_autoptr (SkContest) contest = played (SK_ROUND_ROBIN, 2, "0=1");
  const char *tables[] = { "1:e0:2 2:e1:0", "1:e1:2 2:e0:0", "1:e0:1 1:e1:1",
                           "1:e0:0 1:e1:0", "1:e0:0 1:e1:0", "1:e1:1 2:e0:1" };

  pairing_at (contest, 0)->pieces[SK_BLACK] = 5;
  for (SkRulingKind kind = 0; kind < SK_N_RULINGS; kind++) {
    SkContestMark mark = sk_contest_mark (contest);

    sk_contest_add_ruling (contest, pairing_at (contest, 0), SK_RULING_REPLAY, NULL);
    sk_contest_rewind (contest, &mark);
    assert_table (contest, tables[kind > 0 ? kind - 1 : SK_RULING_STANDS]);
    sk_contest_add_ruling (contest, pairing_at (contest, 0), kind, NULL);
    assert_table (contest, tables[kind]);
  }
}

static void
test_a_result_stays_until_its_replay_is_played (void)
{
  g_autoptr (SkContest) contest = played (SK_ROUND_ROBIN, 2, "0>1");
  SkResult replays[] = { { SK_ENDING_NO_SHOW, SK_NOBODY }, { SK_ENDING_NO_SHOW, SK_BLACK } };

  for (guint i = 0; i < G_N_ELEMENTS (replays); i++) {
    sk_contest_add_ruling (contest, pairing_at (contest, 0), SK_RULING_REPLAY, NULL);
    assert_table (contest, "1:e0:2 2:e1:0");
    decide (contest, pairing_at (contest, i + 1), replays[i]);
  }
  sk_contest_add_ruling (contest, pairing_at (contest, 2), SK_RULING_REPLAY, NULL);
  decide (contest, pairing_at (contest, 3), DRAWN);
  assert_table (contest, "1:e0:1 1:e1:1");
  sk_contest_add_ruling (contest, pairing_at (contest, 0), SK_RULING_STANDS, NULL);
  assert_table (contest, "1:e0:2 2:e1:0");
}

static void
test_csv (void)
{
  g_autoptr (SkContest) contest = played (SK_SWISS, 2, "0=1");
  SkEntrant *first = entrant_at (contest, 0), *second = entrant_at (contest, 1);
  SkEntrant *sly = sk_contest_add_entrant (contest, "=1,\"é\"", 0);
  g_autofree char *csv = NULL;

  decide (contest, sk_contest_add_pairing (contest, 1, sly, NULL, 0), WON_BY (SK_WHITE));
  decide (contest, sk_contest_add_pairing (contest, 2, first, sly, 0),
          (SkResult){ SK_ENDING_NO_SHOW, SK_NOBODY });
  decide (contest, sk_contest_add_pairing (contest, 3, second, sly, 0),
          (SkResult){ SK_ENDING_ABORTED, SK_NOBODY });
  csv = sk_contest_csv (contest);
  g_assert_cmpstr (csv, ==,
                   "\ufeffrank,name,points,games,wins,draws,losses,forfeits,byes,buchholz,"
                   "sonneborn_berger,piece_difference\r\n"
                   "1,\"'=1,\"\"é\"\"\",1,1,0,0,1,1,1,2.5,1,0\r\n"
                   "2,e1,0.5,1,0,1,0,0,0,2,0.5,0\r\n"
                   "3,e0,0.5,2,0,1,1,1,0,1.5,0.25,0\r\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scoring/round-robin", test_round_robin_tie_breaks);
  g_test_add_func ("/scoring/swiss-with-byes", test_a_swiss_with_byes);
  g_test_add_func ("/scoring/replays", test_a_result_stays_until_its_replay_is_played);
  g_test_add_func ("/scoring/rulings", test_the_latest_ruling_counts);
  g_test_add_func ("/scoring/csv", test_csv);
  return g_test_run ();
}
