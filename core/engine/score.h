/* Scores, which say what a position is worth to one side. A piece is worth about 100 to the
 * plain evaluation, and about 400 to the learned one. */
#pragma once

#include "core/rules/ending.h"

/* A win that the search has seen to its end scores this, less the plies that it takes. */
#define SK_SCORE_WIN 30000
#define SK_SCORE_DECIDED 29000

static inline gboolean
sk_score_is_decided (int score)
{
  return ABS (score) >= SK_SCORE_DECIDED;
}

/* For a decided score. */
static inline int
sk_score_plies_to_end (int score)
{
  return SK_SCORE_WIN - ABS (score);
}

/* The score of a finished game for @side: SK_SCORE_WIN, its negative, or 0. */
int sk_final_score (SkResult result, SkSide side);

/* The one curve on which scores are shown, from 0 to 1. It is roughly the share of the points that
 * a middling engine takes with @score, and says little about people. */
double sk_winning_chance (int score);
