#include "core/contest/swiss-crosstable.h"

#include "core/contest/counted-results.h"

const char *const sk_outcome_codes[] = {
  "late",         "absent",  "withdrawn", "void", "lost-unplayed",
  "won-unplayed", "pending", "played",    "bye",  "called-off",
};

static void
add_bye (SkRoundOutcome *outcome, const SkPairing *bye, const SkContest *contest)
{
  if (bye->result.winner == SK_WHITE) {
    outcome->kind = SK_OUTCOME_BYE;
    outcome->halves = outcome->free_halves = SK_HALVES_FOR_A_WIN * contest->terms.games_per_pair;
  } else {
    outcome->kind = sk_pairing_is_decided (bye) || sk_contest_is_over (contest)
                        ? SK_OUTCOME_ABSENT
                        : SK_OUTCOME_PENDING;
  }
}

static void
add_game (SkRoundOutcome *outcome, const SkPairing *game, SkSide side)
{
  SkOutcomeKind kind = sk_pairing_is_decided (game) ? SK_OUTCOME_VOID : SK_OUTCOME_PENDING;
  int halves[2];

  if (sk_pairing_score (game, 0, halves)) {
    kind = sk_result_is_played (sk_pairing_result (game)) ? SK_OUTCOME_PLAYED
           : halves[side] > 0                             ? SK_OUTCOME_WON_UNPLAYED
                                                          : SK_OUTCOME_LOST_UNPLAYED;
    outcome->halves += halves[side];
    outcome->free_halves += kind == SK_OUTCOME_WON_UNPLAYED ? halves[side] : 0;
  }
  outcome->kind = MAX (outcome->kind, kind);
  outcome->opponent = game->sides[sk_side_other (side)];
}

/* Classifies the rounds in which @entrant was not paired. An entrant is always paired in the first
 * round after it enters, so only the rounds before that are "late". */
static void
classify_unpaired_rounds (SkRoundOutcome *rounds, const SkEntrant *entrant, int count)
{
  for (int i = 1; i < count; i++)
    if (rounds[i].kind == SK_OUTCOME_LATE && rounds[i - 1].kind != SK_OUTCOME_LATE)
      rounds[i].kind = SK_OUTCOME_ABSENT;
  for (int i = count - 1; entrant->withdrawn && i >= 0 && !sk_outcome_is_paired (&rounds[i]); i--)
    rounds[i].kind = SK_OUTCOME_WITHDRAWN;
}

SkRoundOutcomes *
sk_swiss_outcomes (const SkContest *contest)
{
  SkRoundOutcomes *outcomes = g_new0 (SkRoundOutcomes, contest->entrants->len);
  int called_off = sk_contest_called_off (contest);

  for (guint i = 0; i < contest->pairings->len; i++) {
    const SkPairing *pairing = contest->pairings->pdata[i];
    int round = pairing->round - 1;

    if (sk_pairing_is_bye (pairing))
      add_bye (&outcomes[pairing->sides[SK_WHITE]->index].rounds[round], pairing, contest);
    else if (sk_pairing_counted_attempt (pairing) == pairing)
      for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
        add_game (&outcomes[pairing->sides[side]->index].rounds[round], pairing, side);
  }
  for (guint i = 0; i < contest->entrants->len; i++) {
    classify_unpaired_rounds (outcomes[i].rounds, contest->entrants->pdata[i], contest->round);
    if (called_off != 0)
      outcomes[i].rounds[called_off - 1] = (SkRoundOutcome){ SK_OUTCOME_CALLED_OFF };
  }
  return outcomes;
}
