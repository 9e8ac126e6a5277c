/* Finds the openings that a contest's pairings need, one at a time, in a background job. */
#pragma once

#include "core/base/job.h"
#include "core/contest/contest.h"

/* Set the first two fields, and zero the rest. */
typedef struct {
  void (*found) (gpointer owner);
  gpointer owner;
  SkGame *games[SK_MAX_CONTEST_OPENINGS]; /* By number */
  int n_found, n_needed;
  guint pairings_seen; /* Those that n_needed covers */
  SkJob *job;
} SkContestOpenings;

void sk_contest_openings_clear (SkContestOpenings *self);

/* Returns how many openings are ready, and starts to search for the next if it is needed. */
int sk_contest_openings_update (SkContestOpenings *self, const SkContest *contest);

/* Runs sk_opening_new () as a job, for a contest or a match. @callback takes the opening. */
typedef void (*SkOpeningFunc) (gpointer owner, SkGame *opening);
void sk_opening_start_search (SkJob **slot, const SkRules *rules, guint32 seed, guint32 number,
                              SkOpeningFunc callback, gpointer owner);
