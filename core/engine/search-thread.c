#include "core/engine/search-thread.h"

#include "core/rules/route.h"

/* A fraction of a millisecond. */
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
finish_node (const SkAssignment *job, SkSearchNode *node)
{
  node->key = sk_position_key (&node->position);
  node->plies_left = SK_MAX_PLIES - job->root_ply - node->height;
  if (job->rules.count_after > 0)
    node->plies_left =
        MIN (node->plies_left, 2 * job->rules.count_after - node->position.quiet_plies);
  node->line_length = 0;
}

SkSearchNode *
sk_worker_start (SkWorker *worker, SkAssignment *job)
{
  SkSearchNode *root = worker->path;

  worker->job = job;
  worker->list_captures = sk_cpu_is_fast () ? list_captures_fast : list_captures_plain;
  worker->until_check = worker->check_interval = CHECK_INTERVAL;
  worker->stopped = FALSE;
  worker->analysis.n_lines = 0;
  for (int height = 0; height <= SK_MAX_HEIGHT; height++) {
    worker->path[height].height = height;
    worker->path[height].killer = SK_NO_MOVE;
  }

  root->position = job->root;
  root->pieces[SK_WHITE] = sk_position_count (&job->root, SK_WHITE);
  root->pieces[SK_BLACK] = sk_position_count (&job->root, SK_BLACK);
  root->arrival = SK_NO_MOVE;
  finish_node (job, root);
  root->estimate = sk_evaluate (worker, root);
  return root;
}

void
sk_worker_check (SkWorker *worker)
{
  SkAssignment *job = worker->job;
  guint64 latest = (guint64) (worker->check_interval - worker->until_check);
  guint64 nodes = atomic_fetch_add (&job->nodes, latest) + latest;
  /* However few nodes are allowed, every move gets a first look. */
  gboolean limited = job->search.nodes > 0 && worker->analysis.lines[0].depth > 0;

  if (job->finished || (limited && nodes >= job->search.nodes) ||
      g_get_monotonic_time () >= job->deadline || g_cancellable_is_cancelled (job->cancellable))
    worker->stopped = TRUE;
  else if (limited)
    worker->check_interval = (int) MIN (job->search.nodes - nodes, CHECK_INTERVAL);
  worker->until_check = worker->check_interval;
}

SkSearchNode *
sk_worker_play (SkWorker *worker, SkSearchNode *node, SkMove move)
{
  SkSearchNode *next = node + 1;
  SkSide mover = node->position.turn;
  SkSide other = sk_side_other (mover);

  next->position = node->position;
  next->pieces[mover] = node->pieces[mover];
  next->pieces[other] = node->pieces[other];
  next->arrival = move;
  next->pieces[other] -= sk_position_is_capture (&node->position, move);
  sk_position_play (&next->position, move);
  finish_node (worker->job, next);

  if (--worker->until_check <= 0)
    sk_worker_check (worker);
  return next;
}

/* The eye can lose a route at any point, and more easily round a loop. The luck belongs to the
 * pair of points, so a route that is missed is missed for both sides and all through the search. */
static gboolean
is_overlooked (const SkStyle *style, const SkPosition *position, SkMove capture)
{
  SkRoute route = sk_route_find (position, capture);
  guint64 ends = sk_point_bit (capture.from) | sk_point_bit (capture.to);
  guint64 luck = sk_mix (sk_mix (ends) + style->seed) >> 32;
  guint64 noticed = G_MAXUINT32;

  for (int i = 2; i < route.length + 2 * (route.loops - 1); i++)
    noticed -= noticed * (guint64) style->oversight / 1000;
  return luck > noticed;
}

void
sk_worker_list_captures (const SkWorker *worker, const SkSearchNode *node, SkMoveList *list)
{
  const SkStyle *style = &worker->job->search.style;
  int noticed = 0;

  worker->list_captures (&node->position, list);
  if (G_LIKELY (style->oversight == 0))
    return;
  for (int i = 0; i < list->length; i++)
    if (!is_overlooked (style, &node->position, list->moves[i]))
      list->moves[noticed++] = list->moves[i];
  list->length = noticed;
}
