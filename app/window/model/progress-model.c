#include "app/window/model/progress-model.h"

#include "app/window/model/own-puzzles-file.h"
#include "core/base/job.h"
#include "core/coach/review-storage.h"

struct _SkProgressModel {
  GObject parent_instance;
  SkLobby *lobby;
  SkProgress *progress;
  SkJob *query;
  gboolean outdated; /* The archive has changed since the query began */
  GHashTable *tried; /* Ids of games, so that one whose summary cannot be stored is tried once */
  SkJob *review_job;
};

typedef struct {
  SkGameState *state;
  SkReview *review;
} Work;

G_DEFINE_FINAL_TYPE (SkProgressModel, sk_progress_model, G_TYPE_OBJECT)

static void refresh (SkProgressModel *self);

static void
review_game (gpointer data, SkJob *job)
{
  Work *work = data;

  work->review = sk_review_from_text (work->state->review, work->state->game);
  if (work->review == NULL)
    work->review = sk_review_game (work->state->game, 1, NULL, NULL, sk_job_cancellable (job));
}

static void
work_free (gpointer data)
{
  g_autofree Work *work = data;

  sk_game_state_free (work->state);
  sk_review_free (work->review);
}

/* Only the summary is stored. A stored review would appear as comments in the records of games that
 * the player never asked to review. */
static void
store_summary (gpointer owner, gpointer data)
{
  SkProgressModel *self = owner;
  const Work *work = data;
  const SkGameState *state = work->state;
  SkSide side = state->seats[SK_WHITE].kind == SK_SEAT_PERSON ? SK_WHITE : SK_BLACK;
  SkReviewSummary summary = sk_review_summary_of (work->review, side);
  g_autofree char *text = sk_review_summary_to_text (&summary);

  sk_own_puzzles_collect (work->review, state->game, side, NULL);
  sk_archive_set_review_summary (sk_lobby_archive (self->lobby), state->id.text, text, NULL);
  refresh (self);
}

static void
review_next (SkProgressModel *self)
{
  static const SkJobFuncs funcs = { review_game, store_summary, work_free };
  static SkJobQueue queue = { .threads = 1, .low_priority = TRUE };
  Work work = { NULL };

  if (self->review_job != NULL || sk_lobby_fault (self->lobby) != NULL)
    return;
  for (GList *link = self->progress->unreviewed.head; link && !work.state; link = link->next) {
    const SkUnreviewedGame *game = link->data;

    if (g_hash_table_add (self->tried, g_strdup (game->id)))
      work.state = sk_archive_load (sk_lobby_archive (self->lobby), game->id, NULL);
  }
  if (work.state != NULL)
    sk_job_enqueue (&queue, NULL, &self->review_job, &funcs, g_memdup2 (&work, sizeof work), self);
}

static void
on_progress (gpointer data, SkProgress *progress, const GError *error)
{
  SkProgressModel *self = data;

  if (self->outdated)
    refresh (self);
  if (progress != NULL) {
    sk_progress_free (self->progress);
    self->progress = progress;
    review_next (self);
  }
  g_signal_emit_by_name (self, "changed");
}

/* Only one query runs at a time, however fast bots finish their games. */
static void
refresh (SkProgressModel *self)
{
  self->outdated = self->query != NULL;
  if (self->query == NULL)
    sk_history_progress (sk_lobby_history (self->lobby), &self->query, on_progress, self);
}

SkProgressModel *
sk_progress_model_new (SkLobby *lobby)
{
  SkProgressModel *self = g_object_new (SK_TYPE_PROGRESS_MODEL, NULL);

  self->lobby = g_object_ref (lobby);
  g_signal_connect_object (lobby, "history-changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  return self;
}

const SkProgress *
sk_progress_model_progress (SkProgressModel *self)
{
  return self->progress;
}

gboolean
sk_progress_model_is_reviewing (SkProgressModel *self)
{
  return self->review_job != NULL;
}

static void
sk_progress_model_finalize (GObject *object)
{
  SkProgressModel *self = SK_PROGRESS_MODEL (object);

  sk_job_cancel (&self->query);
  sk_job_cancel (&self->review_job);
  sk_progress_free (self->progress);
  g_hash_table_unref (self->tried);
  g_object_unref (self->lobby);
  G_OBJECT_CLASS (sk_progress_model_parent_class)->finalize (object);
}

static void
sk_progress_model_class_init (SkProgressModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_progress_model_finalize;
  g_signal_new ("changed", SK_TYPE_PROGRESS_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
sk_progress_model_init (SkProgressModel *self)
{
  self->progress = sk_progress_new ();
  self->tried = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}
