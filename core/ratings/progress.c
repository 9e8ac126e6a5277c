#include "core/ratings/progress.h"

/* A shorter game shows nothing of how somebody plays, and a longer takes minutes to review. */
#define FEWEST_PLIES 10
#define MOST_PLIES 1000

/* At this difference in rating the better side scores 85%. */
#define MISMATCH 300

/* A kind of error is a habit when it is made this often. */
#define HABIT_PER_GAME 1

/* A player as strong as this level already knows what the lessons teach. */
#define LEVEL_PAST_LESSONS 4

/* The lessons that address each kind of error, the simplest first. */
static const char *const lessons_for[SK_N_REASONS][4] = {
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

  self->rating = sk_player_rating_new ();
  self->ratings = g_array_new (FALSE, FALSE, sizeof (int));
  self->summaries = g_array_new (FALSE, FALSE, sizeof (SkReviewSummary));
  return self;
}

void
sk_progress_free (SkProgress *self)
{
  if (self == NULL)
    return;
  g_array_unref (self->ratings);
  g_array_unref (self->summaries);
  g_queue_clear_full (&self->unreviewed, g_free);
  g_free (self);
}

static void
add_result (SkProgress *self, const SkOwnGame *game)
{
  int rating, gap;

  sk_player_rating_add (&self->rating, game->opponent, game->score);
  rating = sk_player_rating_value (&self->rating);
  g_array_append_val (self->ratings, rating);
  sk_tally_add (&self->levels[game->level], game->score);
  gap = game->opponent - MAX (rating, SK_MIN_RATING);
  self->mismatched = game->level != 0 && (game->score > 0.5 ? -gap : gap) >= MISMATCH;
}

static void
add_summary (SkProgress *self, const SkOwnGame *game)
{
  SkUnreviewedGame wanted = { .number = ++self->reviewable };
  const SkUnreviewedGame *oldest = g_queue_peek_tail (&self->unreviewed);
  SkReviewSummary summary;

  if (oldest != NULL && self->reviewable - oldest->number >= SK_AUTO_REVIEWED_GAMES)
    g_free (g_queue_pop_tail (&self->unreviewed));
  if (sk_review_summary_parse (game->summary, &summary)) {
    g_array_append_val (self->summaries, summary);
  } else {
    g_strlcpy (wanted.id, game->id, sizeof wanted.id);
    g_queue_push_head (&self->unreviewed, g_memdup2 (&wanted, sizeof wanted));
  }
}

void
sk_progress_add (SkProgress *self, const SkOwnGame *game)
{
  self->mismatched = FALSE;
  if (game->opponent != 0)
    add_result (self, game);
  if (game->plies >= FEWEST_PLIES && game->plies <= MOST_PLIES)
    add_summary (self, game);
}

int
sk_progress_recent (const SkProgress *self, SkReviewSummary *sum)
{
  int games = MIN ((int) self->summaries->len, SK_RECENT_SUMMARIES);

  *sum = (SkReviewSummary){ 0 };
  for (guint i = self->summaries->len - games; i < self->summaries->len; i++) {
    const SkReviewSummary *summary = &g_array_index (self->summaries, SkReviewSummary, i);

    sum->accuracy += summary->accuracy;
    for (SkReasonKind kind = 0; kind < SK_N_REASONS; kind++)
      sum->errors[kind] += summary->errors[kind];
  }
  if (games > 0)
    sum->accuracy = (sum->accuracy + games / 2) / games;
  return games;
}

/* Losing to a far stronger opponent teaches little, so a better match is suggested first. */
SkNextStep
sk_progress_next_step (const SkProgress *self, const char *const *lessons_done)
{
  SkReviewSummary recent;
  int games = sk_progress_recent (self, &recent);
  int count;
  SkReasonKind error = sk_review_summary_take_commonest (&recent, &count);

  if (self->mismatched || count == 0 || count < HABIT_PER_GAME * games)
    return (SkNextStep){ SK_NEXT_MATCH };
  if (sk_player_rating_value (&self->rating) <
      sk_level_rating (&SK_RULES_DEFAULT, LEVEL_PAST_LESSONS))
    for (const char *const *lesson = lessons_for[error]; *lesson != NULL; lesson++)
      if (!g_strv_contains (lessons_done, *lesson))
        return (SkNextStep){ SK_NEXT_LESSON, error, *lesson };
  return (SkNextStep){ SK_NEXT_PUZZLES, error };
}
