/* Starts a contest, takes it from round to round, and ends it. @now is used to judge which entrants
 * are connected. */
#pragma once

#include "core/contest/contest.h"

/* Closes the entries and pairs a whole round-robin, or the first round of a Swiss. There must be at
 * least two entrants. */
void sk_contest_start (SkContest *contest, gint64 now);

/* For an entrant added after the start. A round-robin pairs it with the whole field at once. A
 * Swiss pairs it from the next round. */
void sk_contest_pair_latecomer (SkContest *contest, SkEntrant *entrant);

/* Pairs the next round of a Swiss, as swiss-pairing.h says. If none is due, or none can be paired,
 * the contest ends. */
void sk_contest_end_round (SkContest *contest, gint64 now);

/* Stops a contest that is not over: at once, or @after_round. */
void sk_contest_stop (SkContest *contest, gboolean after_round);

/* How many rounds a Swiss has: the number asked for, as far as the field allows. It is 0 if no
 * number has been chosen yet. */
int sk_contest_rounds (const SkContest *contest);

/* The rounds that are still to be paired. */
int sk_contest_rounds_to_come (const SkContest *contest);

/* The games that have not begun, including those of rounds that are still to be paired. */
int sk_contest_games_to_come (const SkContest *contest);
int sk_entrant_games_to_come (const SkEntrant *entrant, const SkContest *contest);
