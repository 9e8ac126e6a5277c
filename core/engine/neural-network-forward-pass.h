/* The part of a kernel that is the same for every instruction set. Before including it, define
 * TARGET as the attribute that selects the instructions, and these inline functions:
 *
 *   activate ()      makes half of the activations from one viewer's sums;
 *   hidden_layer ()  sets the totals of the hidden layer, without its biases;
 *   dot_rows ()      sets SK_ROWS_AT_ONCE totals, each to the dot product of the activations and a
 *                    row, in the units of the biases. */
#pragma once

#include "core/engine/neural-network.h"

#define MAX_STATIC_EVAL 3000

SK_INLINE const gint16 *
piece_row (const SkNetwork *network, const SkPosition *position, SkSide viewer, SkSide owner,
           SkPoint point)
{
  return network->weights
      .pieces[owner != viewer][sk_view_point (position->board->size, viewer, point)];
}

TARGET SK_INLINE void
activate_both (SkAccumulator *accumulator, SkSide turn)
{
  activate (accumulator->sums[turn], accumulator->activations);
  activate (accumulator->sums[sk_side_other (turn)], accumulator->activations + SK_ACTIVATIONS / 2);
}

TARGET static void
update (const SkNetwork *network, const SkPosition *position, SkMove move,
        const SkAccumulator *restrict before, SkAccumulator *restrict after)
{
  SkSide mover = position->turn;

  for (SkSide viewer = SK_WHITE; viewer <= SK_BLACK; viewer++) {
    const gint16 *from = piece_row (network, position, viewer, mover, move.from);
    const gint16 *to = piece_row (network, position, viewer, mover, move.to);
    const gint16 *taken = piece_row (network, position, viewer, sk_side_other (mover), move.to);

    if (sk_position_is_capture (position, move))
      for (int i = 0; i < SK_SUMS; i++)
        after->sums[viewer][i] = (gint16) (before->sums[viewer][i] - from[i] + to[i] - taken[i]);
    else
      for (int i = 0; i < SK_SUMS; i++)
        after->sums[viewer][i] = (gint16) (before->sums[viewer][i] - from[i] + to[i]);
  }
  activate_both (after, sk_side_other (mover));
}

TARGET static int
score (const SkNetwork *network, const SkAccumulator *accumulator, int phase, int lead,
       int plies_left)
{
  const SkWeights *weights = &network->weights;
  const gint16 *situation_bias = weights->situation_bias[sk_situation (lead, plies_left)];
  _Alignas(64) int hidden[SK_HIDDEN];
  guint32 output = 0; /* Unsigned, so that no weights file can make it overflow */
  int logit;

  hidden_layer (network, accumulator->activations, hidden);
  for (int i = 0; i < SK_HIDDEN; i++) {
    int total =
        MAX ((hidden[i] >> SK_BIAS_SHIFT) + situation_bias[i] + weights->phase_bias[phase][i], 0);

    output += (guint32) (MIN (total, SK_HIDDEN_CEILING * SK_BIAS_ONE) * weights->output[phase][i]);
  }
  logit = (gint32) output / SK_OUTPUT_ONE + weights->output_bias[phase] +
          lead * weights->piece_value[phase];
  return CLAMP (logit * SK_SCORE_PER_LOGIT / SK_BIAS_ONE, -MAX_STATIC_EVAL, MAX_STATIC_EVAL);
}

TARGET static void
rank_steps (const SkNetwork *network, const SkPosition *position, const SkAccumulator *accumulator,
            const SkMove *steps, int n_steps, int *ranks)
{
  int size = position->board->size;

  for (int first = 0; first < n_steps; first += SK_ROWS_AT_ONCE) {
    const SkStepRow *rows[SK_ROWS_AT_ONCE];
    int totals[SK_ROWS_AT_ONCE];

    /* The last group is filled up with the last step. */
    for (int i = 0; i < SK_ROWS_AT_ONCE; i++) {
      SkMove step = steps[MIN (first + i, n_steps - 1)];

      rows[i] =
          &network->steps[sk_step_code ((SkMove){ sk_view_point (size, position->turn, step.from),
                                                  sk_view_point (size, position->turn, step.to) })];
    }
    dot_rows (accumulator->activations, rows, totals);
    for (int i = 0; i < SK_ROWS_AT_ONCE; i++)
      ranks[MIN (first + i, n_steps - 1)] =
          totals[i] + network->weights.step_bias[rows[i] - network->steps];
  }
}
