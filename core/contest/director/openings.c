#include "core/contest/director/openings.h"

#include "core/engine/varied-openings.h"

typedef struct {
  SkRules rules;
  guint32 seed, number;
  SkOpeningFunc callback;
  SkGame *opening;
} Search;

static void
search_run (gpointer data, SkJob *job)
{
  Search *search = data;

  search->opening = sk_opening_new (&search->rules, search->seed, search->number);
}

static void
search_done (gpointer owner, gpointer data)
{
  Search *search = data;

  search->callback (owner, g_steal_pointer (&search->opening));
}

static void
search_free (gpointer search)
{
  sk_game_free (((Search *) search)->opening);
  g_free (search);
}

void
sk_opening_start_search (SkJob **slot, const SkRules *rules, guint32 seed, guint32 number,
                         SkOpeningFunc callback, gpointer owner)
{
  static const SkJobFuncs funcs = { search_run, search_done, search_free };
  static SkJobQueue queue = { SK_THREAD_PER_PROCESSOR, .low_priority = TRUE };
  Search search = { *rules, seed, number, callback };

  sk_job_enqueue (&queue, NULL, slot, &funcs, g_memdup2 (&search, sizeof search), owner);
}

static void
on_found (gpointer owner, SkGame *opening)
{
  SkContestOpenings *self = owner;

  self->games[self->n_found++] = opening;
  self->found (self->owner);
}

int
sk_contest_openings_update (SkContestOpenings *self, const SkContest *contest)
{
  if (!contest->terms.varied_openings || contest->stage != SK_CONTEST_PLAYING)
    return G_MAXINT;
  while (self->pairings_seen < contest->pairings->len) {
    const SkPairing *pairing = contest->pairings->pdata[self->pairings_seen++];

    self->n_needed = MAX (self->n_needed, pairing->opening + 1);
  }
  if (self->job == NULL && self->n_found < self->n_needed)
    sk_opening_start_search (&self->job, &contest->terms.rules, contest->terms.seed, self->n_found,
                             on_found, self);
  return self->n_found;
}

void
sk_contest_openings_clear (SkContestOpenings *self)
{
  sk_job_cancel (&self->job);
  while (self->n_found > 0)
    sk_game_free (self->games[--self->n_found]);
}
