#include "core/contest/schedule.h"

#include "core/contest/counted-results.h"
#include "core/contest/rounds.h"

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

gint64
sk_entrant_wait_left (const SkEntrant *entrant, const SkContest *contest, gint64 now)
{
  if (entrant->attendance == SK_ABSENT || entrant->withdrawn)
    return 0;
  return entrant->wait_began != 0
             ? MAX (0, entrant->wait_began + sk_contest_wait_span (contest) - now)
             : -1;
}

/* Starts the wait for @entrant, unless it has started, and returns its end. */
static gint64
start_wait (SkEntrant *entrant, const SkContest *contest, gint64 now)
{
  if (entrant->wait_began == 0)
    entrant->wait_began = MAX (now, contest->no_wait_before);
  return now + sk_entrant_wait_left (entrant, contest, now);
}

/* Counts of the entrants that have not withdrawn and are not marked absent. */
typedef struct {
  int pairable, computers;

  /* These leave out the computer, which is present even when the network is down. */
  int connected;
  int between_games, asking; /* Of the connected */
  int missing;               /* Not connected, with something left to play */
  gboolean a_missing_one_came;
} Headcount;

static Headcount
count_heads (const SkContest *contest, gint64 now)
{
  Headcount heads = { 0 };

  for (guint i = 0; i < contest->entrants->len; i++) {
    const SkEntrant *entrant = contest->entrants->pdata[i];

    if (entrant->withdrawn || entrant->attendance == SK_ABSENT)
      continue;
    heads.pairable++;
    if (entrant->level != 0) {
      heads.computers++;
    } else if (sk_entrant_is_connected (entrant, now)) {
      heads.connected++;
      heads.between_games += entrant->playing == NULL;
      heads.asking += entrant->open_requests > 0;
    } else if (entrant->bye != NULL || sk_entrant_games_to_come (entrant, contest) > 0) {
      heads.missing++;
      heads.a_missing_one_came |= entrant->attendance == SK_CAME;
    }
  }
  return heads;
}

static gboolean
should_pause (const SkContest *contest, const Headcount *heads, gint64 now)
{
  if (contest->undecided == 0 && sk_contest_rounds_to_come (contest) > 0 && heads->pairable < 2)
    return sk_contest_field_size (contest) >= 2;
  if (heads->connected >= 2 || heads->missing == 0)
    return FALSE;
  if (heads->missing >= 2)
    return TRUE;
  /* A single missing entrant is an ordinary absentee, unless no others are connected. */
  if (heads->connected == 0)
    return heads->a_missing_one_came;
  /* A pause lasts until two can play, unless it only covered the wait for the first arrival. */
  return sk_contest_is_paused (contest) && heads->computers == 0 &&
         (heads->a_missing_one_came ||
          now - contest->paused_since >= sk_contest_wait_span (contest));
}

/* A game stays in play when its players are cut off, so it does not show that the network is up. */
static gboolean
may_be_cut_off (const Headcount *heads)
{
  return heads->missing >= 2 && heads->between_games == 0;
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
    return no_show (entrant->bye, SK_NOBODY, start_wait (entrant, contest, now));
  if (contest->terms.format == SK_SWISS && pairing != NULL && sk_entrant_is_away (entrant))
    start_wait (entrant, contest, now);
  if (!is_ready (entrant) || !is_held_up (entrant))
    return WAIT;
  for (guint i = 0; i < entrant->to_play->len; i++) {
    gint64 its_end =
        start_wait (sk_pairing_opponent (entrant->to_play->pdata[i], entrant), contest, now);

    end = MAX (end, its_end);
  }
  return no_show (pairing, sk_pairing_side_of (pairing, entrant), end);
}

/* A game between two entrants that are away delays only the end of the round, so it goes last. */
static SkNextAction
next_double_no_show (const SkContest *contest, const Headcount *heads, gint64 now)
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
      gint64 end = start_wait (entrant, contest, now);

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
wait_for_absentees (const SkContest *contest, const Headcount *heads, gint64 now)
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
  gboolean holds_waits;
  SkNextAction action;
  Headcount heads;

  if (contest->stage != SK_CONTEST_PLAYING)
    return WAIT;
  heads = count_heads (contest, now);
  if (should_pause (contest, &heads, now) != sk_contest_is_paused (contest))
    contest->paused_since = sk_contest_is_paused (contest) ? 0 : now;
  holds_waits = sk_contest_is_paused (contest) || may_be_cut_off (&heads);
  for (guint i = 0; holds_waits && i < contest->entrants->len; i++)
    ((SkEntrant *) contest->entrants->pdata[i])->wait_began = 0;

  if (sk_contest_is_winding_up (contest))
    return is_anybody_playing (contest) ? WAIT : (SkNextAction){ SK_NEXT_END_ROUND };
  action = find_immediate_action (contest, now);
  if (action.kind != SK_NEXT_WAIT)
    return action;
  action.pairing = find_playable (contest, openings);
  if (action.pairing != NULL)
    return (SkNextAction){ SK_NEXT_BEGIN_GAME, action.pairing };
  if (holds_waits)
    return WAIT;
  return contest->undecided == 0 ? (SkNextAction){ SK_NEXT_END_ROUND }
                                 : wait_for_absentees (contest, &heads, now);
}
