/* The statistics of a match, from the first engine's side. */
#pragma once

#include <glib.h>

typedef struct {
  int games[3]; /* By half points: lost, drawn, won */
  int pairs[5]; /* Likewise. Errors are reckoned by pair: its two games share an opening. */
} SkMatchScore;

/* Differences in logistic Elo; infinite for a clean sweep. */
typedef struct {
  double estimate, low, high; /* The interval is of 95% */
} SkElo;

/* SPRT accepts a hypothesis when the ratio passes this, either way. It then errs about 5%. */
#define SK_SPRT_BOUND 2.944

int sk_match_games (const SkMatchScore *score);

/* The share of the points. There must have been a game. */
double sk_match_share (const SkMatchScore *score);
SkElo sk_match_elo (const SkMatchScore *score);

/* The log of how much likelier the results are if the difference is @elo1 than if it is @elo0. */
double sk_match_likelihood_ratio (const SkMatchScore *score, double elo0, double elo1);
