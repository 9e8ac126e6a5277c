/* The learned evaluation, an incrementally updated neural network. It uses only integers, so every
 * processor gets the same results. */
#pragma once

#include "core/engine/search.h"
#include "core/engine/weights.h"

/* The first layer's state for one position. */
typedef struct {
  _Alignas(64) gint16 sums[2][SK_SUMS]; /* By viewer */
  guint8 activations[SK_ACTIVATIONS];
} SkAccumulator;

/* A step that is e times as likely to be the best ranks higher by this much. */
#define SK_RANK_PER_LOGIT SK_BIAS_ONE

#define SK_ROWS_AT_ONCE 4
/* The hidden layer takes its inputs in groups, as the processor's dot-product instructions do. */
#define SK_GROUP_SIZE 4
#define SK_GROUPS (SK_ACTIVATIONS / SK_GROUP_SIZE)

typedef struct {
  _Alignas(64) gint8 weights[SK_ACTIVATIONS];
} SkStepRow;

/* The hot functions, compiled once for each instruction set. */
typedef struct {
  /* Computes @after from @before, the accumulator of the @position in which @move is played. */
  void (*update) (const SkNetwork *network, const SkPosition *position, SkMove move,
                  const SkAccumulator *before, SkAccumulator *after);
  /* The score for the side to move, which is ahead by @lead. */
  int (*score) (const SkNetwork *network, const SkAccumulator *accumulator, int phase, int lead,
                int plies_left);
  void (*rank_steps) (const SkNetwork *network, const SkPosition *position,
                      const SkAccumulator *accumulator, const SkMove *steps, int n_steps,
                      int *ranks);
} SkKernel;

extern const SkKernel sk_kernel_plain;
extern const SkKernel sk_kernel_avx2, sk_kernel_avx512; /* Only on x86-64 */

struct SkNetwork {
  SkWeights weights;
  /* Copies of two of the matrices, as bytes */
  _Alignas(64) gint8 hidden[SK_GROUPS][SK_HIDDEN][SK_GROUP_SIZE];
  SkStepRow steps[SK_STEP_CODES];
  SkKernel kernel; /* The widest that the processor has */
};

/* The built-in network for @rules. It lives as long as the program. */
const SkNetwork *sk_network_get (const SkRules *rules);

/* NULL unless @bytes are a weights file. */
SkNetwork *sk_network_new (GBytes *bytes);
void sk_network_free (SkNetwork *network);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkNetwork, sk_network_free)

/* Computes @accumulator from scratch. */
void sk_network_refresh (const SkNetwork *network, const SkPosition *position,
                         SkAccumulator *accumulator);
