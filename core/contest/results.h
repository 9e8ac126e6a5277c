/* A game's one result, after rulings and replays. The standings, the JSON, the game's own table
 * and its record all take it from here. Scores are in halves of a point, so that they are exact.
 *
 * A game and its replays are attempts at one result. The one that stands is the last that was
 * really played, or else the first with any result, and the others have none. */
#pragma once

#include "core/contest/contest.h"

#define SK_HALVES_FOR_A_WIN 2

/* As it ended at the board. One that a ruling cut off is aborted. */
SkResult sk_pairing_played (const SkPairing *pairing);

/* NULL if there is none, or it has been taken back. */
const SkRuling *sk_pairing_latest_ruling (const SkPairing *pairing);

/* A void or a replay gives no result. */
SkResult sk_ruling_result (const SkRuling *ruling);

/* The attempt that stands for @pairing, which may be itself. */
const SkPairing *sk_pairing_standing (const SkPairing *pairing);

/* SK_ENDING_NONE until it is decided, and SK_ENDING_ABORTED if it does not count. */
SkResult sk_pairing_result (const SkPairing *pairing);

/* Whether @result is a game's that counts, and not a no-show. */
gboolean sk_result_is_played (SkResult result);

/* Whether @pairing is a replay whose ruling has been taken back or replaced. */
gboolean sk_pairing_is_cancelled (const SkPairing *pairing);

typedef enum {
  SK_REPLAY_NONE,
  SK_REPLAY_PENDING,
  SK_REPLAY_PLAYED,
  SK_REPLAY_MISSED,
} SkReplayState;

SkReplayState sk_pairing_replay_state (const SkPairing *pairing, const SkContest *contest);

/* Whether the last round of a Swiss has a game that is yet to give any result. */
gboolean sk_contest_is_in_mid_round (const SkContest *contest);

/* The round that a stop left unfinished in a Swiss, or 0. It scores nothing, unless the organiser
 * goes on to rule on all the games that were cut off. */
int sk_contest_called_off (const SkContest *contest);

/* How many games @entrant has lost by no-show or on time since it last finished any other way. */
int sk_entrant_games_missed (const SkEntrant *entrant, const SkContest *contest);

/* What a game gives each side. FALSE if it is undecided, has no result or is in the round
 * @called_off, and for a bye. */
gboolean sk_pairing_score (const SkPairing *pairing, int called_off, int halves[2]);
