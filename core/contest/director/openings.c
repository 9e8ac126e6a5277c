/* The contest's openings, found one after another on a thread. */
#include "core/contest/director/director-private.h"
#include "core/engine/openings.h"

typedef struct {
  SkRules rules;
  guint32 seed, number;
} Wanted;

static void
search (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Wanted *wanted = data;

  g_task_return_pointer (task, sk_opening_new (&wanted->rules, wanted->seed, wanted->number),
                         (GDestroyNotify) sk_game_free);
}

static void
on_found (GObject *source, GAsyncResult *result, gpointer director)
{
  SkGame *opening = g_task_propagate_pointer (G_TASK (result), NULL);
  SkDirector *self = director;

  if (opening == NULL) /* Cancelled, and the director is gone */
    return;
  g_clear_object (&self->opening_search);
  g_ptr_array_add (self->openings, opening);
  sk_director_wake (self);
}

static void
search_for_next (SkDirector *self)
{
  const SkContestTerms *terms = &self->contest->terms;
  Wanted wanted = { terms->rules, terms->seed, self->openings->len };
  g_autoptr (GTask) task = NULL;

  self->opening_search = g_cancellable_new ();
  task = g_task_new (NULL, self->opening_search, on_found, self);
  g_task_set_task_data (task, g_memdup2 (&wanted, sizeof wanted), g_free);
  g_task_run_in_thread (task, search);
}

int
sk_director_ready_openings (SkDirector *self)
{
  const SkContest *contest = self->contest;

  if (!contest->terms.varied_openings || contest->stage != SK_CONTEST_PLAYING)
    return G_MAXINT;
  while (self->pairings_surveyed < contest->pairings->len) {
    const SkPairing *pairing = contest->pairings->pdata[self->pairings_surveyed++];

    self->openings_wanted = MAX (self->openings_wanted, pairing->opening + 1);
  }
  if (self->opening_search == NULL && (int) self->openings->len < self->openings_wanted)
    search_for_next (self);
  return (int) self->openings->len;
}
