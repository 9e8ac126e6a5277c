/* Sets up a search, and runs it on the engine's threads. */
#include "core/engine/search-thread.h"

#define MIB (1024 * 1024)

struct SkEngine {
  SkTranspositionTable tt;
  gboolean used;
  SkRules rules; /* These two are the last search's */
  SkStyle style;
  int n_threads;
  SkSearchThread *threads[SK_MAX_THREADS];
};

SkEngine *
sk_engine_new (gsize hash_bytes, int threads)
{
  g_autoptr (SkEngine) engine = g_new0 (SkEngine, 1);

  if (!sk_tt_init (&engine->tt, hash_bytes))
    return NULL;
  engine->n_threads = CLAMP (threads, 1, SK_MAX_THREADS);
  for (int i = 0; i < engine->n_threads; i++) {
    engine->threads[i] = g_aligned_alloc (1, sizeof (SkSearchThread), 64);
    engine->threads[i]->index = i;
    memset (&engine->threads[i]->history, 0, sizeof (SkMoveHistory));
  }
  return g_steal_pointer (&engine);
}

void
sk_engine_free (SkEngine *engine)
{
  if (engine == NULL)
    return;
  for (int i = 0; i < engine->n_threads; i++)
    g_aligned_free (engine->threads[i]);
  g_free (engine->tt.memory);
  g_free (engine);
}

void
sk_engine_reset (SkEngine *engine)
{
  if (!engine->used)
    return;
  engine->used = FALSE;
  sk_tt_clear (&engine->tt);
  for (int i = 0; i < engine->n_threads; i++)
    memset (&engine->threads[i]->history, 0, sizeof (SkMoveHistory));
}

static void
reset_if_stale (SkEngine *engine, const SkSharedSearch *shared)
{
  const SkStyle *style = &shared->search.style;

  /* Scores that depend on overlooked captures or on an exchange bonus hold for one search only. */
  if (!sk_rules_equal (&engine->rules, &shared->rules) ||
      engine->style.evaluation != style->evaluation || engine->style.network != style->network ||
      engine->style.exchange_bonus > 0 || style->exchange_bonus > 0 ||
      engine->style.oversight > 0 || engine->style.horizon > 0)
    sk_engine_reset (engine);
  engine->used = TRUE;
  engine->rules = shared->rules;
  engine->style = *style;
  engine->tt.age++;
}

static void
init_shared (SkSharedSearch *shared, const SkGame *game)
{
  shared->rules = *sk_game_rules (game);
  if (shared->search.style.exchange_bonus > 0)
    shared->rules.count_after = 0;
  shared->root = *sk_game_position (game);
  shared->root_ply = sk_game_ply (game);
  shared->n_past = MIN (shared->root_ply, SK_PAST_KEYS);
  for (int i = 0; i < shared->n_past; i++)
    shared->past[i] = sk_position_key (sk_game_position_at (game, shared->root_ply - 1 - i));
  if (shared->search.style.evaluation == SK_EVALUATION_LEARNED)
    shared->network = shared->search.style.network ? shared->search.style.network
                                                   : sk_network_get (&shared->rules);
  shared->started = g_get_monotonic_time ();
  shared->deadline = shared->started + 1000 * sk_time_allowed_ms (&shared->search);
}

static gpointer
run_helper (gpointer thread)
{
  sk_iterative_deepening (thread, NULL, NULL);
  return NULL;
}

SkAnalysis
sk_engine_search (SkEngine *engine, const SkGame *game, const SkSearch *search,
                  SkAnalysisFunc progress, gpointer data, GCancellable *cancellable)
{
  SkSharedSearch shared = { .search = *search, .tt = &engine->tt, .cancellable = cancellable };
  GThread *helpers[SK_MAX_THREADS] = { NULL };
  SkAnalysis *best = &engine->threads[0]->analysis;

  if (sk_game_is_over (game))
    return (SkAnalysis){ 0 };

  init_shared (&shared, game);
  reset_if_stale (engine, &shared);
  for (int i = 0; i < engine->n_threads; i++)
    sk_thread_prepare (engine->threads[i], &shared);
  /* If the system refuses a thread, the search runs without it. */
  for (int i = 1; i < engine->n_threads; i++)
    helpers[i] = g_thread_try_new ("search", run_helper, engine->threads[i], NULL);

  sk_iterative_deepening (engine->threads[0], progress, data);

  shared.finished = TRUE;
  for (int i = 1; i < engine->n_threads; i++) {
    SkAnalysis *other = &engine->threads[i]->analysis;

    if (helpers[i] == NULL)
      continue;
    g_thread_join (helpers[i]);
    if (other->n_lines == 1 && other->lines[0].depth > best->lines[0].depth)
      best = other;
  }
  best->nodes = shared.nodes;
  best->time_ms = (g_get_monotonic_time () - shared.started) / 1000;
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
  return MIN (bytes, (guint64) MIN (sk_time_allowed_ms (search) + 1, MIB) * 32768);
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
