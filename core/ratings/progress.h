/* How the person at the window is getting on, worked out from their games in the order in which
 * they ended, and what they might do next. */
#pragma once

#include "core/ratings/player-rating.h"
#include "core/ratings/review-summary.h"

#define SK_RECENT_REPORTS 10 /* Errors older than these games' may have been outgrown */
#define SK_REPORTED_GAMES 50 /* How far back games are worth a review that nobody asked for */

typedef struct {
  const char *id;
  int plies;
  int opponent;           /* The computer's rating in a rated game against it; else 0 */
  gboolean against_level; /* And not against "Your match" */
  double score;
  const char *report; /* Its text, if it has one */
} SkOwnGame;

typedef struct {
  char id[16];
  int number; /* Among the games of a length to review */
} SkUnreported;

typedef struct {
  SkPlayerRating estimate;
  GArray *ratings;     /* int, one after each rated game against the computer */
  GArray *reports;     /* SkReviewSummary */
  GQueue unreported;   /* SkUnreported: recent games that lack a report, the latest first */
  gboolean mismatched; /* The last game went as it had to, against a level far from the rating */
  int reviewable;      /* Games of a length to review */
} SkProgress;

SkProgress *sk_progress_new (void);
void sk_progress_free (SkProgress *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkProgress, sk_progress_free)

void sk_progress_add (SkProgress *self, const SkOwnGame *game);

/* The recent reports in one: their mean accuracy and all their errors. Returns how many. */
int sk_progress_recent (const SkProgress *self, SkReviewSummary *sum);

typedef enum {
  SK_NEXT_MATCH,
  SK_NEXT_LESSON,
  SK_NEXT_PUZZLES,
} SkNextKind;

typedef struct {
  SkNextKind kind;
  SkReasonKind error; /* What the lesson or the puzzles are to cure */
  const char *lesson; /* Its id in the rulebook */
} SkNextStep;

SkNextStep sk_progress_next_step (const SkProgress *self, const char *const *lessons_done);
