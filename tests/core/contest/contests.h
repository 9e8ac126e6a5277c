/* Contests made up for tests, with results that need no games. */
#pragma once

#include "core/contest/points-and-tie-breaks.h"
#include "core/contest/rounds.h"

#define WON_BY(side) ((SkResult){ SK_ENDING_AGREED_COUNT, side })
#define DRAWN WON_BY (SK_NOBODY)

static inline SkEntrant *
enter (SkContest *contest)
{
  g_autofree char *name = g_strdup_printf ("e%u", contest->entrants->len);

  return sk_contest_add_entrant (contest, name, 0);
}

/* It has not started. */
static inline SkContest *
contest_of (SkContestFormat format, int size, int games_per_pair, int rounds)
{
  SkContestTerms terms = SK_CONTEST_TERMS_DEFAULT;
  SkContest *contest;

  terms.format = format;
  terms.games_per_pair = games_per_pair;
  terms.rounds = rounds;
  contest = sk_contest_new ("Test", &terms);
  while (size-- > 0)
    enter (contest);
  return contest;
}

static inline SkEntrant *
entrant_at (const SkContest *contest, int index)
{
  return contest->entrants->pdata[index];
}

static inline SkPairing *
pairing_at (const SkContest *contest, guint index)
{
  return contest->pairings->pdata[index];
}

static inline void
begin (SkContest *contest, SkPairing *pairing)
{
  g_autofree char *id = g_strdup_printf ("g%d", pairing->index);

  sk_contest_begin_game (contest, pairing, id);
}

static inline void
decide (SkContest *contest, SkPairing *pairing, SkResult result)
{
  if (!sk_pairing_has_begun (pairing) && !sk_pairing_is_bye (pairing))
    begin (contest, pairing);
  sk_contest_decide (contest, pairing, result, (int[]){ 0, 0 });
}

static inline void
decide_the_rest_by_chance (SkContest *contest, GRand *random)
{
  for (guint i = 0; i < contest->pairings->len; i++) {
    SkPairing *pairing = pairing_at (contest, i);

    if (!sk_pairing_is_decided (pairing))
      decide (contest, pairing,
              WON_BY (sk_pairing_is_bye (pairing) ? SK_WHITE : g_rand_int_range (random, 0, 3)));
  }
}

static inline gboolean
pair_another_round (SkContest *contest)
{
  sk_contest_end_round (contest, 0);
  return !sk_contest_is_over (contest);
}
