/* The principal-variation search below the root, and the quiescence search at its leaves. */
#include "core/engine/move-picker.h"

/* After this many captures in a row only recaptures are tried, or a crowded board would explode. */
#define MAX_CAPTURE_RUN 6

/* Within this many plies of the count, the plies left are part of a position's key. */
#define COUNT_IN_KEY 24

#define CAPTURE_EXTENSION_DEPTH 2
#define REVERSE_FUTILITY_DEPTH 6
#define REVERSE_FUTILITY_MARGIN 30
#define FUTILITY_DEPTH 4
#define FUTILITY_MARGIN 35

typedef struct {
  int alpha, beta, depth;
  gboolean is_pv; /* A PV node needs an exact score, so it is pruned less */
  gboolean improving;
} Window;

void
sk_node_update_pv (SkSearchNode *node, SkMove move)
{
  int length = MIN (node[1].pv_length, SK_MAX_LINE_MOVES - 1);

  node->pv[0] = move;
  memcpy (node->pv + 1, node[1].pv, length * sizeof (SkMove));
  node->pv_length = length + 1;
}

static gboolean
has_step (const SkPosition *position, SkSteps steps)
{
  for (guint64 left = position->pieces[position->turn]; left;)
    if (sk_step_targets (position, steps, sk_points_pop (&left)))
      return TRUE;
  return FALSE;
}

static gboolean
is_over (const SkSearchThread *thread, const SkSearchNode *node)
{
  SkMoveList captures;

  if (node->plies_left <= 0)
    return TRUE;
  if (has_step (&node->position, thread->shared->rules.steps))
    return FALSE;
  thread->list_captures (&node->position, &captures);
  return captures.length == 0;
}

/* No rule forbids a repetition, but with level pieces it leads only to a drawn count. */
static gboolean
is_repetition (const SkSharedSearch *shared, const SkSearchNode *node)
{
  int reach = MIN (node->position.quiet_plies, node->height + shared->n_past);

  if (sk_node_lead (node) != 0 || shared->rules.steps == SK_STEPS_FORWARD)
    return FALSE;
  for (int back = 4; back <= reach; back += 2)
    if (node->key ==
        (back <= node->height ? node[-back].key : shared->past[back - node->height - 1]))
      return TRUE;
  return FALSE;
}

static gboolean
is_at_horizon (const SkSearchThread *thread, const SkSearchNode *node)
{
  return node->height == SK_MAX_HEIGHT || node->height == thread->shared->search.style.horizon;
}

static guint64
tt_key (const SkSearchNode *node)
{
  return node->plies_left > COUNT_IN_KEY ? node->key
                                         : sk_mix (node->key + (guint64) node->plies_left);
}

/* The table counts the plies of a decided score from its own position, but the search counts them
 * from the root. */
static int
shift_decided (int score, int plies)
{
  if (!sk_score_is_decided (score))
    return score;
  return score > 0 ? score + plies : score - plies;
}

static gboolean
bound_cuts_off (const SkTTEntry *entry, int beta)
{
  return (entry->bound & (entry->score >= beta ? SK_BOUND_LOWER : SK_BOUND_UPPER)) != 0;
}

static SkTTEntry
probe (const SkSearchThread *thread, const SkSearchNode *node)
{
  SkTTEntry entry = sk_tt_probe (thread->shared->tt, tt_key (node));

  entry.score = shift_decided (entry.score, -node->height);
  return entry;
}

static void
store (SkSearchThread *thread, const SkSearchNode *node, SkTTEntry entry)
{
  entry.score = shift_decided (entry.score, node->height);
  if (!thread->stopped)
    sk_tt_store (thread->shared->tt, tt_key (node), entry);
}

/* Updates @best and the window with the @score of @move. Returns TRUE for a beta cut-off. */
static gboolean
update_best (SkTTEntry *best, Window *window, SkSearchNode *node, SkMove move, int score)
{
  best->score = MAX (best->score, score);
  if (score > window->alpha) {
    window->alpha = score;
    best->move = move;
    best->bound = score >= window->beta ? SK_BOUND_LOWER : SK_BOUND_EXACT;
    if (window->is_pv)
      sk_node_update_pv (node, move);
  }
  return score >= window->beta;
}

/* The captures of an exchange can come in any order, so the transposition table pays even here. */
static int
quiescence (SkSearchThread *thread, SkSearchNode *node, int alpha, int beta, int taken)
{
  Window window = { alpha, beta, .is_pv = beta - alpha > 1 };
  SkTTEntry entry = { .move = SK_NO_MOVE };
  SkTTEntry best = { .move = SK_NO_MOVE };
  SkMovePicker picker;
  SkMove move;

  if (is_over (thread, node))
    return sk_count_score (thread, node);
  if (sk_uses_network (thread))
    entry = probe (thread, node);
  if (!window.is_pv && bound_cuts_off (&entry, beta))
    return entry.score;
  best.score = sk_evaluate (thread, node);
  if (best.score >= beta || is_at_horizon (thread, node))
    return best.score;
  best.bound = best.score > alpha ? SK_BOUND_EXACT : SK_BOUND_UPPER;
  window.alpha = MAX (alpha, best.score);

  sk_picker_init (&picker, thread, node, entry.move);
  picker.skip_steps = TRUE;
  while (!thread->stopped && sk_picker_next (&picker, &move)) {
    int score;

    if (taken >= MAX_CAPTURE_RUN && move.to != node->last_move.to)
      continue;
    score =
        -quiescence (thread, sk_thread_play (thread, node, move), -beta, -window.alpha, taken + 1);
    if (update_best (&best, &window, node, move, score)) {
      sk_picker_update_history (&picker, move, 0);
      break;
    }
  }
  if (sk_uses_network (thread) && picker.list.length > 0)
    store (thread, node, best);
  return best.score;
}

static int
log2_in_eighths (int number)
{
  int whole = g_bit_storage (number) - 1;

  return 8 * whole + ((number << 3 >> whole) & 7);
}

/* Late move reduction: the plies to take off a step that comes after @tried other moves. */
static int
reduction (const SkSearchThread *thread, const SkSearchNode *node, const Window *window,
           SkMove step, int tried)
{
  int plies = (log2_in_eighths (window->depth) * log2_in_eighths (tried + 1) + 200) / 180;

  plies += !window->improving - window->is_pv;
  plies -= sk_step_history (thread, node, step) / (SK_MAX_HISTORY / 3);
  return CLAMP (plies, 0, window->depth - 2);
}

static gboolean
are_steps_futile (const SkSearchThread *thread, const SkSearchNode *node, const Window *window,
                  int tried)
{
  int depth = window->depth;

  if (window->is_pv)
    return sk_uses_network (thread) && tried >= 3 + depth * depth;
  return tried >= (2 + depth * depth / 2) * (2 + window->improving) / 2 ||
         (depth <= FUTILITY_DEPTH &&
          node->static_eval + FUTILITY_MARGIN * (depth + 1) <= window->alpha);
}

/* A recapture, or any capture near the leaves, is extended by a ply. */
static gboolean
is_extended (const SkSearchThread *thread, const SkSearchNode *node, const Window *window,
             SkMove move)
{
  return sk_uses_network (thread) && sk_position_is_capture (&node->position, move) &&
         (move.to == node->last_move.to || window->depth <= CAPTURE_EXTENSION_DEPTH);
}

/* Every move but the first is expected to fail low, and is searched in full only if it does not. */
static int
search_move (SkSearchThread *thread, SkSearchNode *node, const Window *window, SkMove move,
             int tried)
{
  gboolean late = tried > 0 && window->depth > 2 && !sk_position_is_capture (&node->position, move);
  int reduced_by = late ? reduction (thread, node, window, move, tried) : 0;
  SkSearchNode *next = sk_thread_play (thread, node, move);
  int alpha = window->alpha;
  int depth = window->depth - !is_extended (thread, node, window, move);

  if (tried > 0) {
    int score = -sk_alpha_beta (thread, next, -alpha - 1, -alpha, depth - reduced_by);

    if (score > alpha && reduced_by > 0)
      score = -sk_alpha_beta (thread, next, -alpha - 1, -alpha, depth);
    if (score <= alpha || !window->is_pv)
      return score;
  }
  return -sk_alpha_beta (thread, next, -window->beta, -alpha, depth);
}

static SkTTEntry
search_moves (SkSearchThread *thread, SkSearchNode *node, Window *window, SkMove tt_move)
{
  SkTTEntry best = { SK_BOUND_UPPER, window->depth, -SK_INFINITY, SK_NO_MOVE };
  SkMovePicker picker;
  SkMove move;

  sk_picker_init (&picker, thread, node, tt_move);
  for (int tried = 0; sk_picker_next (&picker, &move); tried++) {
    int score = search_move (thread, node, window, move, tried);

    if (thread->stopped)
      break;
    if (update_best (&best, window, node, move, score)) {
      sk_picker_update_history (&picker, move, window->depth);
      break;
    }
    /* A loss is declared only once every move has been tried. */
    picker.skip_steps =
        best.score > -SK_SCORE_DECIDED && are_steps_futile (thread, node, window, tried + 1);
  }
  /* The only moves were captures, and the level overlooked them all. */
  if (best.score == -SK_INFINITY)
    best.score = node->static_eval;
  return best;
}

int
sk_alpha_beta (SkSearchThread *thread, SkSearchNode *node, int alpha, int beta, int depth)
{
  Window window = { alpha, beta, depth, .is_pv = beta - alpha > 1 };
  SkTTEntry entry;

  node->pv_length = 0;
  if (is_repetition (thread->shared, node))
    return sk_count_score (thread, node);
  if (depth <= 0 || is_at_horizon (thread, node))
    return quiescence (thread, node, alpha, beta, 0);
  if (is_over (thread, node))
    return sk_count_score (thread, node);
  /* Mate distance pruning: a quicker win is already known. */
  if (alpha >= SK_SCORE_WIN - node->height)
    return alpha;
  if (beta <= node->height - SK_SCORE_WIN)
    return beta;

  /* The evaluation runs while the bucket is fetched. */
  __builtin_prefetch (sk_tt_bucket (thread->shared->tt, tt_key (node)));
  node->static_eval = sk_evaluate (thread, node);
  entry = probe (thread, node);
  if (!window.is_pv && entry.depth >= depth && bound_cuts_off (&entry, beta))
    return entry.score;

  window.improving = node->height < 2 || node->static_eval > node[-2].static_eval;
  if (!window.is_pv && depth <= REVERSE_FUTILITY_DEPTH && !sk_score_is_decided (beta) &&
      node->static_eval - REVERSE_FUTILITY_MARGIN * depth >= beta)
    return node->static_eval;

  /* Internal iterative reduction: with no move from the table the search would be slow, and the
   * node is probably unimportant. */
  if (depth >= 4 && entry.move.from == SK_NO_POINT)
    window.depth--;

  entry = search_moves (thread, node, &window, entry.move);
  store (thread, node, entry);
  return entry.score;
}
