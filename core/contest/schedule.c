#include "core/contest/schedule.h"

#include "core/contest/pairing.h"
#include "core/contest/results.h"

#define WAIT_UNTIL(time) ((SkDuty){ SK_DUTY_WAIT, .until = (time) })
#define WAIT WAIT_UNTIL (G_MAXINT64)

SkResult
sk_duty_result (SkDuty duty)
{
  if (duty.kind == SK_DUTY_CALL_NO_SHOW)
    return (SkResult){ SK_ENDING_NO_SHOW, duty.winner };
  return duty.kind == SK_DUTY_GIVE_BYE ? (SkResult){ SK_ENDING_ADJUDICATED, SK_WHITE }
                                       : SK_NO_RESULT;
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
  return entrant->awaited != 0 ? MAX (0, entrant->awaited + sk_contest_patience (contest) - now)
                               : -1;
}

/* Starts the wait for @entrant, unless it has started, and returns its end. */
static gint64
await (SkEntrant *entrant, const SkContest *contest, gint64 now)
{
  if (entrant->awaited == 0)
    entrant->awaited = MAX (now, contest->awaits_from);
  return now + sk_entrant_wait_left (entrant, contest, now);
}

/* Of those who have not withdrawn, and are not known to be absent. */
typedef struct {
  int pairable, computers;

  /* People and bots, since the computer stays when the network goes */
  int connected;
  int between_games, asking; /* Of the connected */
  int missing;               /* Not connected, with something left to play */
  gboolean a_missing_one_came;
} Room;

static Room
count_heads (const SkContest *contest, gint64 now)
{
  Room room = { 0 };

  for (guint i = 0; i < contest->entrants->len; i++) {
    const SkEntrant *entrant = contest->entrants->pdata[i];

    if (entrant->withdrawn || entrant->attendance == SK_ABSENT)
      continue;
    room.pairable++;
    if (entrant->level != 0) {
      room.computers++;
    } else if (sk_entrant_is_connected (entrant, now)) {
      room.connected++;
      room.between_games += entrant->playing == NULL;
      room.asking += entrant->asking > 0;
    } else if (entrant->bye != NULL || sk_entrant_games_to_come (entrant, contest) > 0) {
      room.missing++;
      room.a_missing_one_came |= entrant->attendance == SK_CAME;
    }
  }
  return room;
}

static gboolean
should_pause (const SkContest *contest, const Room *room, gint64 now)
{
  if (contest->undecided == 0 && sk_contest_rounds_to_come (contest) > 0 && room->pairable < 2)
    return sk_contest_field_size (contest) >= 2;
  if (room->connected >= 2 || room->missing == 0)
    return FALSE;
  if (room->missing >= 2)
    return TRUE;
  /* One who alone is missing is an ordinary absentee, unless the room has emptied. */
  if (room->connected == 0)
    return room->a_missing_one_came;
  /* A pause lasts until two can play, unless it was only the moment before the first arrival. */
  return sk_contest_is_paused (contest) && room->computers == 0 &&
         (room->a_missing_one_came || now - contest->paused_since >= sk_contest_patience (contest));
}

/* A game stays in play when its players are cut off, so it does not show that the network is up. */
static gboolean
may_be_cut_off (const Room *room)
{
  return room->missing >= 2 && room->between_games == 0;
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

/* What takes no game and no wait. A point for nothing goes only to somebody who is there. */
static SkDuty
find_formality (const SkContest *contest, gint64 now)
{
  SkPairing *cancelled = find_cancelled_replay (contest);

  if (cancelled != NULL)
    return (SkDuty){ SK_DUTY_CANCEL_REPLAY, cancelled };
  for (guint i = 0; i < contest->entrants->len; i++) {
    const SkEntrant *entrant = contest->entrants->pdata[i];

    if (entrant->bye != NULL && !sk_entrant_is_away (entrant))
      return (SkDuty){ SK_DUTY_GIVE_BYE, entrant->bye };
    for (guint j = 0; entrant->withdrawn && j < entrant->to_play->len; j++) {
      SkPairing *pairing = entrant->to_play->pdata[j];
      const SkEntrant *opponent = sk_pairing_opponent (pairing, entrant);

      if (opponent->withdrawn)
        return (SkDuty){ SK_DUTY_CALL_NO_SHOW, pairing, SK_NOBODY };
      if (sk_entrant_is_connected (opponent, now))
        return (SkDuty){ SK_DUTY_CALL_NO_SHOW, pairing, sk_pairing_side_of (pairing, opponent) };
    }
  }
  return WAIT;
}

/* The earliest, so that the rounds go by in order when everybody is there. */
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

/* Whether it has games left, and all of them against entrants who are away. */
static gboolean
is_held_up (const SkEntrant *entrant)
{
  for (guint i = 0; i < entrant->to_play->len; i++)
    if (!sk_entrant_is_away (sk_pairing_opponent (entrant->to_play->pdata[i], entrant)))
      return FALSE;
  return entrant->to_play->len > 0;
}

/* The next no-show in which @entrant wins a game or misses a bye. It is due at its `until`. */
static SkDuty
foresee_no_show (SkEntrant *entrant, const SkContest *contest, gint64 now)
{
  SkPairing *pairing = entrant->to_play->len > 0 ? entrant->to_play->pdata[0] : NULL;
  gint64 end = 0;

  if (entrant->bye != NULL)
    return (SkDuty){ SK_DUTY_CALL_NO_SHOW, entrant->bye, SK_NOBODY, await (entrant, contest, now) };
  if (contest->terms.format == SK_SWISS && pairing != NULL && sk_entrant_is_away (entrant))
    await (entrant, contest, now);
  if (!is_ready (entrant) || !is_held_up (entrant))
    return WAIT;
  for (guint i = 0; i < entrant->to_play->len; i++) {
    gint64 its_end =
        await (sk_pairing_opponent (entrant->to_play->pdata[i], entrant), contest, now);

    end = MAX (end, its_end);
  }
  return (SkDuty){ SK_DUTY_CALL_NO_SHOW, pairing, sk_pairing_side_of (pairing, entrant), end };
}

/* Games between two who are away hold up only the end of the round, so they go last. */
static SkDuty
foresee_double_no_show (const SkContest *contest, const Room *room, gint64 now)
{
  SkDuty duty = { SK_DUTY_CALL_NO_SHOW, .winner = SK_NOBODY };

  for (guint i = 0; i < contest->entrants->len; i++) {
    const SkEntrant *entrant = contest->entrants->pdata[i];

    if (entrant->playing != NULL || (entrant->to_play->len > 0 && !sk_entrant_is_away (entrant)))
      return WAIT;
  }
  for (guint i = 0; i < contest->entrants->len; i++) {
    SkEntrant *entrant = contest->entrants->pdata[i];

    if (entrant->to_play->len > 0) {
      gint64 end = await (entrant, contest, now);

      duty.until = MAX (duty.until, end);
      duty.pairing = entrant->to_play->pdata[0];
    }
  }
  /* Only a request shows that the network is up. The others who count as connected have just
   * ended a game, and may have lost it by being cut off. */
  if (duty.pairing == NULL || (room->missing > 0 && room->connected > 0 && room->asking == 0))
    return WAIT;
  return duty;
}

static SkDuty
await_absentees (const SkContest *contest, const Room *room, gint64 now)
{
  SkDuty first = foresee_double_no_show (contest, room, now);

  for (guint i = 0; i < contest->entrants->len && first.until > now; i++) {
    SkDuty duty = foresee_no_show (contest->entrants->pdata[i], contest, now);

    if (duty.until < first.until)
      first = duty;
  }
  return first.until <= now ? first : WAIT_UNTIL (first.until);
}

SkDuty
sk_contest_next_duty (SkContest *contest, int openings, gint64 now)
{
  gboolean holds_waits;
  SkDuty duty;
  Room room;

  if (contest->stage != SK_CONTEST_PLAYING)
    return WAIT;
  room = count_heads (contest, now);
  if (should_pause (contest, &room, now) != sk_contest_is_paused (contest))
    contest->paused_since = sk_contest_is_paused (contest) ? 0 : now;
  holds_waits = sk_contest_is_paused (contest) || may_be_cut_off (&room);
  for (guint i = 0; holds_waits && i < contest->entrants->len; i++)
    ((SkEntrant *) contest->entrants->pdata[i])->awaited = 0;

  if (sk_contest_is_winding_up (contest))
    return is_anybody_playing (contest) ? WAIT : (SkDuty){ SK_DUTY_END_ROUND };
  duty = find_formality (contest, now);
  if (duty.kind != SK_DUTY_WAIT)
    return duty;
  duty.pairing = find_playable (contest, openings);
  if (duty.pairing != NULL)
    return (SkDuty){ SK_DUTY_BEGIN_GAME, duty.pairing };
  if (holds_waits)
    return WAIT;
  return contest->undecided == 0 ? (SkDuty){ SK_DUTY_END_ROUND }
                                 : await_absentees (contest, &room, now);
}
