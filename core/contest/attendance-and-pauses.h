/* Counts a contest's present entrants, and times the waits for the others.
 *
 * If nearly all the entrants are away, the fault is the network's or the timetable's. The contest
 * is then paused: no wait runs, and no round is paired. */
#pragma once

#include "core/contest/contest.h"

/* Counts of the entrants that have not withdrawn and are not marked absent. */
typedef struct {
  int pairable, computers;

  /* These leave out the computer, which is present even when the network is down. */
  int connected;
  int between_games, asking; /* Of the connected */
  int missing;               /* Not connected, with something left to play */
  gboolean a_missing_one_came;

  gboolean holds_waits; /* The contest is paused, or the network may be down, so no wait runs */
} SkHeadcount;

/* Counts the entrants, and pauses or resumes the contest accordingly. */
SkHeadcount sk_contest_take_attendance (SkContest *contest, gint64 now);

static inline gboolean
sk_contest_is_paused (const SkContest *contest)
{
  return contest->stage == SK_CONTEST_PLAYING && contest->paused_since != 0;
}

/* How much longer @entrant is waited for, in microseconds: 0 if it is absent, and -1 if it is
 * neither absent nor being waited for. */
gint64 sk_entrant_wait_left (const SkEntrant *entrant, const SkContest *contest, gint64 now);

/* Starts the wait for @entrant, unless it has started, and returns its end. */
gint64 sk_entrant_start_wait (SkEntrant *entrant, const SkContest *contest, gint64 now);
