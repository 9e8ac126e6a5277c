/* What a contest needs next, given who is there.
 *
 * A game begins as soon as both of its entrants are asking. One who is away is awaited from the
 * moment that it holds somebody up, and is absent once that has lasted start_within_ms. It stays
 * so until it asks again, and so costs the wait once. Even then it loses a game only when the
 * opponent has none left but against absentees, which leaves it the most to come back to. */
#pragma once

#include "core/contest/contest.h"

typedef enum {
  SK_DUTY_WAIT,
  SK_DUTY_BEGIN_GAME,
  SK_DUTY_CALL_NO_SHOW,
  SK_DUTY_END_ROUND, /* Every pairing is decided */
} SkDutyKind;

typedef struct {
  SkDutyKind kind;
  SkPairing *pairing;
  SkSide winner; /* Of a no-show; SK_NOBODY if neither came */
  gint64 until;  /* When a wait is over even if nothing happens; G_MAXINT64 for never */
} SkDuty;

/* It notes whom the contest begins to await at @now, and at the end of a round
 * who is absent. A game can begin only if the number of its opening is below @openings. */
SkDuty sk_contest_next_duty (SkContest *contest, int openings, gint64 now);

gboolean sk_entrant_is_connected (const SkEntrant *entrant, gint64 now);
gboolean sk_entrant_is_absent (const SkEntrant *entrant, const SkContest *contest, gint64 now);

/* Makes @entrant absent with no wait, if it is away. */
void sk_entrant_give_up_on (SkEntrant *entrant, const SkContest *contest, gint64 now);

/* These come in pairs round each request for a game. The computer needs none. */
void sk_entrant_arrive (SkEntrant *entrant);
void sk_entrant_leave (SkEntrant *entrant);
