#include "core/ratings/progress.h"

/* A shorter game says nothing of how somebody plays, and a longer would take minutes. */
#define FEWEST_PLIES 10
#define MOST_PLIES 1000

/* At such a distance the better side scores 85%. */
#define MISMATCH 300

/* An error is a habit when it comes this often. */
#define HABIT_A_GAME 1

/* Whoever is a match for this level knows what the lessons teach. */
#define LEVEL_PAST_LESSONS 4

/* The lessons that teach each kind of error away, the plainest first. */
static const char *const cures[SK_N_REASONS][4] = {
  [SK_REASON_HANGS_PIECE] = { "loop", "outer", "escape" },
  [SK_REASON_OPENS_ROUTE] = { "blocked" },
  [SK_REASON_IGNORES_THREAT] = { "escape" },
  [SK_REASON_BAD_EXCHANGE] = { "recapture" },
  [SK_REASON_ENDING] = { "count" },
  [SK_REASON_MISSED_CAPTURE] = { "loop", "loops", "own-start" },
};

SkProgress *
sk_progress_new (void)
{
  SkProgress *self = g_new0 (SkProgress, 1);

  self->estimate = sk_player_rating_new ();
  self->ratings = g_array_new (FALSE, FALSE, sizeof (int));
  self->reports = g_array_new (FALSE, FALSE, sizeof (SkReviewSummary));
  return self;
}

void
sk_progress_free (SkProgress *self)
{
  if (self == NULL)
    return;
  g_array_unref (self->ratings);
  g_array_unref (self->reports);
  g_queue_clear_full (&self->unreported, g_free);
  g_free (self);
}

static void
add_result (SkProgress *self, const SkOwnGame *game)
{
  int rating, gap;

  sk_player_rating_add (&self->estimate, game->opponent, game->score);
  rating = sk_player_rating_value (&self->estimate);
  g_array_append_val (self->ratings, rating);
  gap = game->opponent - MAX (rating, SK_MIN_RATING);
  self->mismatched = game->against_level && (game->score > 0.5 ? -gap : gap) >= MISMATCH;
}

static void
add_report (SkProgress *self, const SkOwnGame *game)
{
  SkUnreported wanted = { .number = ++self->reviewable };
  const SkUnreported *oldest = g_queue_peek_tail (&self->unreported);
  SkReviewSummary report;

  if (oldest != NULL && self->reviewable - oldest->number >= SK_REPORTED_GAMES)
    g_free (g_queue_pop_tail (&self->unreported));
  if (sk_review_summary_parse (game->report, &report)) {
    g_array_append_val (self->reports, report);
  } else {
    g_strlcpy (wanted.id, game->id, sizeof wanted.id);
    g_queue_push_head (&self->unreported, g_memdup2 (&wanted, sizeof wanted));
  }
}

void
sk_progress_add (SkProgress *self, const SkOwnGame *game)
{
  self->mismatched = FALSE;
  if (game->opponent != 0)
    add_result (self, game);
  if (game->plies >= FEWEST_PLIES && game->plies <= MOST_PLIES)
    add_report (self, game);
}

int
sk_progress_recent (const SkProgress *self, SkReviewSummary *sum)
{
  int games = MIN ((int) self->reports->len, SK_RECENT_REPORTS);

  *sum = (SkReviewSummary){ 0 };
  for (guint i = self->reports->len - games; i < self->reports->len; i++) {
    const SkReviewSummary *report = &g_array_index (self->reports, SkReviewSummary, i);

    sum->accuracy += report->accuracy;
    for (SkReasonKind kind = 0; kind < SK_N_REASONS; kind++)
      sum->errors[kind] += report->errors[kind];
  }
  if (games > 0)
    sum->accuracy = (sum->accuracy + games / 2) / games;
  return games;
}

/* Losing to a far stronger opponent teaches little, so that is mended first. */
SkNextStep
sk_progress_next_step (const SkProgress *self, const char *const *lessons_done)
{
  SkReviewSummary recent;
  int games = sk_progress_recent (self, &recent);
  int count;
  SkReasonKind error = sk_review_summary_take_commonest (&recent, &count);

  if (self->mismatched || count == 0 || count < HABIT_A_GAME * games)
    return (SkNextStep){ SK_NEXT_MATCH };
  if (sk_player_rating_value (&self->estimate) <
      sk_level_rating (&SK_RULES_DEFAULT, LEVEL_PAST_LESSONS))
    for (const char *const *lesson = cures[error]; *lesson != NULL; lesson++)
      if (!g_strv_contains (lessons_done, *lesson))
        return (SkNextStep){ SK_NEXT_LESSON, error, *lesson };
  return (SkNextStep){ SK_NEXT_PUZZLES, error };
}
