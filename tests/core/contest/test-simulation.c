/* Thousands of contests with absentees, latecomers, withdrawals, rulings, restarts and stops. */
#include "tests/core/contest/by-hand.h"
#include "tests/core/contest/room.h"

#define CONTESTS 4000
#define MOST_SEARCHED 10
#define LAST_MISHAP 60 /* The second */

/* How often each case has occurred, to show that every check was exercised. */
static struct {
  int narrowed_pairings, called_off, paused, replays, taken_back, unseen;
} seen;

static gboolean
one_in (GRand *random, int odds)
{
  return g_rand_int_range (random, 0, odds) == 0;
}

static void
check_round (Room *room, int round)
{
  if (room->contest->terms.format == SK_SWISS && room->contest->entrants->len <= MOST_SEARCHED)
    seen.narrowed_pairings += check_pairing_by_hand (room->contest, round);
}

static void
end_games (Room *room, GRand *random)
{
  SkContest *contest = room->contest;

  for (guint i = 0; i < contest->entrants->len; i++) {
    SkPairing *game = entrant_at (contest, (int) i)->playing;
    int pieces[] = { g_rand_int_range (random, 0, 12), g_rand_int_range (random, 0, 12) };
    SkResult result = WON_BY (g_rand_int_range (random, 0, 3));

    if (game == NULL)
      continue;
    if (sk_pairing_latest_ruling (game) != NULL || sk_pairing_is_cancelled (game) ||
        contest->stage == SK_CONTEST_STOPPED)
      result = SK_NO_RESULT;
    else if (one_in (random, 30)) /* Too slow with the first move */
      result = (SkResult){ SK_ENDING_NO_SHOW, g_rand_boolean (random) };
    else if (g_rand_boolean (random))
      continue;
    sk_contest_decide (contest, game, result, pieces);
  }
}

static void
rule (Room *room, GRand *random)
{
  SkContest *contest = room->contest;
  SkPairing *game =
      pairing_at (contest, g_rand_int_range (random, 0, (int) contest->pairings->len));
  SkRulingKind kind = g_rand_int_range (random, 0, SK_RULING_STANDS);
  SkReplayState replay;

  if (contest->rulings->len > 0 && g_rand_boolean (random)) {
    const SkRuling *last = contest->rulings->pdata[contest->rulings->len - 1];

    game = last->replay && g_rand_boolean (random) ? last->replay : last->pairing;
    kind = g_rand_boolean (random) ? SK_RULING_STANDS : kind;
  }
  replay = sk_pairing_replay_state (game, contest);
  if (replay == SK_REPLAY_PENDING || replay == SK_REPLAY_PLAYED)
    kind = SK_RULING_STANDS;
  if (!sk_pairing_has_begun (game) || sk_pairing_is_cancelled (game) ||
      sk_contest_is_winding_up (contest))
    return;
  sk_contest_add_ruling (contest, game, kind, NULL);
  seen.replays += kind == SK_RULING_REPLAY;
  seen.taken_back += kind == SK_RULING_STANDS;
}

/* Returns the round that it calls off: one with a game that has yet to give any result. */
static int
stop_at_once (SkContest *contest)
{
  int called_off = 0;

  for (guint i = 0; contest->terms.format == SK_SWISS && i < contest->pairings->len; i++) {
    const SkPairing *game = pairing_at (contest, i);
    const SkPairing *standing = sk_pairing_counted_attempt (game);
    SkEnding reason = sk_pairing_result (standing).reason;
    const SkRuling *ruling = standing->ruling;

    while (ruling != NULL && ruling->kind == SK_RULING_REPLAY)
      ruling = ruling->overruled;
    if (game->round == contest->round && !sk_pairing_is_bye (game) &&
        !sk_pairing_is_decided (game) &&
        (reason == SK_ENDING_NONE || reason == SK_ENDING_ABORTED) &&
        (ruling == NULL || ruling->kind == SK_RULING_STANDS))
      called_off = game->round;
  }
  sk_contest_stop (contest, FALSE);
  return called_off;
}

static void
have_a_mishap (Room *room, GRand *random)
{
  SkContest *contest = room->contest;
  int size = (int) contest->entrants->len;

  if (one_in (random, 8))
    rule (room, random);
  if (one_in (random, 40))
    restart (room);
  if (one_in (random, 40))
    entrant_at (contest, g_rand_int_range (random, 0, size))->withdrawn = TRUE;
  if (one_in (random, 30) && size < (contest->terms.format == SK_SWISS ? MOST : 8))
    sk_contest_pair_latecomer (contest, enter (contest));
  if (one_in (random, 200))
    sk_contest_stop (contest, TRUE);
}

static void
choose_habits (Room *room, GRand *random)
{
  int cut = one_in (random, 5) ? g_rand_int_range (random, 0, 10) : NEVER;

  for (int i = 0; i < MOST; i++) {
    Habit *habit = &room->habits[i];

    habit->goes = one_in (random, 6) ? g_rand_int_range (random, 0, 20) : cut;
    habit->returns = one_in (random, 8) ? NEVER : g_rand_int_range (random, 25, 35);
    if (one_in (random, 6))
      habit->comes = g_rand_boolean (random) ? NEVER : g_rand_int_range (random, 0, 30);
  }
}

/* The organiser's way out of a pause that would last for ever. */
static void
withdraw_the_missing (SkContest *contest)
{
  for (guint i = 0; i < contest->entrants->len; i++)
    entrant_at (contest, (int) i)->withdrawn |= entrant_at (contest, (int) i)->open_requests == 0;
}

static void
check_end (const Room *room, int called_off)
{
  g_autoptr (GArray) table = sk_contest_standings (room->contest);

  g_assert_cmpint (sk_contest_called_off (room->contest), ==, called_off);
  check_table_by_hand (room->contest, called_off);
  for (guint i = 0; i < table->len; i++) {
    const SkPlacing *row = &g_array_index (table, SkPlacing, i);
    gboolean may_be_ruled_a_point = room->contest->rulings->len > 0;

    if (!room->has_come[row->entrant->index] && !may_be_ruled_a_point) {
      g_assert_cmpint (row->halves, ==, 0);
      seen.unseen++;
    }
  }
  seen.called_off += called_off != 0;
}

static void
simulate (guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  gboolean swiss = seed % 4 != 0;
  g_auto (Room) room = room_of (swiss, g_rand_int_range (random, 2, swiss ? 12 : 7),
                                one_in (random, 3) ? g_rand_int_range (random, 2, 4) : 1,
                                swiss ? g_rand_int_range (random, 0, 9) : 0);
  SkContest *contest = room.contest;
  int bell = one_in (random, 3) ? g_rand_int_range (random, 0, 30) : NEVER, called_off = 0;

  room.on_round_end = check_round;
  choose_habits (&room, random);
  start (&room);
  check_round (&room, 0);
  while (!sk_contest_is_over (contest)) {
    g_assert_cmpint (room.second, <, 1000);
    if (room.second < LAST_MISHAP && seed % 3 != 0)
      have_a_mishap (&room, random);
    else if (room.second >= LAST_MISHAP && sk_contest_is_paused (contest))
      withdraw_the_missing (contest);
    end_games (&room, random);
    pass_a_second (&room);
    seen.paused += sk_contest_is_paused (contest);
    if (one_in (random, 10))
      check_table_by_hand (contest, 0);
    if (room.second >= bell && !sk_contest_is_over (contest))
      called_off = stop_at_once (contest);
  }
  end_games (&room, random);
  check_end (&room, called_off);
}

static void
test_contests (void)
{
  for (guint32 seed = 0; seed < CONTESTS; seed++)
    simulate (seed);
  g_test_message ("%d pairings narrowed by a rule, %d rounds called off, %d seconds paused, "
                  "%d replays, %d rulings taken back, %d who never came",
                  seen.narrowed_pairings, seen.called_off, seen.paused, seen.replays,
                  seen.taken_back, seen.unseen);
  g_assert_cmpint (MIN (seen.narrowed_pairings, MIN (seen.called_off, seen.paused)), >, 200);
  g_assert_cmpint (MIN (seen.replays, MIN (seen.taken_back, seen.unseen)), >, 200);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/simulation/contests", test_contests);
  return g_test_run ();
}
