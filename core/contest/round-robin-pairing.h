/* Pairs a round-robin. */
#pragma once

#include "core/contest/contest.h"

/* Adds every game of every round. */
void sk_round_robin_pair (SkContest *contest);

/* Adds the games of @entrant against the entrants before it that have not withdrawn. */
void sk_round_robin_pair_latecomer (SkContest *contest, SkEntrant *entrant);
