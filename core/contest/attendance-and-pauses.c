#include "core/contest/attendance-and-pauses.h"

#include "core/contest/rounds.h"

gint64
sk_entrant_wait_left (const SkEntrant *entrant, const SkContest *contest, gint64 now)
{
  if (entrant->attendance == SK_ABSENT || entrant->withdrawn)
    return 0;
  return entrant->wait_began != 0
             ? MAX (0, entrant->wait_began + sk_contest_wait_span (contest) - now)
             : -1;
}

gint64
sk_entrant_start_wait (SkEntrant *entrant, const SkContest *contest, gint64 now)
{
  if (entrant->wait_began == 0)
    entrant->wait_began = MAX (now, contest->no_wait_before);
  return now + sk_entrant_wait_left (entrant, contest, now);
}

static SkHeadcount
count_heads (const SkContest *contest, gint64 now)
{
  SkHeadcount heads = { 0 };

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
should_pause (const SkContest *contest, const SkHeadcount *heads, gint64 now)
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
may_be_cut_off (const SkHeadcount *heads)
{
  return heads->missing >= 2 && heads->between_games == 0;
}

SkHeadcount
sk_contest_take_attendance (SkContest *contest, gint64 now)
{
  SkHeadcount heads = count_heads (contest, now);

  if (should_pause (contest, &heads, now) != sk_contest_is_paused (contest))
    contest->paused_since = sk_contest_is_paused (contest) ? 0 : now;
  heads.holds_waits = sk_contest_is_paused (contest) || may_be_cut_off (&heads);
  for (guint i = 0; heads.holds_waits && i < contest->entrants->len; i++)
    ((SkEntrant *) contest->entrants->pdata[i])->wait_began = 0;
  return heads;
}
