/* Iterative deepening at the root, with aspiration windows and multiple lines. */
#include "core/engine/move-picker.h"

#define ASPIRATION_DEPTH 4
#define ASPIRATION_WIDTH 16

typedef struct {
  SkSearchThread *thread;
  SkSearchNode *node;
  SkMoveList moves; /* The first moves of the analysis's lines come first, in order */
  gboolean forced;
  int stable_depths; /* For how many depths the best move has stayed the same */
} Root;

static void
drop_moves (SkMoveList *list, const SkMoveList *unwanted)
{
  int kept = 0;

  for (int i = 0; i < list->length; i++)
    if (!sk_move_list_has (unwanted, list->moves[i]))
      list->moves[kept++] = list->moves[i];
  list->length = kept;
}

static void
list_root_moves (Root *root)
{
  const SkSharedSearch *shared = root->thread->shared;
  SkAnalysis *analysis = &root->thread->analysis;

  if (sk_uses_network (root->thread)) {
    SkMovePicker picker;
    SkMove move;

    sk_picker_init (&picker, root->thread, root->node, SK_NO_MOVE);
    while (sk_picker_next (&picker, &move))
      root->moves.moves[root->moves.length++] = move;
  } else {
    sk_thread_list_captures (root->thread, root->node, &root->moves);
    sk_add_steps (&shared->root, shared->rules.steps, &root->moves);
  }
  if (shared->search.excluded)
    drop_moves (&root->moves, shared->search.excluded);
  if (root->moves.length == 0)
    sk_list_moves (&shared->root, shared->rules.steps, &root->moves);
  root->forced = root->moves.length == 1;

  /* This gives a legal result even if the search is stopped at once. */
  analysis->n_lines = CLAMP (shared->search.lines, 1, MIN (root->moves.length, SK_MAX_LINES));
  for (int i = 0; i < analysis->n_lines; i++)
    analysis->lines[i] = (SkLine){ root->node->static_eval, 0, 1, { root->moves.moves[i] } };
}

/* Moves the root move at @index, which has just been searched, to @rank. */
static void
promote (Root *root, int index, int rank, int score, int beta, int depth)
{
  SkAnalysis *analysis = &root->thread->analysis;
  SkMove *moves = root->moves.moves;
  SkMove move = moves[index];
  SkLine *line = &analysis->lines[rank];

  /* A fail high comes with no line, so keep the previous one. */
  if (index == rank && root->node[1].pv_length == 0 && score >= beta) {
    line->score = score;
    return;
  }
  memmove (moves + rank + 1, moves + rank, (index - rank) * sizeof *moves);
  memmove (line + 1, line, (MIN (index, analysis->n_lines - 1) - rank) * sizeof *line);
  moves[rank] = move;
  sk_node_update_pv (root->node, move);
  *line = (SkLine){ score, depth, root->node->pv_length };
  memcpy (line->moves, root->node->pv, line->length * sizeof (SkMove));
}

/* Late move reduction at the root, for a @move that comes after @tried others. */
static int
reduction (const Root *root, SkMove move, int tried, int depth)
{
  if (sk_position_is_capture (&root->node->position, move))
    return 0;
  if (!sk_uses_network (root->thread))
    return tried > 2 && depth > 3 ? 1 + (depth > 6) : 0;
  return tried > 1 && depth > 1
             ? (int) MAX ((g_bit_storage (depth) * g_bit_storage (tried) + 1) / 5, 1)
             : 0;
}

/* Finds the best of the moves from @rank on. */
static int
search_moves (Root *root, int rank, int alpha, int beta, int depth)
{
  SkSearchThread *thread = root->thread;
  int best = -SK_INFINITY;

  for (int i = rank; i < root->moves.length && best < beta; i++) {
    SkMove move = root->moves.moves[i];
    SkSearchNode *next = sk_thread_play (thread, root->node, move);
    int reduced_by = reduction (root, move, i - rank, depth);
    int score = SK_INFINITY;

    if (reduced_by > 0)
      score = -sk_alpha_beta (thread, next, -alpha - 1, -alpha, depth - 1 - reduced_by);
    if (i > rank && score > alpha)
      score = -sk_alpha_beta (thread, next, -alpha - 1, -alpha, depth - 1);
    if (score > alpha)
      score = -sk_alpha_beta (thread, next, -beta, -alpha, depth - 1);
    if (thread->stopped)
      break;
    best = MAX (best, score);
    if (score > alpha) {
      alpha = score;
      promote (root, i, rank, score, beta, depth);
    }
  }
  return best;
}

/* Searches a window round the previous score, and widens it until the score is inside. */
static void
search_line (Root *root, int rank, int depth)
{
  int score = root->thread->analysis.lines[rank].score;
  int width =
      depth < ASPIRATION_DEPTH || sk_score_is_decided (score) ? 2 * SK_INFINITY : ASPIRATION_WIDTH;
  int alpha = MAX (score - width, -SK_INFINITY);
  int beta = MIN (score + width, SK_INFINITY);

  for (;; width *= 2) {
    score = search_moves (root, rank, alpha, beta, depth);
    if (root->thread->stopped || (score > alpha && score < beta))
      return;
    if (score <= alpha)
      alpha = MAX (score - width, -SK_INFINITY);
    else
      beta = MIN (score + width, SK_INFINITY);
  }
}

/* A later line can score better than an earlier one, since it benefits from that one's search. */
static void
sort_lines (Root *root)
{
  SkAnalysis *analysis = &root->thread->analysis;

  for (int sorted = 1; sorted < analysis->n_lines; sorted++) {
    SkLine line = analysis->lines[sorted];
    int i = sorted;

    for (; i > 0 && analysis->lines[i - 1].score < line.score; i--)
      analysis->lines[i] = analysis->lines[i - 1];
    analysis->lines[i] = line;
  }
  for (int i = 0; i < analysis->n_lines; i++)
    root->moves.moves[i] = analysis->lines[i].moves[0];
}

static gboolean
is_solved (const SkAnalysis *analysis, int depth)
{
  for (int i = 0; i < analysis->n_lines; i++) {
    int score = analysis->lines[i].score;

    /* The extra depth can reveal a quicker win that reductions have hidden. */
    if (!sk_score_is_decided (score) || depth < sk_score_plies_to_end (score) + 4)
      return FALSE;
  }
  return TRUE;
}

void
sk_iterative_deepening (SkSearchThread *thread, SkAnalysisFunc progress, gpointer data)
{
  SkSharedSearch *shared = thread->shared;
  SkAnalysis *analysis = &thread->analysis;
  Root root = { thread, thread->stack };
  int last_depth =
      shared->search.depth > 0 ? MIN (shared->search.depth, SK_MAX_DEPTH) : SK_MAX_DEPTH;

  list_root_moves (&root);
  /* Helper threads only fill the transposition table, so every second one runs a ply ahead. */
  for (int depth = 1 + thread->index % 2; depth <= last_depth && !thread->stopped; depth++) {
    SkMove previous_best = root.moves.moves[0];

    for (int rank = 0; rank < analysis->n_lines && !thread->stopped; rank++)
      search_line (&root, rank, depth);
    sort_lines (&root);
    if (thread->stopped)
      break;

    sk_thread_check_limits (thread);
    root.stable_depths =
        sk_move_equal (previous_best, root.moves.moves[0]) ? root.stable_depths + 1 : 0;
    analysis->nodes = shared->nodes;
    analysis->time_ms = (g_get_monotonic_time () - shared->started) / 1000;
    if (progress)
      progress (analysis, data);
    if (g_cancellable_is_cancelled (shared->cancellable) || is_solved (analysis, depth) ||
        (root.forced && shared->search.hurry_if_forced) ||
        (thread->index == 0 && sk_is_past_soft_limit (shared, root.stable_depths)))
      break;
  }
  sk_thread_check_limits (thread);
}
