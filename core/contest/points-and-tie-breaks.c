#include "core/contest/points-and-tie-breaks.h"

#include "core/contest/counted-results.h"

static void
add_game (SkPlacing *row, const SkPairing *pairing, SkSide side, int halves)
{
  SkEnding reason = sk_pairing_result (pairing).reason;

  row->halves += halves;
  sk_tally_add (&row->tally, (double) halves / SK_HALVES_FOR_A_WIN);
  row->forfeits += halves == 0 && (reason == SK_ENDING_NO_SHOW || reason == SK_ENDING_FORFEIT);
  if (reason != SK_ENDING_ADJUDICATED && reason != SK_ENDING_NO_SHOW)
    row->piece_difference += pairing->pieces[side] - pairing->pieces[sk_side_other (side)];
}

static void
add_games (const SkContest *contest, SkPlacing *rows)
{
  int called_off = sk_contest_called_off (contest);

  for (guint i = 0; i < contest->pairings->len; i++) {
    const SkPairing *pairing = contest->pairings->pdata[i];
    int halves[2];

    if (sk_pairing_score (pairing, called_off, halves))
      for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
        add_game (&rows[pairing->sides[side]->index], pairing, side, halves[side]);
  }
}

static void
add_outcomes (const SkContest *contest, SkPlacing *rows)
{
  g_autofree SkRoundOutcomes *outcomes = sk_swiss_outcomes (contest);

  for (guint i = 0; i < contest->entrants->len; i++) {
    rows[i].outcomes = outcomes[i];
    for (const SkRoundOutcome *round = outcomes[i].rounds;
         round < outcomes[i].rounds + contest->round; round++) {
      rows[i].byes += round->kind == SK_OUTCOME_BYE;
      rows[i].halves += round->kind == SK_OUTCOME_BYE ? round->halves : 0;
    }
  }
}

/* All meet all, so a no-show counts as any other game. */
static void
add_round_robin_tie_breaks (const SkContest *contest, SkPlacing *rows)
{
  for (guint i = 0; i < contest->pairings->len; i++) {
    const SkPairing *pairing = contest->pairings->pdata[i];
    int halves[2];

    if (!sk_pairing_score (pairing, 0, halves))
      continue;
    for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
      SkPlacing *own = &rows[pairing->sides[side]->index];
      const SkPlacing *other = &rows[pairing->sides[sk_side_other (side)]->index];

      own->sonneborn_berger += halves[side] * other->halves;
      if (own->halves == other->halves)
        own->head_to_head += halves[side];
    }
  }
}

/* The score of @row as used in its opponents' tie-breaks. Each round in which it was not paired,
 * after it had left for good, counts as a @draw. */
static int
adjusted_score (const SkPlacing *row, int rounds, int draw)
{
  int halves = row->halves;

  for (int i = rounds - 1; i >= 0; i--) {
    const SkRoundOutcome *outcome = &row->outcomes.rounds[i];

    if (!sk_outcome_is_paired (outcome))
      halves += draw;
    else if (outcome->kind != SK_OUTCOME_LOST_UNPLAYED)
      break;
  }
  return halves;
}

/* An unplayed round counts as a game against a dummy with the entrant's own score. That score is
 * capped at the scheduled opponent's or, if there was none, at a draw in every round. */
static void
add_swiss_tie_breaks (const SkContest *contest, SkPlacing *rows)
{
  int rounds = contest->round - (sk_contest_called_off (contest) != 0);
  int draw = contest->terms.games_per_pair;

  for (SkPlacing *row = rows; row < rows + contest->entrants->len; row++) {
    for (int i = 0; i < rounds; i++) {
      const SkRoundOutcome *outcome = &row->outcomes.rounds[i];
      int worth = outcome->opponent ? adjusted_score (&rows[outcome->opponent->index], rounds, draw)
                                    : rounds * draw;

      if (outcome->kind == SK_OUTCOME_PENDING)
        continue;
      if (outcome->kind != SK_OUTCOME_PLAYED)
        worth = MIN (worth, row->halves);
      row->buchholz += worth;
      row->sonneborn_berger += outcome->halves * worth;
    }
  }
}

/* Negative if @first is the better. */
static int
compare_placings (gconstpointer first, gconstpointer second)
{
  const SkPlacing *a = first, *b = second;
  int leads[] = { b->halves - a->halves, b->head_to_head - a->head_to_head,
                  b->buchholz - a->buchholz, b->sonneborn_berger - a->sonneborn_berger,
                  b->piece_difference - a->piece_difference };

  for (gsize i = 0; i < G_N_ELEMENTS (leads); i++)
    if (leads[i] != 0)
      return leads[i];
  return 0;
}

GArray *
sk_contest_standings (const SkContest *contest)
{
  guint size = contest->entrants->len;
  GArray *standings = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (SkPlacing)), size);
  SkPlacing *rows = (SkPlacing *) standings->data;

  for (guint i = 0; i < size; i++)
    rows[i].entrant = contest->entrants->pdata[i];
  add_games (contest, rows);
  if (contest->terms.format == SK_SWISS) {
    add_outcomes (contest, rows);
    add_swiss_tie_breaks (contest, rows);
  } else {
    add_round_robin_tie_breaks (contest, rows);
  }
  g_array_sort (standings, compare_placings); /* A stable sort */
  for (guint i = 0; i < size; i++)
    rows[i].rank =
        i > 0 && compare_placings (&rows[i - 1], &rows[i]) == 0 ? rows[i - 1].rank : (int) i + 1;
  return standings;
}

gboolean
sk_placing_has_won (const SkPlacing *row, const SkContest *contest)
{
  return sk_contest_is_over (contest) && row->rank == 1 && row->halves > 0;
}
