/* A player's progress through the built-in puzzles: a rating, and the choice of the next puzzle. */
#pragma once

#include "core/coach/puzzles/puzzles.h"
#include "core/ratings/rating.h"

#define SK_ANY_THEME SK_N_THEMES

typedef struct {
  SkRating rating;
  GHashTable *solved, *missed; /* Sets of ids, which may include another release's */
  int choices, *last_choice;   /* When each puzzle was last chosen, or 0; not saved */
} SkPuzzleProgress;

/* Restores saved progress. If @rating and @deviation are out of range, as zeros are, it starts from
 * the rating of the median puzzle in @solved, or else as a beginner. */
SkPuzzleProgress *sk_puzzle_progress_new (const char *const *solved, const char *const *missed,
                                          double rating, double deviation);
void sk_puzzle_progress_free (SkPuzzleProgress *progress);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkPuzzleProgress, sk_puzzle_progress_free)

gboolean sk_puzzle_progress_has_solved (const SkPuzzleProgress *progress, const SkPuzzle *puzzle);

/* The index of a puzzle of @theme, or of SK_ANY_THEME, that the player will probably solve. Puzzles
 * that were recently chosen, missed or solved are avoided. It is never @shown, which may be
 * NULL. */
int sk_puzzle_progress_choose (SkPuzzleProgress *progress, SkTheme theme, const SkPuzzle *shown);

/* Only the first answer to a puzzle moves the rating. */
void sk_puzzle_progress_answer (SkPuzzleProgress *progress, const SkPuzzle *puzzle,
                                gboolean solved);

/* After a hint, no answer to @puzzle moves the rating. Returns whether one still could before. */
gboolean sk_puzzle_progress_hint (SkPuzzleProgress *progress, const SkPuzzle *puzzle);
