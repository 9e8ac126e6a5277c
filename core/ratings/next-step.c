#include "core/ratings/next-step.h"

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

gboolean
sk_progress_is_mismatched (const SkProgress *self)
{
  return self->last_gap >= MISMATCH;
}

/* Losing to a far stronger opponent teaches little, so a better match is suggested first. */
SkNextStep
sk_progress_next_step (const SkProgress *self, const char *const *lessons_done)
{
  SkReviewSummary recent;
  int games = sk_progress_recent (self, &recent);
  int count;
  SkReasonKind error = sk_review_summary_take_commonest (&recent, &count);

  if (sk_progress_is_mismatched (self) || count == 0 || count < HABIT_PER_GAME * games)
    return (SkNextStep){ SK_NEXT_MATCH };
  if (sk_rating_value (self->rating) < sk_level_rating (&SK_RULES_DEFAULT, LEVEL_PAST_LESSONS))
    for (const char *const *lesson = lessons_for[error]; *lesson != NULL; lesson++)
      if (!g_strv_contains (lessons_done, *lesson))
        return (SkNextStep){ SK_NEXT_LESSON, error, *lesson };
  return (SkNextStep){ SK_NEXT_PUZZLES, error };
}
