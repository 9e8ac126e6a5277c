/* A contest in simulated time, run as the director would run it, with entrants that come and go. */
#pragma once

#include "core/contest/counted-results.h"
#include "core/contest/schedule.h"
#include "tests/core/contest/contests.h"

#define MOST 16
#define PATIENCE 10
#define NEVER G_MAXINT

/* In seconds. It asks for games from the first until the second, and again from the third. */
typedef struct {
  int comes, goes, returns;
} Habit;

#define PRESENT ((Habit){ 0, NEVER, NEVER })
#define ABSENT ((Habit){ NEVER, NEVER, NEVER })

typedef struct Room {
  SkContest *contest;
  Habit habits[MOST];
  int second;
  gboolean has_come[MOST], was_warned[MOST];
  void (*on_round_end) (struct Room *room, int round); /* After it, and any pairing of the next */
} Room;

static inline gint64
time_of (const Room *room)
{
  return (room->second + 1) * G_TIME_SPAN_SECOND;
}

static inline void
room_clear (Room *room)
{
  sk_contest_free (room->contest);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Room, room_clear)

/* Everybody is present, and it has not started. */
static inline Room
room_of (SkContestFormat format, int size, int games_per_pair, int rounds)
{
  Room room = { contest_of (format, size, games_per_pair, rounds) };

  room.contest->terms.start_within_ms = 1000 * PATIENCE;
  for (int i = 0; i < MOST; i++)
    room.habits[i] = PRESENT;
  return room;
}

static inline void
come_and_go (Room *room)
{
  for (guint i = 0; i < room->contest->entrants->len; i++) {
    SkEntrant *entrant = entrant_at (room->contest, (int) i);
    Habit habit = room->habits[i];
    gboolean is_in = !entrant->withdrawn && room->second >= habit.comes &&
                     (room->second < habit.goes || room->second >= habit.returns);

    if (is_in && entrant->open_requests == 0) {
      entrant->open_requests = 1;
      entrant->wait_began = 0;
      entrant->attendance = SK_CAME;
      room->has_come[i] = TRUE;
      room->was_warned[i] = FALSE;
    } else if (!is_in) {
      entrant->open_requests = 0;
    }
  }
}

static inline void
start (Room *room)
{
  come_and_go (room);
  sk_contest_start (room->contest, time_of (room));
}

/* Checks that the loser is away, and that its countdown has been shown and has run out. */
static inline void
call_no_show (Room *room, SkNextAction action)
{
  for (SkSide side = SK_WHITE; side <= SK_BLACK && action.pairing->sides[side]; side++) {
    SkEntrant *entrant = action.pairing->sides[side];

    if (side == action.result.winner || entrant->withdrawn)
      continue;
    g_assert_false (entrant->open_requests || entrant->playing);
    g_assert_true (room->was_warned[entrant->index]);
    g_assert_cmpint (sk_entrant_wait_left (entrant, room->contest, time_of (room)), ==, 0);
    entrant->attendance = SK_ABSENT;
    entrant->wait_began = 0;
  }
  decide (room->contest, action.pairing, action.result);
}

static inline void
perform (Room *room, SkNextAction action)
{
  int round = room->contest->round;

  if (action.kind == SK_NEXT_END_ROUND) {
    sk_contest_end_round (room->contest, time_of (room));
    if (room->on_round_end != NULL)
      room->on_round_end (room, round);
  } else if (action.kind == SK_NEXT_BEGIN_GAME) {
    for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
      g_assert_true (action.pairing->sides[side]->open_requests &&
                     !action.pairing->sides[side]->playing);
    begin (room->contest, action.pairing);
  } else if (action.result.reason == SK_ENDING_NO_SHOW) {
    call_no_show (room, action);
  } else {
    g_assert_true (!sk_pairing_is_bye (action.pairing) ||
                   action.pairing->sides[SK_WHITE]->open_requests);
    sk_contest_decide (room->contest, action.pairing, action.result, (int[]){ 0, 0 });
  }
}

static inline void
check_nobody_waits_in_vain (const SkContest *contest)
{
  for (guint i = 0; i < contest->pairings->len; i++) {
    const SkPairing *pairing = pairing_at (contest, i);
    const SkEntrant *white = pairing->sides[SK_WHITE], *black = pairing->sides[SK_BLACK];

    if (black != NULL && !sk_pairing_has_begun (pairing) && !sk_pairing_is_decided (pairing))
      g_assert_false (white->open_requests && black->open_requests && !white->playing &&
                      !black->playing);
  }
}

/* A second in which no game ends. */
static inline void
pass_a_second (Room *room)
{
  SkContest *contest = room->contest;
  SkNextAction action;

  come_and_go (room);
  while ((action = sk_contest_next_action (contest, G_MAXINT, time_of (room))).kind != SK_NEXT_WAIT)
    perform (room, action);
  g_assert_cmpint (action.until, >, time_of (room));
  if (contest->stage == SK_CONTEST_PLAYING && !sk_contest_is_winding_up (contest))
    check_nobody_waits_in_vain (contest);
  for (guint i = 0; i < contest->entrants->len; i++)
    room->was_warned[i] |= sk_entrant_wait_left (entrant_at (contest, (int) i), contest,
                                                 time_of (room)) >= PATIENCE * G_TIME_SPAN_SECOND;
  room->second++;
}

/* Drops the state that the archive does not store. */
static inline void
restart (Room *room)
{
  room->contest->paused_since = 0;
  room->contest->no_wait_before = time_of (room) + 10 * G_TIME_SPAN_SECOND;
  for (guint i = 0; i < room->contest->entrants->len; i++)
    entrant_at (room->contest, (int) i)->wait_began = 0;
}
