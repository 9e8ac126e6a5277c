#include "core/engine/search-thread.h"

#define MIB (1024 * 1024)

/* Left on the clock for the move to reach it. */
#define CLOCK_RESERVE_MS 30

/* Longer than any game, and safe to count in microseconds. */
#define FOR_EVER_MS (G_GINT64_CONSTANT (1) << 40)

struct SkEngine {
  SkHash hash;
  gboolean used;
  SkRules rules; /* Of the last search, as is the style */
  SkStyle style;
  int n_workers;
  SkWorker *workers[SK_MAX_THREADS];
};

SkEngine *
sk_engine_new (gsize hash_bytes, int threads)
{
  g_autoptr (SkEngine) engine = g_new0 (SkEngine, 1);

  if (!sk_hash_init (&engine->hash, hash_bytes))
    return NULL;
  engine->n_workers = CLAMP (threads, 1, SK_MAX_THREADS);
  for (int i = 0; i < engine->n_workers; i++) {
    engine->workers[i] = g_aligned_alloc (1, sizeof (SkWorker), 64);
    engine->workers[i]->index = i;
    memset (&engine->workers[i]->history, 0, sizeof (SkCutoffs));
  }
  return g_steal_pointer (&engine);
}

void
sk_engine_free (SkEngine *engine)
{
  if (engine == NULL)
    return;
  for (int i = 0; i < engine->n_workers; i++)
    g_aligned_free (engine->workers[i]);
  sk_hash_clear (&engine->hash);
  g_free (engine);
}

void
sk_engine_forget (SkEngine *engine)
{
  if (!engine->used)
    return;
  engine->used = FALSE;
  sk_hash_empty (&engine->hash);
  for (int i = 0; i < engine->n_workers; i++)
    memset (&engine->workers[i]->history, 0, sizeof (SkCutoffs));
}

static void
forget_if_stale (SkEngine *engine, const SkAssignment *job)
{
  const SkStyle *style = &job->search.style;

  /* Scores that rest on overlooked captures, or on hunger, hold for one search only. */
  if (!sk_rules_equal (&engine->rules, &job->rules) ||
      engine->style.evaluation != style->evaluation || engine->style.network != style->network ||
      engine->style.hunger > 0 || style->hunger > 0 || engine->style.oversight > 0 ||
      engine->style.horizon > 0)
    sk_engine_forget (engine);
  engine->used = TRUE;
  engine->rules = job->rules;
  engine->style = *style;
  engine->hash.age++;
}

static gint64
time_allowed_ms (const SkSearch *search)
{
  gint64 allowed = search->time_ms > 0 ? MIN (search->time_ms, FOR_EVER_MS) : FOR_EVER_MS;

  if (search->clock) {
    gint64 left = CLAMP (search->clock->left_ms, 0, FOR_EVER_MS);
    gint64 increment = CLAMP (search->clock->increment_ms, 0, FOR_EVER_MS);
    gint64 usable = left - MIN (CLOCK_RESERVE_MS, left / 2);

    allowed = MIN (allowed, MIN (usable / 12 + 2 * increment, usable / 2));
  }
  return allowed;
}

static void
describe_job (SkAssignment *job, const SkGame *game)
{
  job->rules = *sk_game_rules (game);
  if (job->search.style.hunger > 0)
    job->rules.count_after = 0;
  job->root = *sk_game_position (game);
  job->root_ply = sk_game_ply (game);
  job->n_past = MIN (job->root_ply, SK_PAST_KEYS);
  for (int i = 0; i < job->n_past; i++)
    job->past[i] = sk_position_key (sk_game_position_at (game, job->root_ply - 1 - i));
  if (job->search.style.evaluation == SK_EVALUATION_LEARNED)
    job->network =
        job->search.style.network ? job->search.style.network : sk_network_get (&job->rules);
  job->started = g_get_monotonic_time ();
  job->deadline = job->started + 1000 * time_allowed_ms (&job->search);
}

static gpointer
help (gpointer worker)
{
  sk_worker_deepen (worker, NULL, NULL);
  return NULL;
}

SkAnalysis
sk_engine_search (SkEngine *engine, const SkGame *game, const SkSearch *search,
                  SkAnalysisFunc progress, gpointer data, GCancellable *cancellable)
{
  SkAssignment job = { .search = *search, .hash = &engine->hash, .cancellable = cancellable };
  GThread *helpers[SK_MAX_THREADS] = { NULL };
  SkAnalysis *best = &engine->workers[0]->analysis;

  if (sk_game_is_over (game))
    return (SkAnalysis){ 0 };

  describe_job (&job, game);
  forget_if_stale (engine, &job);
  for (int i = 0; i < engine->n_workers; i++)
    sk_worker_start (engine->workers[i], &job);
  /* A helper that the system refuses is simply done without. */
  for (int i = 1; i < engine->n_workers; i++)
    helpers[i] = g_thread_try_new ("search", help, engine->workers[i], NULL);

  sk_worker_deepen (engine->workers[0], progress, data);

  job.finished = TRUE;
  for (int i = 1; i < engine->n_workers; i++) {
    SkAnalysis *other = &engine->workers[i]->analysis;

    if (helpers[i] == NULL)
      continue;
    g_thread_join (helpers[i]);
    if (other->n_lines == 1 && other->lines[0].depth > best->lines[0].depth)
      best = other;
  }
  best->nodes = job.nodes;
  best->time_ms = (g_get_monotonic_time () - job.started) / 1000;
  return *best;
}

/* About an entry for each position that will be stored. */
static gsize
hash_bytes_for (const SkSearch *search)
{
  guint64 bytes = SK_DEFAULT_HASH_MIB * MIB;

  if (search->nodes > 0)
    bytes = MIN (bytes / 4, search->nodes) * 4;
  if (search->depth > 0 && search->depth < 10)
    bytes = MIN (bytes, 1024U << search->depth);
  return MIN (bytes, (guint64) MIN (time_allowed_ms (search) + 1, MIB) * 32768);
}

SkAnalysis
sk_analyse (const SkGame *game, const SkSearch *search, SkAnalysisFunc progress, gpointer data,
            GCancellable *cancellable)
{
  g_autoptr (SkEngine) engine = sk_engine_new (hash_bytes_for (search), 1);

  if (engine == NULL)
    engine = sk_engine_new (0, 1);
  return sk_engine_search (engine, game, search, progress, data, cancellable);
}

int
sk_final_score (SkResult result, SkSide side)
{
  if (result.winner == SK_NOBODY)
    return 0;
  return result.winner == side ? SK_SCORE_WIN : -SK_SCORE_WIN;
}
