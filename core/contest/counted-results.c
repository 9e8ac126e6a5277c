#include "core/contest/counted-results.h"

SkResult
sk_pairing_played (const SkPairing *pairing)
{
  return pairing->result.reason == SK_ENDING_ADJUDICATED ? SK_NO_RESULT : pairing->result;
}

static const SkRuling *
unless_withdrawn (const SkRuling *ruling)
{
  return ruling != NULL && ruling->kind != SK_RULING_STANDS ? ruling : NULL;
}

const SkRuling *
sk_pairing_latest_ruling (const SkPairing *pairing)
{
  return unless_withdrawn (pairing->ruling);
}

/* An order to replay leaves the ruling before it in force. */
static const SkRuling *
own_ruling (const SkPairing *pairing)
{
  const SkRuling *ruling = pairing->ruling;

  while (ruling != NULL && ruling->kind == SK_RULING_REPLAY)
    ruling = ruling->overruled;
  return unless_withdrawn (ruling);
}

SkResult
sk_ruling_result (const SkRuling *ruling)
{
  static const SkSide winners[] = {
    [SK_RULING_WHITE] = SK_WHITE, [SK_RULING_BLACK] = SK_BLACK, [SK_RULING_DRAW] = SK_NOBODY
  };

  return ruling->kind > SK_RULING_DRAW ? SK_NO_RESULT
                                       : (SkResult){ SK_ENDING_ADJUDICATED, winners[ruling->kind] };
}

gboolean
sk_result_is_played (SkResult result)
{
  return result.reason != SK_ENDING_NONE && result.reason != SK_ENDING_ABORTED &&
         result.reason != SK_ENDING_NO_SHOW;
}

/* The result from its own ruling or ending, even if another attempt counts instead. */
static SkResult
own_result (const SkPairing *pairing)
{
  const SkRuling *ruling = own_ruling (pairing);

  return ruling && sk_pairing_is_decided (pairing) ? sk_ruling_result (ruling)
                                                   : sk_pairing_played (pairing);
}

static const SkPairing *
next_attempt (const SkPairing *pairing)
{
  return pairing->ruling ? pairing->ruling->replay : NULL;
}

const SkPairing *
sk_pairing_counted_attempt (const SkPairing *pairing)
{
  const SkPairing *counted = pairing;

  while (counted->replay_of != NULL)
    counted = counted->replay_of;
  for (const SkPairing *replay = next_attempt (counted); replay; replay = next_attempt (replay))
    if (sk_result_is_played (own_result (replay)) ||
        (own_result (replay).reason == SK_ENDING_NO_SHOW &&
         own_result (counted).reason == SK_ENDING_ABORTED))
      counted = replay;
  return counted;
}

SkResult
sk_pairing_result (const SkPairing *pairing)
{
  return sk_pairing_is_decided (pairing) && sk_pairing_counted_attempt (pairing) != pairing
             ? SK_NO_RESULT
             : own_result (pairing);
}

gboolean
sk_pairing_is_cancelled (const SkPairing *pairing)
{
  for (; pairing->replay_of != NULL; pairing = pairing->replay_of)
    if (next_attempt (pairing->replay_of) != pairing)
      return TRUE;
  return FALSE;
}

SkReplayState
sk_pairing_replay_state (const SkPairing *pairing, const SkContest *contest)
{
  const SkPairing *last = pairing;

  while (next_attempt (last) != NULL)
    last = next_attempt (last);
  if (last == pairing || sk_pairing_is_cancelled (pairing))
    return SK_REPLAY_NONE;
  if (sk_pairing_counted_attempt (pairing)->index > pairing->index)
    return SK_REPLAY_PLAYED;
  return sk_pairing_is_decided (last) || sk_contest_is_over (contest) ? SK_REPLAY_MISSED
                                                                      : SK_REPLAY_PENDING;
}

/* Whether a game of the last round has neither a result nor a ruling. A game that was cut off is
 * considered only with @decided_too. */
static gboolean
lacks_a_result (const SkContest *contest, gboolean decided_too)
{
  for (guint i = contest->pairings->len; i-- > 0;) {
    const SkPairing *pairing = contest->pairings->pdata[i];
    const SkPairing *counted = sk_pairing_counted_attempt (pairing);
    SkEnding reason = sk_pairing_played (counted).reason;

    if (pairing->round < contest->round && pairing->replay_of == NULL)
      break;
    if (pairing->round == contest->round && !sk_pairing_is_bye (pairing) &&
        (decided_too || !sk_pairing_is_decided (pairing)) && own_ruling (counted) == NULL &&
        (reason == SK_ENDING_NONE || reason == SK_ENDING_ABORTED))
      return TRUE;
  }
  return FALSE;
}

gboolean
sk_contest_is_in_mid_round (const SkContest *contest)
{
  return contest->terms.format == SK_SWISS && contest->stage == SK_CONTEST_PLAYING &&
         lacks_a_result (contest, FALSE);
}

int
sk_contest_called_off (const SkContest *contest)
{
  gboolean was_cut_short = contest->stage == SK_CONTEST_STOPPED && !contest->after_round;

  return contest->terms.format == SK_SWISS && was_cut_short && lacks_a_result (contest, TRUE)
             ? contest->round
             : 0;
}

int
sk_entrant_games_missed (const SkEntrant *entrant, const SkContest *contest)
{
  g_autoptr (GArray) misses = g_array_new (FALSE, FALSE, sizeof (gint64));
  gint64 last_finish = 0;
  int count = 0;

  for (guint i = 0; i < contest->pairings->len; i++) {
    const SkPairing *game = contest->pairings->pdata[i];
    SkSide side = sk_pairing_side_of (game, entrant);
    SkEnding reason;
    int halves[2];

    if (game->sides[side] != entrant || !sk_pairing_score (game, 0, halves))
      continue;
    reason = sk_pairing_result (game).reason;
    if (halves[side] == 0 && (reason == SK_ENDING_NO_SHOW || reason == SK_ENDING_TIMEOUT))
      g_array_append_val (misses, game->rev);
    else
      last_finish = MAX (last_finish, game->rev);
  }
  for (guint i = 0; i < misses->len; i++)
    count += g_array_index (misses, gint64, i) > last_finish;
  return count;
}

gboolean
sk_pairing_score (const SkPairing *pairing, int called_off, int halves[2])
{
  SkResult result = sk_pairing_result (pairing);
  gboolean is_drawn = result.winner == SK_NOBODY && result.reason != SK_ENDING_NO_SHOW;

  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
    halves[side] = result.winner == side ? SK_HALVES_FOR_A_WIN : is_drawn;
  return result.reason != SK_ENDING_NONE && result.reason != SK_ENDING_ABORTED &&
         pairing->round != called_off && !sk_pairing_is_bye (pairing);
}
