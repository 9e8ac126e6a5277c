/* Estimates what players of a given strength score from a position, with a draw as a half. */
#pragma once

#include "core/rules/game.h"

/* The share of the points, from 0 to 1, that a side with @score can expect between players of
 * middling strength. A draw is a half. */
double sk_winning_chance (int score);

/* Strength is measured as a slip rate: the share of moves that plainly give a piece away or miss a
 * free one. This is the rate to assume for unknown players. */
#define SK_USUAL_SLIP_RATE 0.08

/* The slip rate of both players together. A short game gives nearly the usual rate. */
double sk_slip_rate (const SkGame *game);

/* The chance of @side, from 0 to 1. It takes under a millisecond. */
double sk_chance (const SkPosition *position, const SkRules *rules, SkSide side, double slip_rate);

/* These are for app/tools/fit-chances.c. In a position that is still in play, the log-odds of the
 * side to move are a weighted sum of the terms. The weights are in data/chances.tsv. */
#define SK_CHANCE_TERMS 27

typedef struct {
  double values[SK_CHANCE_TERMS];
} SkChanceTerms;

SkChanceTerms sk_chance_terms (const SkPosition *position, const SkRules *rules, double slip_rate);
double sk_chance_weigh (const SkChanceTerms *terms, const SkChanceTerms *weights);
