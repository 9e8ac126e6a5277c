/* The network's arithmetic, written once for each instruction set to finish in its own way. All of
 * them give the same results. Private to the engine. */
#pragma once

#include "core/engine/network.h"

#define SK_ROWS_AT_ONCE 4
/* The hidden layer takes the signals a group at a time, as the processor multiplies them. */
#define SK_GROUP_SIZE 4
#define SK_GROUPS (SK_SIGNALS / SK_GROUP_SIZE)

typedef struct {
  _Alignas(64) gint8 weights[SK_SIGNALS];
} SkStepRow;

/* The functions of network.h that take the time. */
typedef struct {
  __typeof__ (sk_network_follow) *follow;
  __typeof__ (sk_network_score) *score;
  __typeof__ (sk_network_rank_steps) *rank_steps;
} SkKernel;

struct SkNetwork {
  SkWeights weights;
  /* Two of its parts again, as bytes */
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
