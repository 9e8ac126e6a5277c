/* Chooses the pairs of a Swiss round, by the basic rules in FIDE's handbook, C.04.1. Equal scores
 * meet as far as these allow. If no pairing keeps them all, the last is given up first:
 *
 *   1. No two play each other twice.
 *   2. Absentees are left out.
 *   3. The bye goes to an entrant that has had no free points, from a bye or a no-show.
 *   4. Nobody has one colour three times running, or three times more than the other.
 *   5. The bye goes to an entrant that has had the fewest free points.
 *
 * A no-show is neither a meeting nor a colour. */
#pragma once

#include "core/contest/contest.h"

typedef struct {
  SkEntrant *sides[2]; /* In the pair's first game; a bye has no Black */
} SkSwissPair;

/* Returns the SkSwissPair array for the next round of @rounds, with the leaders first. It is empty
 * if the field cannot be paired. */
GArray *sk_swiss_pair (const SkContest *contest, int rounds, gint64 now);
