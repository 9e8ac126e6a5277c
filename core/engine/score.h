/* Scores, which say what a position is worth to one side. A piece is worth very roughly 100. */
#pragma once

#include <glib.h>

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

/* The share of the points, from 0 to 1, that a side with @score can expect between players of
 * middling strength. A draw is a half. */
double sk_winning_chance (int score);
