/* The outcome of each round of a Swiss for each entrant. Every entrant has exactly one in every
 * round that has been paired. The standings, the tie-breaks, the pairing and the JSON all use
 * it. */
#pragma once

#include "core/contest/contest.h"

/* If a pair's games have different kinds, the round gets the one that is latest in this list. */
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
  int free_halves;     /* The part that came from a bye or a no-show */
  SkEntrant *opponent; /* The scheduled one, or NULL */
} SkRoundOutcome;

/* One entrant's outcomes, from the first round. */
typedef struct {
  SkRoundOutcome rounds[SK_MAX_SWISS_ROUNDS];
} SkRoundOutcomes;

static inline gboolean
sk_outcome_is_paired (const SkRoundOutcome *outcome)
{
  return outcome->kind >= SK_OUTCOME_VOID;
}

/* Returns a new array, in the order of the entrants. */
SkRoundOutcomes *sk_swiss_outcomes (const SkContest *contest);
