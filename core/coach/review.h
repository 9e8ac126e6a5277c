/* Grading a game's moves by what each can be shown to cost, and choosing the few that matter. */
#pragma once

#include "core/coach/reason.h"

#define SK_MAX_KEY_MOMENTS 3
#define SK_CHANCE_PARTS 1000 /* A move's chances are whole numbers of these */

/* A mistake or a blunder always has a reason. */
typedef enum {
  SK_GRADE_GOOD,
  SK_GRADE_INACCURACY,
  SK_GRADE_MISTAKE,
  SK_GRADE_BLUNDER,
  SK_N_GRADES,
} SkGrade;

/* A plain value. Scores and chances are for the side that moved, but for the reply's own. */
typedef struct {
  SkMove move;
  SkGrade grade;
  SkReason reason;            /* What is wrong with it; none for a good move or a mere preference */
  SkReason merit;             /* What a good move wins, if anything */
  double chance, best_chance; /* From 0 to 1, after the move and after the best one */
  int score;                  /* The engine's, after the move */
  SkLine best;  /* From the position before the move; it starts with the move if none was better */
  SkLine reply; /* The engine's, from the position after the move; empty if that ended the game */
  int punishment; /* The index in the reply of the capture that wins a piece, or -1; only stored */
} SkMoveReview;

/* How one side played. Plies are indexes into the review's moves. */
typedef struct {
  int n_key_moments;
  int key_moments[SK_MAX_KEY_MOMENTS]; /* The most telling first; no two have one kind of reason */
  int best_move;                       /* A ply with a merit, or -1 */
  int accuracy;                        /* From 0 to 100 */
} SkSideReview;

typedef struct {
  double slip_rate;    /* The players' strength, as chance.h has it */
  double first_chance; /* White's, before any move */
  SkSideReview sides[2];
  SkSide first_mover;
  int n_moves; /* The game's plies */
  SkMoveReview moves[];
} SkReview;

/* Called on the reviewing thread. @done only grows, and ends at @total. */
typedef void (*SkReviewFunc) (int done, int total, gpointer data);

/* Blocks for a second or a few, on at most @threads threads, its own included; 0 is one for each
 * processor. The result is the same however many there are. NULL if cancelled. @progress and
 * @cancellable may be NULL. */
SkReview *sk_review_game (const SkGame *game, int threads, SkReviewFunc progress, gpointer data,
                          GCancellable *cancellable);

/* The same work a step at a time, each a few milliseconds long, so that several reviews can take
 * turns. @game and @cancellable are borrowed. A step returns whether another is needed. */
typedef struct SkReviewer SkReviewer;

SkReviewer *sk_reviewer_new (const SkGame *game, GCancellable *cancellable);
gboolean sk_reviewer_step (SkReviewer *self);

/* How many plies' worth of the work is done. Any thread may ask. */
int sk_reviewer_progress (SkReviewer *self);

/* Frees it. The review is NULL if it was cancelled. */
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
