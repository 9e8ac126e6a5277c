#include "core/engine/search-thread.h"

/* A piece is worth more for each line of a circuit that it stands on, and for room to step. */
static int
point_values (const SkPosition *position, SkSide side)
{
  const SkBoard *board = position->board;
  int value = 0;

  for (int circuit = 0; circuit < board->circuits; circuit++)
    value += 8 * __builtin_popcount (position->rings[side].circuit[circuit]);
  for (guint64 left = position->pieces[side]; left;)
    value += 2 * __builtin_popcountll (board->neighbours[sk_points_pop (&left)]);
  return value;
}

static int
evaluate_plainly (const SkSearchNode *node)
{
  const SkPosition *position = &node->position;
  int full = 2 * position->board->pieces_a_side;
  int gone = full - node->pieces[SK_WHITE] - node->pieces[SK_BLACK];

  /* A lead counts for more as the board empties. */
  return sk_node_lead (node) * (80 + 120 * gone / full) + point_values (position, position->turn) -
         point_values (position, sk_side_other (position->turn));
}

static int
evaluate_by_network (const SkNetwork *network, SkSearchNode *node)
{
  int phase = sk_phase (node->position.board, node->pieces[SK_WHITE] + node->pieces[SK_BLACK]);

  if (node->height == 0)
    sk_network_look (network, &node->position, &node->activity);
  else
    sk_network_follow (network, &node[-1].position, node->arrival, &node[-1].activity,
                       &node->activity);
  return sk_network_score (network, &node->activity, phase, sk_node_lead (node), node->plies_left);
}

static int
draw_score (const SkWorker *worker, const SkSearchNode *node)
{
  int contempt = worker->job->search.style.contempt;

  return node->position.turn == worker->job->root.turn ? -contempt : contempt;
}

/* Only a capture that keeps its lead will do, or it would give two pieces for one. */
static int
hunger_score (const SkWorker *worker, const SkSearchNode *node)
{
  const SkSearchNode *root = worker->path;
  SkSide prey = sk_side_other (root->position.turn);
  int sign = node->position.turn == prey ? -1 : 1;

  if (node->pieces[prey] == root->pieces[prey] || sign * sk_node_lead (node) < sk_node_lead (root))
    return 0;
  return sign * worker->job->search.style.hunger;
}

/* From 0 to @most, and always the same for one position and seed. */
static int
luck (guint64 key, const SkStyle *style, int most)
{
  return (int) ((guint32) sk_mix (key + style->seed) % (guint32) (most + 1));
}

int
sk_evaluate (SkWorker *worker, SkSearchNode *node)
{
  const SkStyle *style = &worker->job->search.style;
  const SkNetwork *network = worker->job->network;
  int score = network ? evaluate_by_network (network, node) : evaluate_plainly (node);

  /* A player who dislikes a draw grows restless as it nears, and looks for an exchange. */
  if (sk_node_lead (node) == 0 && node->plies_left < SK_COUNT_HORIZON)
    score += draw_score (worker, node) * (SK_COUNT_HORIZON - node->plies_left) / SK_COUNT_HORIZON;
  if (style->hunger > 0)
    score += hunger_score (worker, node);
  if (style->whim > 0 && node->height > 0)
    score += (node->height % 2 ? -1 : 1) * luck (worker->path[1].key, style, style->whim);
  if (style->noise > 0)
    score += luck (node->key, style, 2 * style->noise) - style->noise;
  return score;
}

int
sk_count_score (const SkWorker *worker, const SkSearchNode *node)
{
  int lead = sk_node_lead (node);

  if (lead == 0)
    return draw_score (worker, node);
  return lead > 0 ? SK_SCORE_WIN - node->height : node->height - SK_SCORE_WIN;
}
