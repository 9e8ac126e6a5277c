/* What a round of a Swiss was for an entrant. Everybody has exactly one outcome in every round
 * that has been paired, and the table, the tie-breaks, the pairing and the JSON read that. */
#pragma once

#include "core/contest/contest.h"

/* Where a pair's games differ, the latest in this list names the round. */
typedef enum {
  /* Not paired */
  SK_OUTCOME_LATE,
  SK_OUTCOME_ABSENT,
  SK_OUTCOME_WITHDRAWN,
  /* Paired */
  SK_OUTCOME_VOID,
  SK_OUTCOME_LOST_UNPLAYED,
  SK_OUTCOME_WON_UNPLAYED,
  SK_OUTCOME_PENDING,
  SK_OUTCOME_PLAYED,
  SK_OUTCOME_BYE,
  SK_OUTCOME_CALLED_OFF,
} SkOutcomeKind;

/* As the API spells them. */
extern const char *const sk_outcome_codes[];

typedef struct {
  SkOutcomeKind kind;
  int halves;
  int free_halves;     /* Of those, the ones from a bye or a no-show */
  SkEntrant *opponent; /* The scheduled one, or NULL */
} SkRoundOutcome;

/* An entrant's, from the first round. */
typedef struct {
  SkRoundOutcome rounds[SK_MAX_SWISS_ROUNDS];
} SkRoundOutcomes;

static inline gboolean
sk_outcome_is_paired (const SkRoundOutcome *outcome)
{
  return outcome->kind >= SK_OUTCOME_VOID;
}

/* A new array, in the order of the entrants. */
SkRoundOutcomes *sk_swiss_outcomes (const SkContest *contest);
