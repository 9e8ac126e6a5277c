#include "core/rules/perft.h"

#include "core/rules/moves.h"

typedef guint64 (*Perft) (const SkPosition *position, SkSteps steps, int depth);

SK_INLINE guint64
count_leaves (const SkPosition *position, SkSteps steps, int depth, Perft deeper)
{
  SkMoveList list;
  guint64 leaves = 0;

  sk_list_moves (position, steps, &list);
  for (int i = 0; i < list.length; i++) {
    SkPosition next = *position;

    sk_position_play (&next, list.moves[i]);
    leaves +=
        depth == 2 ? (guint64) sk_count_moves (&next, steps) : deeper (&next, steps, depth - 1);
  }
  return leaves;
}

static guint64
perft_plain (const SkPosition *position, SkSteps steps, int depth)
{
  return count_leaves (position, steps, depth, perft_plain);
}

SK_FAST_TARGET static guint64
perft_fast (const SkPosition *position, SkSteps steps, int depth)
{
  return count_leaves (position, steps, depth, perft_fast);
}

guint64
sk_perft (const SkPosition *position, SkSteps steps, int depth)
{
  if (depth <= 1)
    return depth == 1 ? (guint64) sk_count_moves (position, steps) : 1;
  return (sk_cpu_is_fast () ? perft_fast : perft_plain) (position, steps, depth);
}
