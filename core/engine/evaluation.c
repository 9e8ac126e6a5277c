/* The static evaluation: the network's or the plain one, adjusted for the style of play. */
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
    sk_network_refresh (network, &node->position, &node->accumulator);
  else
    network->kernel.update (network, &node[-1].position, node->last_move, &node[-1].accumulator,
                            &node->accumulator);
  return network->kernel.score (network, &node->accumulator, phase, sk_node_lead (node),
                                node->plies_left);
}

static int
draw_score (const SkSearchThread *thread, const SkSearchNode *node)
{
  int contempt = thread->shared->search.style.contempt;

  return node->position.turn == thread->shared->root.turn ? -contempt : contempt;
}

/* Only a capture that keeps the lead gets the bonus, or the engine would give two for one. */
static int
exchange_score (const SkSearchThread *thread, const SkSearchNode *node)
{
  const SkSearchNode *root = thread->stack;
  SkSide opponent = sk_side_other (root->position.turn);
  int sign = node->position.turn == opponent ? -1 : 1;

  if (node->pieces[opponent] == root->pieces[opponent] ||
      sign * sk_node_lead (node) < sk_node_lead (root))
    return 0;
  return sign * thread->shared->search.style.exchange_bonus;
}

/* A random number from 0 to @most, which is always the same for one position and seed. */
static int
random_for (guint64 key, const SkStyle *style, int most)
{
  return (int) ((guint32) sk_mix (key + style->seed) % (guint32) (most + 1));
}

int
sk_evaluate (SkSearchThread *thread, SkSearchNode *node)
{
  const SkStyle *style = &thread->shared->search.style;
  const SkNetwork *network = thread->shared->network;
  int score = network ? evaluate_by_network (network, node) : evaluate_plainly (node);

  /* Greed keeps noise from giving pieces away, so that the player errs only in position. */
  score += style->greed * sk_node_lead (node);
  /* Contempt grows as a drawn count nears, so that the engine looks for an exchange. */
  if (sk_node_lead (node) == 0 && node->plies_left < SK_COUNT_HORIZON)
    score += draw_score (thread, node) * (SK_COUNT_HORIZON - node->plies_left) / SK_COUNT_HORIZON;
  if (style->exchange_bonus > 0)
    score += exchange_score (thread, node);
  if (style->root_noise > 0 && node->height > 0)
    score +=
        (node->height % 2 ? -1 : 1) * random_for (thread->stack[1].key, style, style->root_noise);
  if (style->noise > 0)
    score += random_for (node->key, style, 2 * style->noise) - style->noise;
  return score;
}

int
sk_count_score (const SkSearchThread *thread, const SkSearchNode *node)
{
  int lead = sk_node_lead (node);

  if (lead == 0)
    return draw_score (thread, node);
  return lead > 0 ? SK_SCORE_WIN - node->height : node->height - SK_SCORE_WIN;
}
