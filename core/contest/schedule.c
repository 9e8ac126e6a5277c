#include "core/contest/schedule.h"

#include "core/contest/counted-results.h"

#define WAIT_UNTIL(time) ((SkNextAction){ SK_NEXT_WAIT, .until = (time) })
#define WAIT WAIT_UNTIL (G_MAXINT64)

static SkNextAction
no_show (SkPairing *pairing, SkSide winner, gint64 due)
{
  return (SkNextAction){ SK_NEXT_DECIDE, pairing, { SK_ENDING_NO_SHOW, winner }, due };
}

static gboolean
is_ready (const SkEntrant *entrant)
{
  return entrant->playing == NULL && !sk_entrant_is_away (entrant);
}

static SkPairing *
find_cancelled_replay (const SkContest *contest)
{
  for (guint i = 0; i < contest->rulings->len; i++) {
    SkPairing *replay = ((SkRuling *) contest->rulings->pdata[i])->replay;

    if (replay != NULL && !sk_pairing_has_begun (replay) && !sk_pairing_is_decided (replay) &&
        sk_pairing_is_cancelled (replay))
      return replay;
  }
  return NULL;
}

/* Finds an action that needs no game and no wait. Only a present entrant gets a free point. */
static SkNextAction
find_immediate_action (const SkContest *contest, gint64 now)
{
  SkPairing *cancelled = find_cancelled_replay (contest);

  if (cancelled != NULL)
    return (SkNextAction){ SK_NEXT_DECIDE, cancelled, SK_NO_RESULT };
  for (guint i = 0; i < contest->entrants->len; i++) {
    const SkEntrant *entrant = contest->entrants->pdata[i];

    if (entrant->bye != NULL && !sk_entrant_is_away (entrant))
      return (SkNextAction){ SK_NEXT_DECIDE, entrant->bye, { SK_ENDING_ADJUDICATED, SK_WHITE } };
    for (guint j = 0; entrant->withdrawn && j < entrant->to_play->len; j++) {
      SkPairing *pairing = entrant->to_play->pdata[j];
      const SkEntrant *opponent = sk_pairing_opponent (pairing, entrant);

      if (opponent->withdrawn)
        return no_show (pairing, SK_NOBODY, now);
      if (sk_entrant_is_connected (opponent, now))
        return no_show (pairing, sk_pairing_side_of (pairing, opponent), now);
    }
  }
  return WAIT;
}

/* Finds the earliest game that can begin, so that rounds go in order when all are present. */
static SkPairing *
find_playable (const SkContest *contest, int openings)
{
  SkPairing *earliest = NULL;

  for (guint i = 0; i < contest->entrants->len; i++) {
    const SkEntrant *entrant = contest->entrants->pdata[i];

    for (guint j = 0; is_ready (entrant) && j < entrant->to_play->len; j++) {
      SkPairing *pairing = entrant->to_play->pdata[j];

      if (earliest != NULL && pairing->index >= earliest->index)
        break;
      if (pairing->opening < openings && is_ready (sk_pairing_opponent (pairing, entrant)))
        earliest = pairing;
    }
  }
  return earliest;
}

static gboolean
is_anybody_playing (const SkContest *contest)
{
  for (guint i = 0; i < contest->entrants->len; i++)
    if (((SkEntrant *) contest->entrants->pdata[i])->playing != NULL)
      return TRUE;
  return FALSE;
}

/* Whether @entrant has games left, and all of them are against entrants that are away. */
static gboolean
is_held_up (const SkEntrant *entrant)
{
  for (guint i = 0; i < entrant->to_play->len; i++)
    if (!sk_entrant_is_away (sk_pairing_opponent (entrant->to_play->pdata[i], entrant)))
      return FALSE;
  return entrant->to_play->len > 0;
}

/* The next no-show in which @entrant wins a game or misses a bye. It is due at its `until`. */
static SkNextAction
next_no_show (SkEntrant *entrant, const SkContest *contest, gint64 now)
{
  SkPairing *pairing = entrant->to_play->len > 0 ? entrant->to_play->pdata[0] : NULL;
  gint64 end = 0;

  if (entrant->bye != NULL)
    return no_show (entrant->bye, SK_NOBODY, sk_entrant_start_wait (entrant, contest, now));
  if (contest->terms.format == SK_SWISS && pairing != NULL && sk_entrant_is_away (entrant))
    sk_entrant_start_wait (entrant, contest, now);
  if (!is_ready (entrant) || !is_held_up (entrant))
    return WAIT;
  for (guint i = 0; i < entrant->to_play->len; i++) {
    gint64 its_end = sk_entrant_start_wait (
        sk_pairing_opponent (entrant->to_play->pdata[i], entrant), contest, now);

    end = MAX (end, its_end);
  }
  return no_show (pairing, sk_pairing_side_of (pairing, entrant), end);
}

/* A game between two entrants that are away delays only the end of the round, so it goes last. */
static SkNextAction
next_double_no_show (const SkContest *contest, const SkHeadcount *heads, gint64 now)
{
  SkNextAction action = no_show (NULL, SK_NOBODY, 0);

  for (guint i = 0; i < contest->entrants->len; i++) {
    const SkEntrant *entrant = contest->entrants->pdata[i];

    if (entrant->playing != NULL || (entrant->to_play->len > 0 && !sk_entrant_is_away (entrant)))
      return WAIT;
  }
  for (guint i = 0; i < contest->entrants->len; i++) {
    SkEntrant *entrant = contest->entrants->pdata[i];

    if (entrant->to_play->len > 0) {
      gint64 end = sk_entrant_start_wait (entrant, contest, now);

      action.until = MAX (action.until, end);
      action.pairing = entrant->to_play->pdata[0];
    }
  }
  /* Only an open request shows that the network is up. The others that count as connected have just
   * ended a game, and may have lost it by being cut off. */
  if (action.pairing == NULL || (heads->missing > 0 && heads->connected > 0 && heads->asking == 0))
    return WAIT;
  return action;
}

static SkNextAction
wait_for_absentees (const SkContest *contest, const SkHeadcount *heads, gint64 now)
{
  SkNextAction first = next_double_no_show (contest, heads, now);

  for (guint i = 0; i < contest->entrants->len && first.until > now; i++) {
    SkNextAction action = next_no_show (contest->entrants->pdata[i], contest, now);

    if (action.until < first.until)
      first = action;
  }
  return first.until <= now ? first : WAIT_UNTIL (first.until);
}

SkNextAction
sk_contest_next_action (SkContest *contest, int openings, gint64 now)
{
  SkNextAction action;
  SkHeadcount heads;

  if (contest->stage != SK_CONTEST_PLAYING)
    return WAIT;
  heads = sk_contest_take_attendance (contest, now);
  if (sk_contest_is_winding_up (contest))
    return is_anybody_playing (contest) ? WAIT : (SkNextAction){ SK_NEXT_END_ROUND };
  action = find_immediate_action (contest, now);
  if (action.kind != SK_NEXT_WAIT)
    return action;
  action.pairing = find_playable (contest, openings);
  if (action.pairing != NULL)
    return (SkNextAction){ SK_NEXT_BEGIN_GAME, action.pairing };
  if (heads.holds_waits)
    return WAIT;
  return contest->undecided == 0 ? (SkNextAction){ SK_NEXT_END_ROUND }
                                 : wait_for_absentees (contest, &heads, now);
}
