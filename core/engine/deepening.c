/* Iterative deepening at the root: the best few lines, and when to stop. */
#include "core/engine/move-picker.h"

#define ASPIRATION_DEPTH 4
#define ASPIRATION_WIDTH 16

typedef struct {
  SkWorker *worker;
  SkSearchNode *node;
  SkMoveList moves; /* Those of the analysis's lines come first, in the same order */
  gboolean forced;
  int steady_depths; /* For how long the best move has stayed the same */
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
list_likeliest_first (Root *root)
{
  SkPicker picker;
  SkMove move;

  sk_picker_init (&picker, root->worker, root->node, SK_NO_MOVE);
  while (sk_picker_next (&picker, &move))
    root->moves.moves[root->moves.length++] = move;
}

static void
list_root_moves (Root *root)
{
  const SkAssignment *job = root->worker->job;
  SkAnalysis *analysis = &root->worker->analysis;

  if (sk_is_guided (root->worker)) {
    list_likeliest_first (root);
  } else {
    sk_worker_list_captures (root->worker, root->node, &root->moves);
    sk_add_steps (&job->root, job->rules.steps, &root->moves);
  }
  if (job->search.shunned)
    drop_moves (&root->moves, job->search.shunned);
  if (root->moves.length == 0)
    sk_list_moves (&job->root, job->rules.steps, &root->moves);
  root->forced = root->moves.length == 1;

  /* Something legal to show, however soon the search is stopped. */
  analysis->n_lines = CLAMP (job->search.lines, 1, MIN (root->moves.length, SK_MAX_LINES));
  for (int i = 0; i < analysis->n_lines; i++)
    analysis->lines[i] = (SkLine){ root->node->estimate, 0, 1, { root->moves.moves[i] } };
}

/* Makes the move at @index, whose line has just been searched, the one of rank @rank. */
static void
promote (Root *root, int index, int rank, int score, int beta, int depth)
{
  SkAnalysis *analysis = &root->worker->analysis;
  SkMove *moves = root->moves.moves;
  SkMove move = moves[index];
  SkLine *line = &analysis->lines[rank];

  /* A score above the window comes with no line, and the last one is better than none. */
  if (index == rank && root->node[1].line_length == 0 && score >= beta) {
    line->score = score;
    return;
  }
  memmove (moves + rank + 1, moves + rank, (index - rank) * sizeof *moves);
  memmove (line + 1, line, (MIN (index, analysis->n_lines - 1) - rank) * sizeof *line);
  moves[rank] = move;
  sk_node_extend_line (root->node, move);
  *line = (SkLine){ score, depth, root->node->line_length };
  memcpy (line->moves, root->node->line, line->length * sizeof (SkMove));
}

/* How much less deeply to try @move at first, when @tried others have been. */
static int
reduction (const Root *root, SkMove move, int tried, int depth)
{
  if (sk_position_is_capture (&root->node->position, move))
    return 0;
  if (!sk_is_guided (root->worker))
    return tried > 2 && depth > 3 ? 1 + (depth > 6) : 0;
  return tried > 1 && depth > 1
             ? (int) MAX ((g_bit_storage (depth) * g_bit_storage (tried) + 1) / 5, 1)
             : 0;
}

/* Finds the best of the moves from @rank on. */
static int
search_moves (Root *root, int rank, int alpha, int beta, int depth)
{
  SkWorker *worker = root->worker;
  int best = -SK_INFINITY;

  for (int i = rank; i < root->moves.length && best < beta; i++) {
    SkMove move = root->moves.moves[i];
    SkSearchNode *next = sk_worker_play (worker, root->node, move);
    int less = reduction (root, move, i - rank, depth);
    int score = SK_INFINITY;

    if (less > 0)
      score = -sk_search_node (worker, next, -alpha - 1, -alpha, depth - 1 - less);
    if (i > rank && score > alpha)
      score = -sk_search_node (worker, next, -alpha - 1, -alpha, depth - 1);
    if (score > alpha)
      score = -sk_search_node (worker, next, -beta, -alpha, depth - 1);
    if (worker->stopped)
      break;
    best = MAX (best, score);
    if (score > alpha) {
      alpha = score;
      promote (root, i, rank, score, beta, depth);
    }
  }
  return best;
}

/* Expects the score to be near the last one, and widens the window until it is inside. */
static void
search_line (Root *root, int rank, int depth)
{
  int score = root->worker->analysis.lines[rank].score;
  int width =
      depth < ASPIRATION_DEPTH || sk_score_is_decided (score) ? 2 * SK_INFINITY : ASPIRATION_WIDTH;
  int alpha = MAX (score - width, -SK_INFINITY);
  int beta = MIN (score + width, SK_INFINITY);

  for (;; width *= 2) {
    score = search_moves (root, rank, alpha, beta, depth);
    if (root->worker->stopped || (score > alpha && score < beta))
      return;
    if (score <= alpha)
      alpha = MAX (score - width, -SK_INFINITY);
    else
      beta = MIN (score + width, SK_INFINITY);
  }
}

/* A later line can come out better than an earlier one, since it profits from that one's work. */
static void
sort_lines (Root *root)
{
  SkAnalysis *analysis = &root->worker->analysis;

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

    /* The extra depth lets a quicker win, hidden by reductions, come to light. */
    if (!sk_score_is_decided (score) || depth < sk_score_plies_to_end (score) + 4)
      return FALSE;
  }
  return TRUE;
}

/* On a clock the deadline is for emergencies. It usually stops well before, and sooner still when
 * it keeps choosing the same move. */
static gboolean
has_used_its_share (const Root *root)
{
  const SkAssignment *job = root->worker->job;
  int percent = MAX (45 - 5 * root->steady_depths, 18);

  return job->search.clock &&
         g_get_monotonic_time () - job->started > (job->deadline - job->started) * percent / 100;
}

void
sk_worker_deepen (SkWorker *worker, SkAnalysisFunc progress, gpointer data)
{
  SkAssignment *job = worker->job;
  SkAnalysis *analysis = &worker->analysis;
  Root root = { worker, worker->path };
  int last_depth = job->search.depth > 0 ? MIN (job->search.depth, SK_MAX_DEPTH) : SK_MAX_DEPTH;

  list_root_moves (&root);
  /* Helpers are of use only by filling the hash table, so every other one runs a ply ahead. */
  for (int depth = 1 + worker->index % 2; depth <= last_depth && !worker->stopped; depth++) {
    SkMove favourite = root.moves.moves[0];

    for (int rank = 0; rank < analysis->n_lines && !worker->stopped; rank++)
      search_line (&root, rank, depth);
    sort_lines (&root);
    if (worker->stopped)
      break;

    sk_worker_check (worker);
    root.steady_depths =
        sk_move_equal (favourite, root.moves.moves[0]) ? root.steady_depths + 1 : 0;
    analysis->nodes = job->nodes;
    analysis->time_ms = (g_get_monotonic_time () - job->started) / 1000;
    if (progress)
      progress (analysis, data);
    if (g_cancellable_is_cancelled (job->cancellable) || is_solved (analysis, depth) ||
        (root.forced && job->search.hurry_if_forced) ||
        (worker->index == 0 && has_used_its_share (&root)))
      break;
  }
  sk_worker_check (worker);
}
