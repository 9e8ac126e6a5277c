/* Principal-variation search below the root, and the search of captures at its leaves. */
#include "core/engine/move-picker.h"

/* Past this many captures in a row only recaptures are tried, or a crowded board would explode. */
#define MOST_CAPTURES 6

/* This near the count, positions that differ only in the plies left get their own hash entries. */
#define COUNT_IN_KEY 24

#define FREE_CAPTURE_DEPTH 2
#define STATIC_CUT_DEPTH 6
#define STATIC_CUT_MARGIN 30
#define FUTILITY_DEPTH 4
#define FUTILITY_MARGIN 35

typedef struct {
  int alpha, beta, depth;
  gboolean principal; /* Its exact score is wanted, so little is pruned on a guess */
  gboolean improving;
} Window;

void
sk_node_extend_line (SkSearchNode *node, SkMove move)
{
  int kept = MIN (node[1].line_length, SK_MAX_LINE_MOVES - 1);

  node->line[0] = move;
  memcpy (node->line + 1, node[1].line, kept * sizeof (SkMove));
  node->line_length = kept + 1;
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
is_over (const SkWorker *worker, const SkSearchNode *node)
{
  SkMoveList captures;

  if (node->plies_left <= 0)
    return TRUE;
  if (has_step (&node->position, worker->job->rules.steps))
    return FALSE;
  worker->list_captures (&node->position, &captures);
  return captures.length == 0;
}

/* No rule ends a repetition, but with level pieces it leads only to a drawn count. */
static gboolean
is_shuffling (const SkAssignment *job, const SkSearchNode *node)
{
  int reach = MIN (node->position.quiet_plies, node->height + job->n_past);

  if (sk_node_lead (node) != 0 || job->rules.steps == SK_STEPS_FORWARD)
    return FALSE;
  for (int back = 4; back <= reach; back += 2)
    if (node->key == (back <= node->height ? node[-back].key : job->past[back - node->height - 1]))
      return TRUE;
  return FALSE;
}

static gboolean
is_out_of_sight (const SkWorker *worker, const SkSearchNode *node)
{
  return node->height == SK_MAX_HEIGHT || node->height == worker->job->search.style.horizon;
}

static guint64
hash_key (const SkSearchNode *node)
{
  return node->plies_left > COUNT_IN_KEY ? node->key
                                         : sk_mix (node->key + (guint64) node->plies_left);
}

/* The table counts the plies of a decided score from its own position, and the search from the
 * root. */
static int
shift_decided (int score, int plies)
{
  if (!sk_score_is_decided (score))
    return score;
  return score > 0 ? score + plies : score - plies;
}

static gboolean
bound_settles (const SkHashEntry *entry, int beta)
{
  return (entry->bound & (entry->score >= beta ? SK_BOUND_LOWER : SK_BOUND_UPPER)) != 0;
}

static SkHashEntry
recall (const SkWorker *worker, const SkSearchNode *node)
{
  SkHashEntry entry = sk_hash_find (worker->job->hash, hash_key (node));

  entry.score = shift_decided (entry.score, -node->height);
  return entry;
}

static void
remember (SkWorker *worker, const SkSearchNode *node, SkHashEntry entry)
{
  entry.score = shift_decided (entry.score, node->height);
  if (!worker->stopped)
    sk_hash_store (worker->job->hash, hash_key (node), entry);
}

/* Takes in the @score of @move. TRUE if that is a cut-off. */
static gboolean
note_score (SkHashEntry *best, Window *window, SkSearchNode *node, SkMove move, int score)
{
  best->score = MAX (best->score, score);
  if (score > window->alpha) {
    window->alpha = score;
    best->move = move;
    best->bound = score >= window->beta ? SK_BOUND_LOWER : SK_BOUND_EXACT;
    if (window->principal)
      sk_node_extend_line (node, move);
  }
  return score >= window->beta;
}

/* Exchanges come in any order, so even here the hash table saves much. */
static int
search_captures (SkWorker *worker, SkSearchNode *node, int alpha, int beta, int taken)
{
  Window window = { alpha, beta, .principal = beta - alpha > 1 };
  SkHashEntry known = { .move = SK_NO_MOVE };
  SkHashEntry best = { .move = SK_NO_MOVE };
  SkPicker picker;
  SkMove move;

  if (is_over (worker, node))
    return sk_count_score (worker, node);
  if (sk_is_guided (worker))
    known = recall (worker, node);
  if (!window.principal && bound_settles (&known, beta))
    return known.score;
  best.score = sk_evaluate (worker, node);
  if (best.score >= beta || is_out_of_sight (worker, node))
    return best.score;
  best.bound = best.score > alpha ? SK_BOUND_EXACT : SK_BOUND_UPPER;
  window.alpha = MAX (alpha, best.score);

  sk_picker_init_captures (&picker, worker, node, known.move);
  while (!worker->stopped && sk_picker_next (&picker, &move)) {
    int score;

    if (taken >= MOST_CAPTURES && move.to != node->arrival.to)
      continue;
    score = -search_captures (worker, sk_worker_play (worker, node, move), -beta, -window.alpha,
                              taken + 1);
    if (note_score (&best, &window, node, move, score)) {
      sk_picker_reward (&picker, move, 0);
      break;
    }
  }
  if (sk_is_guided (worker) && picker.list.length > 0)
    remember (worker, node, best);
  return best.score;
}

static int
log2_in_eighths (int number)
{
  int whole = g_bit_storage (number) - 1;

  return 8 * whole + ((number << 3 >> whole) & 7);
}

/* How much less deeply to try a step that comes after @tried other moves. */
static int
reduction (const SkWorker *worker, const SkSearchNode *node, const Window *window, SkMove step,
           int tried)
{
  int plies = (log2_in_eighths (window->depth) * log2_in_eighths (tried + 1) + 200) / 180;

  plies += !window->improving - window->principal;
  plies -= sk_step_merit (worker, node, step) / (SK_MAX_MERIT / 3);
  return CLAMP (plies, 0, window->depth - 2);
}

static gboolean
are_steps_futile (const SkWorker *worker, const SkSearchNode *node, const Window *window, int tried)
{
  int depth = window->depth;

  if (window->principal)
    return sk_is_guided (worker) && tried >= 3 + depth * depth;
  return tried >= (2 + depth * depth / 2) * (2 + window->improving) / 2 ||
         (depth <= FUTILITY_DEPTH &&
          node->estimate + FUTILITY_MARGIN * (depth + 1) <= window->alpha);
}

/* A recapture, or any capture near the leaves, does not use up a ply. */
static gboolean
is_free (const SkWorker *worker, const SkSearchNode *node, const Window *window, SkMove move)
{
  return sk_is_guided (worker) && sk_position_is_capture (&node->position, move) &&
         (move.to == node->arrival.to || window->depth <= FREE_CAPTURE_DEPTH);
}

/* Every move but the first is expected to fail, and is searched in full only if it does not. */
static int
search_move (SkWorker *worker, SkSearchNode *node, const Window *window, SkMove move, int tried)
{
  gboolean late = tried > 0 && window->depth > 2 && !sk_position_is_capture (&node->position, move);
  int less = late ? reduction (worker, node, window, move, tried) : 0;
  SkSearchNode *next = sk_worker_play (worker, node, move);
  int alpha = window->alpha;
  int depth = window->depth - !is_free (worker, node, window, move);

  if (tried > 0) {
    int score = -sk_search_node (worker, next, -alpha - 1, -alpha, depth - less);

    if (score > alpha && less > 0)
      score = -sk_search_node (worker, next, -alpha - 1, -alpha, depth);
    if (score <= alpha || !window->principal)
      return score;
  }
  return -sk_search_node (worker, next, -window->beta, -alpha, depth);
}

static SkHashEntry
search_moves (SkWorker *worker, SkSearchNode *node, Window *window, SkMove hashed)
{
  SkHashEntry best = { SK_BOUND_UPPER, window->depth, -SK_INFINITY, SK_NO_MOVE };
  SkPicker picker;
  SkMove move;

  sk_picker_init (&picker, worker, node, hashed);
  for (int tried = 0; sk_picker_next (&picker, &move); tried++) {
    int score = search_move (worker, node, window, move, tried);

    if (worker->stopped)
      break;
    if (note_score (&best, window, node, move, score)) {
      sk_picker_reward (&picker, move, window->depth);
      break;
    }
    /* A loss is declared only once every move has been tried. */
    picker.skip_steps =
        best.score > -SK_SCORE_DECIDED && are_steps_futile (worker, node, window, tried + 1);
  }
  /* Its only moves were captures, and it overlooked them. */
  if (best.score == -SK_INFINITY)
    best.score = node->estimate;
  return best;
}

int
sk_search_node (SkWorker *worker, SkSearchNode *node, int alpha, int beta, int depth)
{
  Window window = { alpha, beta, depth, .principal = beta - alpha > 1 };
  SkHashEntry entry;

  node->line_length = 0;
  if (is_shuffling (worker->job, node))
    return sk_count_score (worker, node);
  if (depth <= 0 || is_out_of_sight (worker, node))
    return search_captures (worker, node, alpha, beta, 0);
  if (is_over (worker, node))
    return sk_count_score (worker, node);
  /* A quicker win is already known. */
  if (alpha >= SK_SCORE_WIN - node->height)
    return alpha;
  if (beta <= node->height - SK_SCORE_WIN)
    return beta;

  /* The evaluation fills the wait for memory. */
  __builtin_prefetch (sk_hash_bucket (worker->job->hash, hash_key (node)));
  node->estimate = sk_evaluate (worker, node);
  entry = recall (worker, node);
  if (!window.principal && entry.depth >= depth && bound_settles (&entry, beta))
    return entry.score;

  window.improving = node->height < 2 || node->estimate > node[-2].estimate;
  if (!window.principal && depth <= STATIC_CUT_DEPTH && !sk_score_is_decided (beta) &&
      node->estimate - STATIC_CUT_MARGIN * depth >= beta)
    return node->estimate;

  /* With no move to try first the search would be slow, and the node is likely unimportant. */
  if (depth >= 4 && entry.move.from == SK_NO_POINT)
    window.depth--;

  entry = search_moves (worker, node, &window, entry.move);
  remember (worker, node, entry);
  return entry.score;
}
