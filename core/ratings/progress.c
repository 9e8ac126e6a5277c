#include "core/ratings/progress.h"

/* A shorter game shows nothing of how somebody plays, and a longer takes minutes to review. */
#define FEWEST_PLIES 10
#define MOST_PLIES 1000

SkProgress *
sk_progress_new (void)
{
  SkProgress *self = g_new0 (SkProgress, 1);

  self->rating = SK_RATING_NEW;
  self->ratings = g_array_new (FALSE, FALSE, sizeof (int));
  self->places = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->summaries = g_array_new (FALSE, FALSE, sizeof (SkReviewSummary));
  return self;
}

void
sk_progress_free (SkProgress *self)
{
  if (self == NULL)
    return;
  g_array_unref (self->ratings);
  g_hash_table_unref (self->places);
  g_array_unref (self->summaries);
  g_queue_clear_full (&self->unreviewed, g_free);
  g_free (self);
}

static void
add_result (SkProgress *self, const SkOwnGame *game)
{
  int rating, gap;

  self->rating = sk_rating_update (sk_rating_drift (self->rating), sk_rating_fixed (game->opponent),
                                   game->score);
  rating = sk_rating_value (self->rating);
  g_hash_table_insert (self->places, g_strdup (game->id), GUINT_TO_POINTER (self->ratings->len));
  g_array_append_val (self->ratings, rating);
  sk_tally_add (&self->levels[game->level], game->score);
  gap = game->opponent - MAX (rating, SK_MIN_RATING);
  if (game->level != 0)
    self->last_gap = game->score > 0.5 ? -gap : gap;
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
  self->last_gap = 0;
  if (game->opponent != 0)
    add_result (self, game);
  if (game->plies >= FEWEST_PLIES && game->plies <= MOST_PLIES)
    add_summary (self, game);
}

gboolean
sk_progress_rating_change (const SkProgress *self, const char *id, int *before, int *after)
{
  gpointer place;
  guint index;

  if (!g_hash_table_lookup_extended (self->places, id, NULL, &place))
    return FALSE;
  index = GPOINTER_TO_UINT (place);
  *before =
      index > 0 ? g_array_index (self->ratings, int, index - 1) : sk_rating_value (SK_RATING_NEW);
  *after = g_array_index (self->ratings, int, index);
  return TRUE;
}

int
sk_match_rating (const SkRules *rules, SkRating player)
{
  return CLAMP (sk_rating_value (player), SK_MIN_RATING, sk_level_rating (rules, SK_MAX_LEVEL));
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
