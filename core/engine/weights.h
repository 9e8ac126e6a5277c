/* The shape of the network, which the search and the trainer share, and the format of its file.
 *
 * Each side has a view of the board, turned so that its own pieces start at the bottom. A view's
 * sums are the total of a row of weights for each piece. The sums of both views are clipped and
 * multiplied in pairs to give the activations. From those come a rank for each step and, through
 * one hidden layer, the score. */
#pragma once

#include "core/rules/position.h"

#define SK_SUMS 256
#define SK_ACTIVATIONS SK_SUMS
#define SK_HIDDEN 32
#define SK_HIDDEN_CEILING 4

#define SK_PHASES 8
#define SK_LEAD_REACH 2
#define SK_COUNT_STAGES 10
#define SK_COUNT_HORIZON 80 /* A count that is further off than this is ignored */
#define SK_SITUATIONS ((2 * SK_LEAD_REACH + 1) * SK_COUNT_STAGES)

/* A step's code is made of its point and its direction. */
#define SK_STEP_CODES (SK_MAX_POINTS * 8)

/* The score for odds of e to 1 in the games that the network learns from. */
#define SK_SCORE_PER_LOGIT 100

/* Every parameter, as a @Number. */
#define SK_PARAMETERS(Number)                                                                      \
  struct {                                                                                         \
    Number pieces[2][SK_MAX_POINTS][SK_SUMS]; /* The viewer's, then the enemy's */                 \
    Number empty_board[SK_SUMS];                                                                   \
    Number hidden[SK_HIDDEN][SK_ACTIVATIONS];                                                      \
    Number steps[SK_STEP_CODES][SK_ACTIVATIONS];                                                   \
    Number step_bias[SK_STEP_CODES];                                                               \
    Number situation_bias[SK_SITUATIONS][SK_HIDDEN];                                               \
    Number phase_bias[SK_PHASES][SK_HIDDEN];                                                       \
    Number output[SK_PHASES][SK_HIDDEN];                                                           \
    Number output_bias[SK_PHASES];                                                                 \
    Number piece_value[SK_PHASES];                                                                 \
  }

/* Quantisation: the integer that stands for 1. */
#define SK_SUM_ONE 255        /* pieces, empty_board */
#define SK_ACTIVATION_ONE 127 /* An activation */
#define SK_BYTE_ONE 64        /* hidden, steps: these must fit a signed byte */
#define SK_BIAS_SHIFT 3
#define SK_BIAS_ONE (SK_ACTIVATION_ONE * SK_BYTE_ONE >> SK_BIAS_SHIFT) /* Biases, piece_value */
#define SK_OUTPUT_ONE 256

typedef SK_PARAMETERS (gint16) SkWeights;

/* A file is these eight bytes, whose last is the version, and then SkWeights, little-endian. */
#define SK_WEIGHTS_MAGIC "SKWEIGH1"
#define SK_WEIGHTS_MAGIC_SIZE 8

/* FALSE unless @file is a weights file. */
gboolean sk_weights_read (GBytes *file, SkWeights *weights);

static inline SkPoint
sk_view_point (int size, SkSide viewer, SkPoint point)
{
  return viewer == SK_WHITE ? point : (SkPoint) ((point ^ 56) - (SK_MAX_SIZE - size) * SK_MAX_SIZE);
}

static inline int
sk_step_code (SkMove step)
{
  static const guint8 directions[] = { 0, 1, 2, [8] = 3, [10] = 4, [16] = 5, 6, 7 };

  return step.from * 8 + directions[step.to - step.from + SK_MAX_SIZE + 1];
}

/* How full the board is, with @pieces of both sides on it. */
static inline int
sk_phase (const SkBoard *board, int pieces)
{
  return MIN ((pieces - 1) * SK_PHASES / (2 * board->pieces_a_side), SK_PHASES - 1);
}

/* An index for the lead in pieces together with the nearness of the count. */
static inline int
sk_situation (int lead, int plies_left)
{
  int stage = (MIN (plies_left, SK_COUNT_HORIZON) - 1) * SK_COUNT_STAGES / SK_COUNT_HORIZON;

  return (CLAMP (lead, -SK_LEAD_REACH, SK_LEAD_REACH) + SK_LEAD_REACH) * SK_COUNT_STAGES + stage;
}
