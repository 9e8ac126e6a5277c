#include "core/contest/schedule.h"

void
sk_entrant_arrive (SkEntrant *entrant)
{
  entrant->asking++;
  entrant->awaited = 0;
}

void
sk_entrant_leave (SkEntrant *entrant)
{
  entrant->asking--;
}

static gboolean
is_away (const SkEntrant *entrant)
{
  return entrant->playing == NULL && entrant->asking == 0 && entrant->level == 0;
}

static gboolean
is_ready (const SkEntrant *entrant)
{
  return entrant->playing == NULL && !is_away (entrant);
}

gboolean
sk_entrant_is_connected (const SkEntrant *entrant, gint64 now)
{
  return !is_away (entrant) || now < entrant->expected;
}

static gint64
absent_from (const SkEntrant *entrant, const SkContest *contest)
{
  return entrant->awaited + contest->terms.start_within_ms * G_TIME_SPAN_MILLISECOND;
}

gboolean
sk_entrant_is_absent (const SkEntrant *entrant, const SkContest *contest, gint64 now)
{
  return entrant->awaited != 0 && now >= absent_from (entrant, contest);
}

void
sk_entrant_give_up_on (SkEntrant *entrant, const SkContest *contest, gint64 now)
{
  if (is_away (entrant))
    entrant->awaited = now - contest->terms.start_within_ms * G_TIME_SPAN_MILLISECOND;
}

/* Starts the wait for @entrant, unless it has started, and returns its end. */
static gint64
await (SkEntrant *entrant, const SkContest *contest, gint64 now)
{
  if (entrant->awaited == 0)
    entrant->awaited = MAX (now, contest->awaits_from);
  return absent_from (entrant, contest);
}

static SkDuty
find_withdrawn (const SkContest *contest)
{
  for (guint i = 0; i < contest->entrants->len; i++) {
    const SkEntrant *entrant = contest->entrants->pdata[i];

    if (entrant->withdrawn && entrant->to_play->len > 0) {
      SkPairing *pairing = entrant->to_play->pdata[0];
      const SkEntrant *opponent = sk_pairing_opponent (pairing, entrant);

      return (SkDuty){ SK_DUTY_CALL_NO_SHOW, pairing,
                       opponent->withdrawn ? SK_NOBODY : sk_pairing_side_of (pairing, opponent) };
    }
  }
  return (SkDuty){ SK_DUTY_WAIT };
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

/* Whether it has games left, and all of them against entrants who are away. */
static gboolean
is_held_up (const SkEntrant *entrant)
{
  for (guint i = 0; i < entrant->to_play->len; i++)
    if (!is_away (sk_pairing_opponent (entrant->to_play->pdata[i], entrant)))
      return FALSE;
  return entrant->to_play->len > 0;
}

/* When the last of @entrant's opponents will be absent. */
static gint64
await_opponents (const SkEntrant *entrant, const SkContest *contest, gint64 now)
{
  gint64 end = 0;

  for (guint i = 0; i < entrant->to_play->len; i++) {
    gint64 its_end =
        await (sk_pairing_opponent (entrant->to_play->pdata[i], entrant), contest, now);

    end = MAX (end, its_end);
  }
  return end;
}

/* Whether all who have a game to play or to finish are away. */
static gboolean
is_deserted (const SkContest *contest)
{
  for (guint i = 0; i < contest->entrants->len; i++) {
    const SkEntrant *entrant = contest->entrants->pdata[i];

    if (entrant->playing != NULL || (entrant->to_play->len > 0 && !is_away (entrant)))
      return FALSE;
  }
  return TRUE;
}

/* Games between two who are away hold up only the end of the round, so they go last. */
static SkDuty
await_everybody (const SkContest *contest, gint64 now)
{
  SkDuty duty = { SK_DUTY_CALL_NO_SHOW, .winner = SK_NOBODY };

  for (guint i = 0; i < contest->entrants->len; i++) {
    SkEntrant *entrant = contest->entrants->pdata[i];

    if (entrant->to_play->len > 0) {
      gint64 end = await (entrant, contest, now);

      duty.until = MAX (duty.until, end);
      duty.pairing = entrant->to_play->pdata[0];
    }
  }
  return now >= duty.until ? duty : (SkDuty){ SK_DUTY_WAIT, .until = duty.until };
}

static SkDuty
await_absentees (const SkContest *contest, gint64 now)
{
  SkDuty wait = { SK_DUTY_WAIT, .until = G_MAXINT64 };

  for (guint i = 0; i < contest->entrants->len; i++) {
    const SkEntrant *entrant = contest->entrants->pdata[i];
    SkPairing *pairing;
    gint64 end;

    if (!is_ready (entrant) || !is_held_up (entrant))
      continue;
    pairing = entrant->to_play->pdata[0];
    end = await_opponents (entrant, contest, now);
    if (now >= end)
      return (SkDuty){ SK_DUTY_CALL_NO_SHOW, pairing, sk_pairing_side_of (pairing, entrant) };
    wait.until = MIN (wait.until, end);
  }
  return wait;
}

static SkDuty
end_round (const SkContest *contest, gint64 now)
{
  for (guint i = 0; i < contest->entrants->len; i++) {
    SkEntrant *entrant = contest->entrants->pdata[i];

    entrant->sits_out = sk_entrant_is_absent (entrant, contest, now);
  }
  return (SkDuty){ SK_DUTY_END_ROUND };
}

SkDuty
sk_contest_next_duty (SkContest *contest, int openings, gint64 now)
{
  SkDuty duty;

  if (contest->stage != SK_CONTEST_PLAYING)
    return (SkDuty){ SK_DUTY_WAIT, .until = G_MAXINT64 };
  if (contest->undecided == 0)
    return end_round (contest, now);
  duty = find_withdrawn (contest);
  if (duty.kind != SK_DUTY_WAIT)
    return duty;
  duty.pairing = find_playable (contest, openings);
  if (duty.pairing != NULL)
    return (SkDuty){ SK_DUTY_BEGIN_GAME, duty.pairing };
  return is_deserted (contest) ? await_everybody (contest, now) : await_absentees (contest, now);
}
