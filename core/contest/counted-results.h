/* The result of a game after rulings and replays. The standings, the JSON, the game's table and its
 * record all take it from here. Scores are in half points, so that they are exact.
 *
 * A game and its replays are attempts at one result. The attempt that counts is the last that was
 * really played, or else the first with any result. The other attempts have no result. */
#pragma once

#include "core/contest/contest.h"

#define SK_HALVES_FOR_A_WIN 2

/* The result at the board. A game that a ruling cut off is aborted. */
SkResult sk_pairing_played (const SkPairing *pairing);

/* NULL if there is no ruling, or it has been withdrawn. */
const SkRuling *sk_pairing_latest_ruling (const SkPairing *pairing);

/* A void or a replay gives no result. */
SkResult sk_ruling_result (const SkRuling *ruling);

/* The attempt that counts for @pairing, which may be @pairing itself. */
const SkPairing *sk_pairing_counted_attempt (const SkPairing *pairing);

/* SK_ENDING_NONE until it is decided, and SK_ENDING_ABORTED if it does not count. */
SkResult sk_pairing_result (const SkPairing *pairing);

/* Whether @result counts and is not a no-show. */
gboolean sk_result_is_played (SkResult result);

/* Whether @pairing is a replay whose ruling has been withdrawn or replaced. */
gboolean sk_pairing_is_cancelled (const SkPairing *pairing);

typedef enum {
  SK_REPLAY_NONE,
  SK_REPLAY_PENDING,
  SK_REPLAY_PLAYED,
  SK_REPLAY_MISSED,
} SkReplayState;

SkReplayState sk_pairing_replay_state (const SkPairing *pairing, const SkContest *contest);

/* Whether the last round of a Swiss has a game with no result yet. */
gboolean sk_contest_is_in_mid_round (const SkContest *contest);

/* The round that a stop left unfinished in a Swiss, or 0. It scores nothing, unless the organiser
 * goes on to rule on all the games that were cut off. */
int sk_contest_called_off (const SkContest *contest);

/* How many games @entrant has lost by no-show or on time since it last finished any other way. */
int sk_entrant_games_missed (const SkEntrant *entrant, const SkContest *contest);

/* Sets each side's score. Returns FALSE for a bye, and for a game that is undecided, has no result
 * or is in the round @called_off. */
gboolean sk_pairing_score (const SkPairing *pairing, int called_off, int halves[2]);
