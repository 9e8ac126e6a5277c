/* Absentees, outages and stops, in contests whose games are draws that take a second. */
#include "tests/core/contest/room.h"

/* Returns the second in which it ends, or @last. */
static int
run (Room *room, int last)
{
  if (room->contest->stage == SK_CONTEST_OPEN)
    start (room);
  while (room->second < last && !sk_contest_is_over (room->contest)) {
    for (guint i = 0; i < room->contest->entrants->len; i++)
      if (entrant_at (room->contest, (int) i)->playing != NULL)
        decide (room->contest, entrant_at (room->contest, (int) i)->playing, DRAWN);
    pass_a_second (room);
  }
  return room->second - 1;
}

static void
finish (Room *room)
{
  run (room, 1000);
  g_assert_true (sk_contest_is_over (room->contest));
}

static SkPlacing
placing_of (const Room *room, int index)
{
  g_autoptr (GArray) table = sk_contest_standings (room->contest);
  const SkPlacing *row = (SkPlacing *) table->data;

  while (row->entrant->index != index)
    row++;
  return *row;
}

static void
assert_outcomes (const Room *room, int index, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);
  SkPlacing row = placing_of (room, index);

  for (int i = 0; i < room->contest->round; i++)
    g_string_append_printf (text, "%s%s", i ? " " : "",
                            sk_outcome_codes[row.outcomes.rounds[i].kind]);
  g_assert_cmpstr (text->str, ==, expected);
}

static int
count_forfeits (const Room *room)
{
  int forfeits = 0;

  for (guint i = 0; i < room->contest->entrants->len; i++)
    forfeits += placing_of (room, (int) i).forfeits;
  return forfeits;
}

static void
test_absentees_cost_one_wait (void)
{
  g_auto (Room) room = room_of (SK_ROUND_ROBIN, 6, 2, 0);

  room.habits[4] = room.habits[5] = ABSENT;
  g_assert_cmpint (run (&room, 1000), ==, 6 + PATIENCE);
  g_assert_cmpint (placing_of (&room, 0).halves, ==, 6 + 4 * 2);
  g_assert_cmpint (placing_of (&room, 5).forfeits, ==, 10);
  g_assert_cmpint (placing_of (&room, 5).halves, ==, 0);
}

static void
test_a_swiss_pairs_those_who_are_there (void)
{
  g_auto (Room) room = room_of (SK_SWISS, 8, 1, 3);

  room.habits[0] = room.habits[2] = ABSENT;
  g_assert_cmpint (run (&room, 1000), ==, PATIENCE + 2);
  assert_outcomes (&room, 0, "lost-unplayed absent absent");
  assert_outcomes (&room, 1, "won-unplayed played played");
  assert_outcomes (&room, 7, "played played played");
}

static void
test_the_odd_one_out_has_the_bye_only_by_coming (void)
{
  static const char *const outcomes[] = { "bye played", "absent absent" };

  for (int late = 0; late < 2; late++) {
    g_auto (Room) room = room_of (SK_SWISS, 7, 1, 2);

    room.habits[2].comes = late ? NEVER : PATIENCE - 1;
    finish (&room);
    assert_outcomes (&room, 2, outcomes[late]);
    g_assert_cmpint (count_forfeits (&room), ==, 0);
  }
}

static void
test_one_who_comes_back_plays_what_is_left (void)
{
  g_auto (Room) room = room_of (SK_SWISS, 4, 2, 3);

  room.habits[3].comes = PATIENCE + 1;
  finish (&room);
  assert_outcomes (&room, 3, "lost-unplayed absent played");
}

static void
test_a_withdrawal_gives_nothing_to_one_who_never_came (void)
{
  g_auto (Room) room = room_of (SK_ROUND_ROBIN, 4, 1, 0);

  room.habits[0] = ABSENT;
  start (&room);
  entrant_at (room.contest, 1)->withdrawn = TRUE;
  finish (&room);
  g_assert_cmpint (placing_of (&room, 0).halves, ==, 0);
  g_assert_cmpint (placing_of (&room, 2).halves, ==, 5);
}

/* The computer and one on the server's own machine stay, and one comes back early. */
static void
test_an_outage_costs_nothing (void)
{
  for (int kind = 0; kind < 8; kind++) {
    g_auto (Room) room = room_of (kind % 2, 6, 1, 0);
    int cut = kind / 2 == 3 ? 0 : 1;

    for (int i = 0; i < 6; i++)
      room.habits[i] = (Habit){ 0, cut, 200 + i };
    entrant_at (room.contest, 0)->level = kind / 2 == 1;
    room.habits[0].returns = kind / 2 == 0 ? 100 : 0;
    run (&room, 200);
    g_assert_true (sk_contest_is_paused (room.contest));
    finish (&room);
    g_assert_cmpint (count_forfeits (&room), ==, 0);
  }
}

static void
test_games_in_play_do_not_hide_an_outage (void)
{
  g_auto (Room) room = room_of (SK_SWISS, 4, 2, 1);

  room.habits[0] = (Habit){ 0, 1, 3 * PATIENCE };
  room.habits[1] = (Habit){ 0, 1, 3 * PATIENCE + 2 };
  run (&room, 1);
  decide (room.contest, pairing_at (room.contest, 0), DRAWN);
  while (room.second < 4 * PATIENCE)
    pass_a_second (&room);
  finish (&room);
  g_assert_cmpint (count_forfeits (&room), ==, 0);
}

static void
test_one_who_is_back_alone_wins_nothing (void)
{
  g_auto (Room) outage = room_of (SK_ROUND_ROBIN, 2, 2, 0);
  g_auto (Room) absentee = room_of (SK_ROUND_ROBIN, 2, 2, 0);

  outage.habits[0] = (Habit){ 0, 1, 50 };
  outage.habits[1] = absentee.habits[1] = (Habit){ 0, 1, NEVER };
  run (&outage, 200);
  g_assert_true (sk_contest_is_paused (outage.contest));
  finish (&absentee);
  g_assert_cmpint (count_forfeits (&absentee), ==, 1);

  entrant_at (outage.contest, 1)->withdrawn = TRUE;
  finish (&outage);
}

static void
test_latecomers_make_room_for_the_rounds_asked_for (void)
{
  g_auto (Room) room = room_of (SK_SWISS, 4, 1, 5);

  start (&room);
  g_assert_cmpint (sk_contest_rounds (room.contest), ==, 3);
  for (int i = 0; i < 4; i++)
    enter (room.contest);
  g_assert_cmpint (sk_entrant_games_to_come (entrant_at (room.contest, 7), room.contest), ==, 4);
  finish (&room);
  assert_outcomes (&room, 7, "late played played played played");
}

static void
test_stopping (void)
{
  g_auto (Room) gently = room_of (SK_SWISS, 3, 2, 3);
  g_auto (Room) at_once = room_of (SK_SWISS, 3, 1, 3);
  g_auto (Room) round_robin = room_of (SK_ROUND_ROBIN, 4, 2, 0);

  run (&gently, 1);
  sk_contest_stop (gently.contest, TRUE);
  finish (&gently);
  g_assert_cmpint (gently.contest->stage, ==, SK_CONTEST_STOPPED);
  g_assert_cmpint (placing_of (&gently, 0).tally.draws, ==, 2);
  assert_outcomes (&gently, 2, "bye");

  run (&at_once, 1);
  sk_contest_stop (at_once.contest, FALSE);
  decide (at_once.contest, pairing_at (at_once.contest, 0), SK_NO_RESULT);
  assert_outcomes (&at_once, 2, "called-off");
  g_assert_cmpint (placing_of (&at_once, 2).halves, ==, 0);
  sk_contest_add_ruling (at_once.contest, pairing_at (at_once.contest, 0), SK_RULING_DRAW, NULL);
  assert_outcomes (&at_once, 2, "bye");

  run (&round_robin, 2);
  sk_contest_stop (round_robin.contest, TRUE);
  finish (&round_robin);
  g_assert_cmpint (placing_of (&round_robin, 0).tally.draws, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/schedule/absentees", test_absentees_cost_one_wait);
  g_test_add_func ("/schedule/swiss-of-those-there", test_a_swiss_pairs_those_who_are_there);
  g_test_add_func ("/schedule/bye", test_the_odd_one_out_has_the_bye_only_by_coming);
  g_test_add_func ("/schedule/coming-back", test_one_who_comes_back_plays_what_is_left);
  g_test_add_func ("/schedule/withdrawal", test_a_withdrawal_gives_nothing_to_one_who_never_came);
  g_test_add_func ("/schedule/outage", test_an_outage_costs_nothing);
  g_test_add_func ("/schedule/outage-in-a-game", test_games_in_play_do_not_hide_an_outage);
  g_test_add_func ("/schedule/back-alone", test_one_who_is_back_alone_wins_nothing);
  g_test_add_func ("/schedule/latecomers", test_latecomers_make_room_for_the_rounds_asked_for);
  g_test_add_func ("/schedule/stopping", test_stopping);
  return g_test_run ();
}
