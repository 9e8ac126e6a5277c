/* Makes the review of a studied game, and leads through its errors. */
#include "app/window/model/own-puzzles-file.h"
#include "app/window/model/study-state.h"
#include "app/window/text/wording.h"
#include "core/coach/review-storage.h"

typedef struct {
  SkGame *game;
  SkReview *review;
} Work;

static void
take_review (SkStudy *self, SkReview *review)
{
  sk_review_free (self->review);
  self->review = review;
  self->scores = g_renew (int, self->scores, review ? review->n_moves + 1 : 0);
  for (int ply = 0; review != NULL && ply <= review->n_moves; ply++)
    self->scores[ply] = sk_review_white_score (review, ply);
}

static void
report_progress (int done, int total, gpointer job)
{
  sk_job_report (job, &(double){ (double) done / total }, sizeof (double));
}

static void
review_game (gpointer data, SkJob *job)
{
  Work *work = data;

  work->review = sk_review_game (work->game, 0, report_progress, job, sk_job_cancellable (job));
}

static void
show_progress (gpointer self, gconstpointer fraction)
{
  g_object_set (self, "progress", *(const double *) fraction, NULL);
}

static void
store_review (gpointer owner, gpointer data)
{
  SkStudy *self = owner;
  Work *work = data;
  SkSide person = sk_lone_person (self->table);
  g_autofree char *text = sk_review_to_text (work->review, work->game);
  g_autoptr (GError) error = NULL;

  take_review (self, g_steal_pointer (&work->review));
  if (sk_table_set_review (self->table, text, &error) && person != SK_NOBODY)
    sk_own_puzzles_collect (self->review, work->game, person, &error);
  if (error != NULL)
    g_signal_emit_by_name (self, "save-failed", error);
  g_signal_emit_by_name (self, "reviewed");
}

static void
work_free (gpointer data)
{
  g_autofree Work *work = data;

  sk_game_free (work->game);
  sk_review_free (work->review);
}

void
sk_study_start_review (SkStudy *self)
{
  static const SkJobFuncs funcs = { review_game, store_review, work_free,
                                    .progress = show_progress };
  const SkGame *game = sk_study_record (self)->game;

  sk_job_cancel (&self->job);
  take_review (self, sk_review_from_text (sk_table_review (self->table), game));
  if (self->review == NULL && sk_game_ply (game) > 0)
    sk_job_start (&self->job, &funcs, g_memdup2 (&(Work){ sk_game_copy (game) }, sizeof (Work)),
                  self);
}

int
sk_study_index (SkStudy *self)
{
  const SkNode *fork = sk_record_node (sk_study_record (self), sk_study_fork (self));

  return fork == sk_study_node (self) && self->card < SK_CARD_MISS ? fork->ply - 1 : fork->ply;
}

gboolean
sk_study_is_faulted (SkStudy *self, int index)
{
  return index >= 0 && index < self->review->n_moves &&
         (self->review->moves[index].grade != SK_GRADE_GOOD || index == self->review->turning_move);
}

int
sk_study_moments (SkStudy *self, int indexes[2 * SK_MAX_KEY_MOMENTS])
{
  SkSide reader = sk_lone_person (self->table);
  int count = 0;

  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
    const SkSideReview *own = &self->review->sides[side];

    for (int i = 0; reader != sk_side_other (side) && i < own->n_key_moments; i++) {
      int place = count++;

      for (; place > 0 && indexes[place - 1] > own->key_moments[i]; place--)
        indexes[place] = indexes[place - 1];
      indexes[place] = own->key_moments[i];
    }
  }
  return count;
}

/* With SK_NOBODY, the error may be either side's. */
static int
find_error_of (SkStudy *self, SkSide side, int from, int direction)
{
  const SkGame *game = sk_study_record (self)->game;

  for (int index = from + direction; index >= 0 && index < self->review->n_moves;
       index += direction)
    if (self->review->moves[index].grade != SK_GRADE_GOOD &&
        (side == SK_NOBODY || sk_game_position_at (game, index)->turn == side))
      return index;
  return -1;
}

/* The story comes before every move, whichever position it is shown on. */
static int
index_reached (SkStudy *self)
{
  return self->card == SK_CARD_STORY ? -1 : sk_study_index (self);
}

int
sk_study_find_error (SkStudy *self, int direction)
{
  SkSide side = sk_lone_person (self->table);

  return find_error_of (self, find_error_of (self, side, -1, 1) >= 0 ? side : SK_NOBODY,
                        index_reached (self), direction);
}

void
sk_study_show_fault (SkStudy *self, int index)
{
  const SkRecord *record = sk_study_record (self);
  const SkReason *reason = &self->review->moves[index].reason;

  if (reason->kind != SK_REASON_NONE &&
      sk_reason_sketch (reason, sk_game_position_at (record->game, index)).plies == 0)
    sk_study_show (self, sk_record_node_at (record, index), SK_CARD_MISS);
  else
    sk_study_go_to (self, sk_record_node_at (record, index + 1));
}

void
sk_study_next_card (SkStudy *self)
{
  int moments[2 * SK_MAX_KEY_MOMENTS];
  int count = sk_study_moments (self, moments), next = 0;

  while (next < count && moments[next] <= index_reached (self))
    next++;
  if (next < count)
    sk_study_show_fault (self, moments[next]);
  else
    sk_study_show (self, sk_record_node_at (sk_study_record (self), self->review->n_moves),
                   SK_CARD_LAST);
}
