/* Pairs a round-robin. */
#pragma once

#include "core/contest/contest.h"

/* Adds game number @cycle, from 0, of every pair. */
void sk_round_robin_pair_cycle (SkContest *contest, int cycle);

/* Adds the games of @entrant against the entrants before it that have not withdrawn. */
void sk_round_robin_pair_latecomer (SkContest *contest, SkEntrant *entrant);
