/* The progress of the person at the window, calculated from their games in the order in which they
 * ended. */
#pragma once

#include "core/ratings/rating.h"
#include "core/ratings/review-summary.h"
#include "core/ratings/standings.h"

#define SK_RECENT_SUMMARIES 10    /* Errors in older games than these may have been outgrown */
#define SK_AUTO_REVIEWED_GAMES 50 /* The latest games, which are reviewed in the background */

typedef struct {
  const char *id;
  int plies;
  int opponent; /* The computer's rating in a rated game against it; else 0 */
  int level;    /* Its level in such a game; 0 for "Your match" */
  double score;
  const char *summary; /* The text of its SkReviewSummary, or NULL */
} SkOwnGame;

typedef struct {
  char id[16];
  int number; /* Among the reviewable games */
} SkUnreviewedGame;

typedef struct {
  SkRating rating;
  GArray *ratings;                  /* int, one after each rated game against the computer */
  GHashTable *places;               /* From the id of each of those games to its index there */
  SkTally levels[SK_MAX_LEVEL + 1]; /* The results of those games, by their @level */
  GArray *summaries;                /* SkReviewSummary */
  GQueue unreviewed; /* SkUnreviewedGame: recent games with no summary, the latest first */
  int reviewable;    /* How many games are neither too short nor too long to review */

  /* If the last game was against a level, how far the level was above the player, or below if the
   * player won. Otherwise 0. */
  int last_gap;
} SkProgress;

SkProgress *sk_progress_new (void);
void sk_progress_free (SkProgress *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkProgress, sk_progress_free)

void sk_progress_add (SkProgress *self, const SkOwnGame *game);

/* The rating before and after the game @id. Returns FALSE if that game did not count. */
gboolean sk_progress_rating_change (const SkProgress *self, const char *id, int *before,
                                    int *after);

/* The rating at which "Your Match" plays against @player, in the variant of @rules. */
int sk_match_rating (const SkRules *rules, SkRating player);

/* Sets @sum to the mean accuracy and the total errors of the recent summaries. Returns how many. */
int sk_progress_recent (const SkProgress *self, SkReviewSummary *sum);
