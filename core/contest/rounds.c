#include "core/contest/rounds.h"

#include "core/contest/counted-results.h"
#include "core/contest/round-robin-pairing.h"
#include "core/contest/swiss-pairing.h"

/* FALSE if the field cannot be paired. */
static gboolean
pair_round (SkContest *contest, gint64 now)
{
  int round = contest->round + 1;
  g_autoptr (GArray) boards = sk_swiss_pair (contest, sk_contest_rounds (contest), now);

  for (guint i = 0; i < boards->len; i++) {
    SkEntrant *const *sides = g_array_index (boards, SkSwissPair, i).sides;
    int pair = (int) contest->pairings->len / contest->terms.games_per_pair;
    int games = sides[SK_BLACK] ? contest->terms.games_per_pair : 1;

    for (int number = 0; number < games; number++)
      sk_contest_add_game (contest, round, sides, pair, number);
  }
  return boards->len > 0;
}

void
sk_contest_start (SkContest *contest, gint64 now)
{
  SkContestTerms *terms = &contest->terms;
  int size = (int) contest->entrants->len;

  contest->stage = SK_CONTEST_PLAYING;
  if (terms->format == SK_ROUND_ROBIN) {
    for (int cycle = 0; cycle < terms->games_per_pair; cycle++)
      sk_round_robin_pair_cycle (contest, cycle);
    return;
  }
  /* Enough rounds to leave at most one entrant who has won them all. */
  if (terms->rounds == 0)
    terms->rounds = (int) g_bit_storage (size - 1);
  pair_round (contest, now);
}

void
sk_contest_pair_latecomer (SkContest *contest, SkEntrant *entrant)
{
  if (contest->terms.format == SK_ROUND_ROBIN)
    sk_round_robin_pair_latecomer (contest, entrant);
}

void
sk_contest_end_round (SkContest *contest, gint64 now)
{
  if (sk_contest_rounds_to_come (contest) > 0 && pair_round (contest, now))
    return;
  /* A stop that leaves nothing unplayed is an ordinary end. */
  if (contest->undecided == 0 && contest->round >= sk_contest_rounds (contest))
    contest->after_round = FALSE;
  contest->stage = contest->after_round ? SK_CONTEST_STOPPED : SK_CONTEST_FINISHED;
  contest->ruled_rev = ++contest->rev;
}

void
sk_contest_stop (SkContest *contest, gboolean after_round)
{
  contest->after_round = after_round || !sk_contest_is_in_mid_round (contest);
  if (!after_round || contest->stage == SK_CONTEST_OPEN)
    contest->stage = SK_CONTEST_STOPPED;
  contest->ruled_rev = ++contest->rev;
}

int
sk_contest_rounds (const SkContest *contest)
{
  int size = (int) contest->entrants->len;

  if (contest->round == 0)
    return contest->terms.rounds;
  if (contest->stage == SK_CONTEST_FINISHED)
    return contest->round;
  return MAX (contest->round, MIN (contest->terms.rounds, size - 1 + size % 2));
}

int
sk_contest_rounds_to_come (const SkContest *contest)
{
  if (contest->terms.format != SK_SWISS || contest->after_round || sk_contest_is_over (contest))
    return 0;
  return sk_contest_rounds (contest) - contest->round;
}

/* How many opponents each entrant has yet to be paired with. */
static int
opponents_to_come (const SkContest *contest)
{
  if (contest->terms.format == SK_ROUND_ROBIN && contest->stage == SK_CONTEST_OPEN)
    return (int) contest->entrants->len - 1;
  return sk_contest_rounds_to_come (contest);
}

int
sk_contest_games_to_come (const SkContest *contest)
{
  int size = sk_contest_field_size (contest);
  int seats = contest->terms.format == SK_SWISS ? size - size % 2 : size;

  if (sk_contest_is_over (contest) || sk_contest_is_winding_up (contest))
    return 0;
  seats *= opponents_to_come (contest) * contest->terms.games_per_pair;
  for (guint i = 0; i < contest->entrants->len; i++)
    seats += (int) ((SkEntrant *) contest->entrants->pdata[i])->to_play->len;
  return seats / 2;
}

int
sk_entrant_games_to_come (const SkEntrant *entrant, const SkContest *contest)
{
  if (sk_contest_is_over (contest) || sk_contest_is_winding_up (contest) || entrant->withdrawn)
    return 0;
  return (int) entrant->to_play->len + opponents_to_come (contest) * contest->terms.games_per_pair;
}
