#include "core/coach/winning-chance.h"

#include <math.h>

#include "core/coach/coach-resources.h"
#include "core/coach/prover.h"
#include "core/engine/score.h"
#include "core/rules/notation/enum-strings.h"

/* The score that multiplies the odds of winning by e. It suits level 5 on 6×6: weaker players make
 * less of a score, and stronger ones more. data/docs/coach.md has the figures. */
#define SCORE_PER_LOGIT 258.0

/* A search this small sees about as much as people do, and keeps fitting down to minutes. */
#define QUICK_NODES 600
#define SCORE_SCALE 400.0

/* The usual rate has the weight of this many moves. */
#define PRIOR_MOVES 20
#define LOWEST_SLIP_RATE 0.01
#define HIGHEST_SLIP_RATE 0.35

/* With this many plies to go, the coming count has 1/e of its final weight. */
#define COUNT_PLIES 25.0

double
sk_slip_rate (const SkGame *game)
{
  double slips = PRIOR_MOVES * SK_USUAL_SLIP_RATE;

  for (int ply = 0; ply < sk_game_ply (game); ply++)
    slips += sk_prove_slip (sk_game_position_at (game, ply), sk_game_rules (game),
                            sk_game_move_at (game, ply), 0);
  return slips / (sk_game_ply (game) + PRIOR_MOVES);
}

/* The lead of the side to move once the captures that are on the board have been made. */
static int
settled_lead (const SkPosition *position, const SkRules *rules)
{
  int lead = sk_position_lead (position, position->turn);

  while (sk_prove_lead (position, rules, position->turn, lead + 1, 0))
    lead++;
  return lead;
}

static double
quick_score (const SkPosition *position, const SkRules *rules)
{
  g_autoptr (SkGame) game = sk_game_new (rules, position);
  SkSearch search = { .nodes = QUICK_NODES };

  return tanh (sk_analyse (game, &search, NULL, NULL, NULL).lines[0].score / SCORE_SCALE);
}

SkChanceTerms
sk_chance_terms (const SkPosition *position, const SkRules *rules, double slip_rate)
{
  int lead = sk_position_lead (position, position->turn);
  int settled = settled_lead (position, rules);
  int pieces = __builtin_popcountll (sk_position_occupied (position));
  int to_count = sk_plies_to_count (position, rules);
  double score = quick_score (position, rules);
  double weakness =
      log (CLAMP (slip_rate, LOWEST_SLIP_RATE, HIGHEST_SLIP_RATE) / SK_USUAL_SLIP_RATE);
  gboolean is_quiet = lead == 0 && settled == 0 && !sk_threatened_pieces (position, position->turn);
  double features[] = {
    lead / sqrt (pieces),
    settled / sqrt (pieces),
    settled / (double) pieces,
    CLAMP (settled, -1, 1),
    to_count < 0 ? 0 : CLAMP (settled, -1, 1) * exp (-to_count / COUNT_PLIES),
    is_quiet ? 0 : score,
    /* In a quiet, level game few players can use the advantages that the engine sees. */
    is_quiet ? score : 0,
    /* Large ones are the exception, as when a side is running out of steps. */
    is_quiet ? score * score * score : 0,
    /* The engine also overrates having the move. */
    is_quiet,
  };
  SkChanceTerms terms;

  G_STATIC_ASSERT (3 * G_N_ELEMENTS (features) == SK_CHANCE_TERMS);
  for (gsize i = 0; i < G_N_ELEMENTS (features); i++) {
    terms.values[3 * i] = features[i];
    terms.values[3 * i + 1] = features[i] * MIN (weakness, 0) / 2;
    terms.values[3 * i + 2] = features[i] * MAX (weakness, 0);
  }
  return terms;
}

double
sk_chance_weigh (const SkChanceTerms *terms, const SkChanceTerms *weights)
{
  double log_odds = 0;

  for (int i = 0; i < SK_CHANCE_TERMS; i++)
    log_odds += terms->values[i] * weights->values[i];
  return 1 / (1 + exp (-log_odds));
}

/* A row holds the board size, the rule for steps, and then the weights. */
static SkChanceTerms
read_weights (const SkRules *rules)
{
  g_autoptr (GBytes) bytes = g_resource_lookup_data (
      sk_coach_get_resource (), "/games/surakarta/Surakarta/chances.tsv", 0, NULL);
  g_autofree char *start = g_strdup_printf ("%d\t%s\t", rules->size, sk_steps_code (rules->steps));
  char *next = strstr (g_bytes_get_data (bytes, NULL), start);
  SkChanceTerms weights;

  if (next == NULL)
    g_error ("The built-in chances lack a variant: %s", start);
  next += strlen (start);
  for (int i = 0; i < SK_CHANCE_TERMS; i++)
    weights.values[i] = g_ascii_strtod (next, &next);
  return weights;
}

double
sk_chance (const SkPosition *position, const SkRules *rules, SkSide side, double slip_rate)
{
  SkResult result = sk_position_result (position, rules, 0);
  SkChanceTerms terms, weights;
  double chance;

  if (result.reason != SK_ENDING_NONE)
    return result.winner == SK_NOBODY ? 0.5 : result.winner == side;
  terms = sk_chance_terms (position, rules, slip_rate);
  weights = read_weights (rules);
  chance = sk_chance_weigh (&terms, &weights);
  return side == position->turn ? chance : 1 - chance;
}

double
sk_winning_chance (int score)
{
  if (sk_score_is_decided (score))
    return score > 0;
  return 1 / (1 + exp (-score / SCORE_PER_LOGIT));
}
