#include "core/engine/search-thread.h"

#include "core/rules/capture-route.h"

/* In nodes. It is a fraction of a millisecond. */
#define CHECK_INTERVAL 512

static void
list_captures_plain (const SkPosition *position, SkMoveList *list)
{
  sk_list_captures (position, position->turn, list);
}

SK_FAST_TARGET static void
list_captures_fast (const SkPosition *position, SkMoveList *list)
{
  sk_list_captures (position, position->turn, list);
}

static void
init_node (const SkSharedSearch *shared, SkSearchNode *node)
{
  node->key = sk_position_key (&node->position);
  node->plies_left = SK_MAX_PLIES - shared->root_ply - node->height;
  if (shared->rules.count_after > 0)
    node->plies_left =
        MIN (node->plies_left, 2 * shared->rules.count_after - node->position.quiet_plies);
  node->pv_length = 0;
}

SkSearchNode *
sk_thread_prepare (SkSearchThread *thread, SkSharedSearch *shared)
{
  SkSearchNode *root = thread->stack;

  thread->shared = shared;
  thread->list_captures = sk_cpu_is_fast () ? list_captures_fast : list_captures_plain;
  thread->until_check = thread->check_interval = CHECK_INTERVAL;
  thread->stopped = FALSE;
  thread->analysis.n_lines = 0;
  for (int height = 0; height <= SK_MAX_HEIGHT; height++) {
    thread->stack[height].height = height;
    thread->stack[height].killer = SK_NO_MOVE;
  }

  root->position = shared->root;
  root->pieces[SK_WHITE] = sk_position_count (&shared->root, SK_WHITE);
  root->pieces[SK_BLACK] = sk_position_count (&shared->root, SK_BLACK);
  root->last_move = SK_NO_MOVE;
  init_node (shared, root);
  root->static_eval = sk_evaluate (thread, root);
  return root;
}

void
sk_thread_check_limits (SkSearchThread *thread)
{
  SkSharedSearch *shared = thread->shared;
  guint64 latest = (guint64) (thread->check_interval - thread->until_check);
  guint64 nodes = atomic_fetch_add (&shared->nodes, latest) + latest;
  /* The node limit applies only once depth 1 has a result. */
  gboolean limited = shared->search.nodes > 0 && thread->analysis.lines[0].depth > 0;

  if (shared->finished || (limited && nodes >= shared->search.nodes) ||
      g_get_monotonic_time () >= shared->deadline ||
      g_cancellable_is_cancelled (shared->cancellable))
    thread->stopped = TRUE;
  else if (limited)
    thread->check_interval = (int) MIN (shared->search.nodes - nodes, CHECK_INTERVAL);
  thread->until_check = thread->check_interval;
}

SkSearchNode *
sk_thread_play (SkSearchThread *thread, SkSearchNode *node, SkMove move)
{
  SkSearchNode *next = node + 1;
  SkSide mover = node->position.turn;
  SkSide other = sk_side_other (mover);

  next->position = node->position;
  next->pieces[mover] = node->pieces[mover];
  next->pieces[other] = node->pieces[other];
  next->last_move = move;
  next->pieces[other] -= sk_position_is_capture (&node->position, move);
  sk_position_play (&next->position, move);
  init_node (thread->shared, next);

  if (--thread->until_check <= 0)
    sk_thread_check_limits (thread);
  return next;
}

/* Models a person, who can lose track of a route at any point, and more easily round a loop. The
 * random number depends on the two ends, so a missed route is missed for both sides and throughout
 * the search. */
static gboolean
is_overlooked (const SkStyle *style, const SkPosition *position, SkMove capture)
{
  SkRoute route = sk_route_find (position, capture);
  guint64 ends = sk_point_bit (capture.from) | sk_point_bit (capture.to);
  guint64 random = sk_mix (sk_mix (ends) + style->seed) >> 32;
  guint64 noticed = G_MAXUINT32;

  for (int i = 2; i < route.length + 2 * (route.loops - 1); i++)
    noticed -= noticed * (guint64) style->oversight / 1000;
  return random > noticed;
}

void
sk_thread_list_captures (const SkSearchThread *thread, const SkSearchNode *node, SkMoveList *list)
{
  const SkStyle *style = &thread->shared->search.style;
  int noticed = 0;

  thread->list_captures (&node->position, list);
  if (G_LIKELY (style->oversight == 0))
    return;
  for (int i = 0; i < list->length; i++)
    if (!is_overlooked (style, &node->position, list->moves[i]))
      list->moves[noticed++] = list->moves[i];
  list->length = noticed;
}
