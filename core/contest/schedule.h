/* Decides what a contest does next, given which entrants are present.
 *
 * A game begins as soon as both of its entrants are asking for one. An entrant that is away is
 * given start_within_ms to come: in a Swiss from the pairing of the round, and in a round-robin
 * from the moment that it holds up another entrant. Even then it loses a game only when the
 * opponent has no games left except against absentees, so that it can still play the rest if it
 * comes. It is then absent until it asks again, so it costs only one wait. */
#pragma once

#include "core/contest/attendance-and-pauses.h"

typedef enum {
  SK_NEXT_WAIT,
  SK_NEXT_BEGIN_GAME,
  SK_NEXT_DECIDE, /* With no game: a no-show, a bye or a cancelled replay */
  SK_NEXT_END_ROUND,
} SkNextActionKind;

typedef struct {
  SkNextActionKind kind;
  SkPairing *pairing;
  SkResult result; /* To decide it with */
  gint64 until;    /* When to ask again if nothing happens; G_MAXINT64 for never */
} SkNextAction;

/* This also starts any waits that begin at @now, and pauses or resumes the contest. A game can
 * begin only if the number of its opening is below @openings. */
SkNextAction sk_contest_next_action (SkContest *contest, int openings, gint64 now);
