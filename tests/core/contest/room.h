/* A contest in made-up time, directed as core/contest/director would, among entrants who come and
 * go. */
#pragma once

#include "core/contest/results.h"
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

    if (is_in && entrant->asking == 0) {
      entrant->asking = 1;
      entrant->awaited = 0;
      entrant->attendance = SK_CAME;
      room->has_come[i] = TRUE;
      room->was_warned[i] = FALSE;
    } else if (!is_in) {
      entrant->asking = 0;
    }
  }
}

static inline void
start (Room *room)
{
  come_and_go (room);
  sk_contest_start (room->contest, time_of (room));
}

/* Nobody loses who is there, or before a countdown has been shown and has run out. */
static inline void
call_no_show (Room *room, SkDuty duty)
{
  for (SkSide side = SK_WHITE; side <= SK_BLACK && duty.pairing->sides[side]; side++) {
    SkEntrant *entrant = duty.pairing->sides[side];

    if (side == duty.winner || entrant->withdrawn)
      continue;
    g_assert_false (entrant->asking || entrant->playing);
    g_assert_true (room->was_warned[entrant->index]);
    g_assert_cmpint (sk_entrant_wait_left (entrant, room->contest, time_of (room)), ==, 0);
    entrant->attendance = SK_ABSENT;
    entrant->awaited = 0;
  }
  decide (room->contest, duty.pairing, sk_duty_result (duty));
}

static inline void
carry_out (Room *room, SkDuty duty)
{
  int round = room->contest->round;

  if (duty.kind == SK_DUTY_END_ROUND) {
    sk_contest_end_round (room->contest, time_of (room));
    if (room->on_round_end != NULL)
      room->on_round_end (room, round);
  } else if (duty.kind == SK_DUTY_BEGIN_GAME) {
    for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
      g_assert_true (duty.pairing->sides[side]->asking && !duty.pairing->sides[side]->playing);
    begin (room->contest, duty.pairing);
  } else if (duty.kind == SK_DUTY_CALL_NO_SHOW) {
    call_no_show (room, duty);
  } else {
    g_assert_true (duty.kind != SK_DUTY_GIVE_BYE || duty.pairing->sides[SK_WHITE]->asking);
    sk_contest_decide (room->contest, duty.pairing, sk_duty_result (duty), (int[]){ 0, 0 });
  }
}

static inline void
check_nobody_waits_in_vain (const SkContest *contest)
{
  for (guint i = 0; i < contest->pairings->len; i++) {
    const SkPairing *pairing = pairing_at (contest, i);
    const SkEntrant *white = pairing->sides[SK_WHITE], *black = pairing->sides[SK_BLACK];

    if (black != NULL && !sk_pairing_has_begun (pairing) && !sk_pairing_is_decided (pairing))
      g_assert_false (white->asking && black->asking && !white->playing && !black->playing);
  }
}

/* A second in which no game ends. */
static inline void
pass_a_second (Room *room)
{
  SkContest *contest = room->contest;
  SkDuty duty;

  come_and_go (room);
  while ((duty = sk_contest_next_duty (contest, G_MAXINT, time_of (room))).kind != SK_DUTY_WAIT)
    carry_out (room, duty);
  g_assert_cmpint (duty.until, >, time_of (room));
  if (contest->stage == SK_CONTEST_PLAYING && !sk_contest_is_winding_up (contest))
    check_nobody_waits_in_vain (contest);
  for (guint i = 0; i < contest->entrants->len; i++)
    room->was_warned[i] |= sk_entrant_wait_left (entrant_at (contest, (int) i), contest,
                                                 time_of (room)) >= PATIENCE * G_TIME_SPAN_SECOND;
  room->second++;
}

/* It keeps only what the archive does. */
static inline void
restart (Room *room)
{
  room->contest->paused_since = 0;
  room->contest->awaits_from = time_of (room) + 10 * G_TIME_SPAN_SECOND;
  for (guint i = 0; i < room->contest->entrants->len; i++)
    entrant_at (room->contest, (int) i)->awaited = 0;
}
