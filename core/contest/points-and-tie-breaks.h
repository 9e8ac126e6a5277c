/* A contest's standings: points, tie-breaks and ranks, in half points. The tie-breaks are those of
 * FIDE's handbook, C.07. */
#pragma once

#include "core/contest/swiss-crosstable.h"
#include "core/ratings/standings.h"

typedef struct {
  SkEntrant *entrant;
  int rank; /* From 1. Entrants that no tie-break separates share a rank. */
  int halves;
  SkTally tally;
  int forfeits;             /* Of its losses, those by no-show or forfeit */
  int byes;                 /* Each is worth winning all of a round's games */
  SkRoundOutcomes outcomes; /* In a Swiss */

  /* The tie-breaks, in their order */
  int head_to_head;     /* Round-robin: its halves against entrants with the same score */
  int buchholz;         /* Swiss: the sum of its opponents' halves */
  int sonneborn_berger; /* In quarters: each game's score times the opponent's total */
  int piece_difference; /* In games that were played, and not ruled on */
} SkPlacing;

/* An SkPlacing for each entrant, by rank and then in the order of entry. */
GArray *sk_contest_standings (const SkContest *contest);

/* Whether @row has won the contest, alone or jointly. */
gboolean sk_placing_has_won (const SkPlacing *row, const SkContest *contest);

/* The standings as CSV, in UTF-8 with a byte order mark for the sake of spreadsheets. */
char *sk_contest_csv (const SkContest *contest);
