/* The network in memory, and its kernels: the hot functions, compiled once for each instruction
 * set. All kernels give the same results. Private to the engine. */
#pragma once

#include "core/engine/network.h"

#define SK_ROWS_AT_ONCE 4
/* The hidden layer takes its inputs in groups, as the processor's dot-product instructions do. */
#define SK_GROUP_SIZE 4
#define SK_GROUPS (SK_ACTIVATIONS / SK_GROUP_SIZE)

typedef struct {
  _Alignas(64) gint8 weights[SK_ACTIVATIONS];
} SkStepRow;

typedef struct {
  __typeof__ (sk_network_update) *update;
  __typeof__ (sk_network_score) *score;
  __typeof__ (sk_network_rank_steps) *rank_steps;
} SkKernel;

struct SkNetwork {
  SkWeights weights;
  /* Copies of two of the matrices, as bytes */
  _Alignas(64) gint8 hidden[SK_GROUPS][SK_HIDDEN][SK_GROUP_SIZE];
  SkStepRow steps[SK_STEP_CODES];
  SkKernel kernel;
};

/* Only on x86-64 */
extern const SkKernel sk_kernel_avx2, sk_kernel_avx512;

SK_INLINE const gint16 *
sk_piece_row (const SkNetwork *network, const SkPosition *position, SkSide viewer, SkSide owner,
              SkPoint point)
{
  return network->weights
      .pieces[owner != viewer][sk_view_point (position->board->size, viewer, point)];
}
