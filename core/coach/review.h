/* Reviews a game in two layers. The pieces, counted on the board and by the prover, give the
 * grades, the lead and the accuracy. The engine gives the scores and the lines. */
#pragma once

#include "core/base/language.h"
#include "core/coach/move-reasons.h"

#define SK_MAX_KEY_MOMENTS 3
#define SK_NO_ACCURACY (-1)

/* A move is good unless it has a reason. */
typedef enum {
  SK_GRADE_GOOD,
  SK_GRADE_INACCURACY,
  SK_GRADE_MISTAKE,
  SK_GRADE_BLUNDER,
  SK_N_GRADES,
} SkGrade;

/* Scores are for the side that moved, except for the score in the reply. */
typedef struct {
  SkMove move;
  SkGrade grade;
  SkReason reason;
  gboolean has_stake; /* There was a piece to win or to save */
  int lead;           /* White's, in pieces, after the move; an exchange counts once it is over */
  int score;          /* The engine's, after the move */
  SkLine best;  /* From the position before the move; it starts with the move if none was better */
  SkLine reply; /* The engine's, from the position after the move; empty if that ended the game */
} SkMoveReview;

/* How one side played. Plies are indexes into the review's moves. */
typedef struct {
  int n_key_moments;
  int key_moments[SK_MAX_KEY_MOMENTS]; /* In the order of the game */
  int errors[SK_N_REASONS];            /* By kind */
  /* The percentage of its moves with no mistake, weighted by their stakes; or SK_NO_ACCURACY */
  int accuracy;
} SkSideReview;

typedef struct {
  int first_lead, first_score; /* White's, before any move */
  /* The error by which a side lost its lead or fell behind for good, or -1. If none is proved and
   * the game was lost, it is the loser's move that the engine likes least, which may be graded
   * good. It is always a key moment. */
  int turning_move;
  gboolean turn_is_proved;
  SkSideReview sides[2];
  SkSide first_mover;
  int n_moves; /* The game's plies */
  SkMoveReview moves[];
} SkReview;

/* How far the move falls short of the best one, on the curve of sk_winning_chance (). */
static inline double
sk_move_review_fall (const SkMoveReview *move)
{
  return sk_winning_chance (move->best.score) - sk_winning_chance (move->score);
}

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

/* White's lead in pieces, and the engine's score for White, after @ply plies, from 0 to n_moves. */
int sk_review_lead (const SkReview *review, int ply);
int sk_review_white_score (const SkReview *review, int ply);

/* Grades legal @move in place of the one played at @ply, as the review would have. "Try again"
 * succeeds with SK_GRADE_GOOD. It blocks for a tenth of a second or so. */
SkMoveReview sk_review_try (const SkReview *review, const SkGame *game, int ply, SkMove move,
                            GCancellable *cancellable);

/* grade-names.c */

/* "good", "inaccuracy", "mistake" or "blunder". */
const char *sk_grade_code (SkGrade grade);

/* "Inaccuracy" and so on. @grade must not be SK_GRADE_GOOD, which gets no praise. */
const char *sk_grade_name (SkGrade grade, SkLanguage language);

/* "", "?!", "?" or "??". */
const char *sk_grade_mark (SkGrade grade);

/* review-story.c. @reader is as in reason-sentences.h. */

/* How the lead went, where the game turned, and the main kind of error, for the side that
 * sk_review_subject () returns. The only move that it names is the turning move. */
char *sk_review_story (const SkReview *review, const SkGame *game, SkSide reader,
                       SkLanguage language);

/* The side that a review is about: @reader, else the loser, else the one with more to learn. */
SkSide sk_review_subject (const SkReview *review, const SkGame *game, SkSide reader);
