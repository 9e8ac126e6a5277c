/* The score, the Elo difference and the sequential test (SPRT) of a match, for the first engine. */
#pragma once

#include <glib.h>

typedef struct {
  int games[3]; /* By half points: lost, drawn, won */
  int pairs[5]; /* By half points. Errors are estimated from pairs, which share an opening. */
} SkMatchScore;

/* Differences in logistic Elo; infinite for a clean sweep. */
typedef struct {
  double estimate, low, high; /* A 95% confidence interval */
} SkElo;

/* SPRT accepts a hypothesis when the ratio passes this in either direction, and is then wrong
 * about 5% of the time. */
#define SK_SPRT_BOUND 2.944

int sk_match_games (const SkMatchScore *score);

/* Returns the share of the points. There must have been a game. */
double sk_match_share (const SkMatchScore *score);
SkElo sk_match_elo (const SkMatchScore *score);

/* The log of how much likelier the results are if the difference is @elo1 than if it is @elo0. */
double sk_match_likelihood_ratio (const SkMatchScore *score, double elo0, double elo1);
