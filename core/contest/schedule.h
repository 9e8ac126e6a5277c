/* What a contest needs next, given who is there.
 *
 * A game begins as soon as both of its entrants are asking. One who is away is awaited for
 * start_within_ms: in a Swiss from the pairing of the round, and in a round-robin from the moment
 * that it holds somebody up. Even then it loses a game only when the opponent has none left but
 * against absentees, so that it can still play the rest if it comes. From then on it is absent
 * until it asks again, and so costs the wait once.
 *
 * An empty room is a fault of the network or the timetable, and not of the entrants. The contest
 * is then paused: nobody is awaited, and no round is paired. */
#pragma once

#include "core/contest/contest.h"

typedef enum {
  SK_DUTY_WAIT,
  SK_DUTY_BEGIN_GAME,
  SK_DUTY_CALL_NO_SHOW, /* Of a game, or of one who was due a bye */
  SK_DUTY_GIVE_BYE,
  SK_DUTY_CANCEL_REPLAY,
  SK_DUTY_END_ROUND,
} SkDutyKind;

typedef struct {
  SkDutyKind kind;
  SkPairing *pairing;
  SkSide winner; /* Of a no-show; SK_NOBODY if neither came */
  gint64 until;  /* When a wait is over even if nothing happens; G_MAXINT64 for never */
} SkDuty;

/* It notes whom the contest begins to await at @now, and whether it is paused. A game can begin
 * only if the number of its opening is below @openings. */
SkDuty sk_contest_next_duty (SkContest *contest, int openings, gint64 now);

/* For a @duty to call a no-show, give a bye or cancel a replay. */
SkResult sk_duty_result (SkDuty duty);

static inline gboolean
sk_contest_is_paused (const SkContest *contest)
{
  return contest->stage == SK_CONTEST_PLAYING && contest->paused_since != 0;
}

/* How much longer @entrant is awaited, in microseconds: 0 if it is absent, and -1 if it is neither
 * absent nor awaited. */
gint64 sk_entrant_wait_left (const SkEntrant *entrant, const SkContest *contest, gint64 now);
