/* Reviews a game: grades each move by what it provably costs, and chooses the key moments. */
#pragma once

#include "core/base/language.h"
#include "core/coach/move-reasons.h"

#define SK_MAX_KEY_MOMENTS 3
#define SK_CHANCE_PARTS 1000 /* Chances are rounded to multiples of one over this */

/* A mistake or a blunder always has a reason. */
typedef enum {
  SK_GRADE_GOOD,
  SK_GRADE_INACCURACY,
  SK_GRADE_MISTAKE,
  SK_GRADE_BLUNDER,
  SK_N_GRADES,
} SkGrade;

/* Scores and chances are for the side that moved, except for the score in the reply. */
typedef struct {
  SkMove move;
  SkGrade grade;
  SkReason reason;            /* None if it is good, or only the engine dislikes it */
  SkReason merit;             /* What a good move wins, if anything */
  double chance, best_chance; /* From 0 to 1, after the move and after the best one */
  int score;                  /* The engine's, after the move */
  SkLine best;  /* From the position before the move; it starts with the move if none was better */
  SkLine reply; /* The engine's, from the position after the move; empty if that ended the game */
} SkMoveReview;

/* How one side played. Plies are indexes into the review's moves. */
typedef struct {
  int n_key_moments;
  int key_moments[SK_MAX_KEY_MOMENTS]; /* The most important first, each of a different kind */
  int best_move;                       /* A ply with a merit, or -1 */
  int accuracy;                        /* From 0 to 100 */
} SkSideReview;

typedef struct {
  double slip_rate;    /* The players' strength; see winning-chance.h */
  double first_chance; /* White's, before any move */
  SkSideReview sides[2];
  SkSide first_mover;
  int n_moves; /* The game's plies */
  SkMoveReview moves[];
} SkReview;

/* Called on the thread that runs sk_review_game (). @done only grows, and ends at @total. */
typedef void (*SkReviewFunc) (int done, int total, gpointer data);

/* Blocks for a second or a few. It uses at most @threads threads, including the caller's, or one
 * for each processor if that is 0; the result does not depend on their number. Returns NULL if
 * cancelled. @progress and @cancellable may be NULL. */
SkReview *sk_review_game (const SkGame *game, int threads, SkReviewFunc progress, gpointer data,
                          GCancellable *cancellable);

/* A reviewer does the same work in steps of a few milliseconds, so that several reviews can share a
 * thread. It borrows @game and @cancellable. A step returns whether another is needed. */
typedef struct SkReviewer SkReviewer;

SkReviewer *sk_reviewer_new (const SkGame *game, GCancellable *cancellable);
gboolean sk_reviewer_step (SkReviewer *self);

/* The progress, from 0 to the game's plies. Any thread may call this. */
int sk_reviewer_progress (SkReviewer *self);

/* Frees the reviewer and returns its review, or NULL if it was cancelled. */
SkReview *sk_reviewer_finish (SkReviewer *self);

/* A review of @game with nothing filled in but the moves. */
SkReview *sk_review_new (const SkGame *game);
SkReview *sk_review_copy (const SkReview *review);
void sk_review_free (SkReview *review);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkReview, sk_review_free)

/* White's winning chance after @ply plies, from 0 to n_moves: the points of the graph. */
double sk_review_white_chance (const SkReview *review, int ply);

/* Grades legal @move in place of the one played at @ply, as the review would have. "Try again"
 * succeeds with SK_GRADE_GOOD. It blocks for a tenth of a second or so. */
SkMoveReview sk_review_try (const SkReview *review, const SkGame *game, int ply, SkMove move,
                            GCancellable *cancellable);

/* accuracy.c */

/* From 0 to 100, calculated from the grades. */
int sk_review_accuracy (const SkReview *review, SkSide side);

/* grade-names.c */

/* "good", "inaccuracy", "mistake" or "blunder". */
const char *sk_grade_code (SkGrade grade);

/* "Good move", "Inaccuracy" and so on. */
const char *sk_grade_name (SkGrade grade, SkLanguage language);

/* "", "?!", "?" or "??". */
const char *sk_grade_mark (SkGrade grade);

/* review-story.c. @reader is as in reason-sentences.h. */

/* A short summary of where the game turned and of the main error, about the side that
 * sk_review_subject () returns. */
char *sk_review_story (const SkReview *review, const SkGame *game, SkSide reader,
                       SkLanguage language);

/* The side that a review is about: @reader, or else the loser, or else the less accurate side. */
SkSide sk_review_subject (const SkReview *review, const SkGame *game, SkSide reader);
