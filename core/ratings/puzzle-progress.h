/* A player's way through the built-in puzzles: a rating, and the puzzle that fits it next. */
#pragma once

#include "core/coach/puzzles.h"
#include "core/ratings/glicko.h"

#define SK_ANY_THEME SK_N_THEMES

typedef struct {
  SkRating rating;
  GHashTable *solved, *missed; /* Sets of ids, which may be another release's too */
  int choices, *last_choice;   /* When each puzzle was last chosen, or 0; not worth keeping */
} SkPuzzleProgress;

/* Takes up what was kept. If @rating and @deviation are none that a solver could have, such as
 * zeros, it starts from the middle one of the puzzles @solved, or else as a beginner. */
SkPuzzleProgress *sk_puzzle_progress_new (const char *const *solved, const char *const *missed,
                                          double rating, double deviation);
void sk_puzzle_progress_free (SkPuzzleProgress *progress);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkPuzzleProgress, sk_puzzle_progress_free)

gboolean sk_puzzle_progress_has_solved (const SkPuzzleProgress *progress, const SkPuzzle *puzzle);

/* The index of a puzzle of @theme, or of SK_ANY_THEME, that is likelier to be solved than not.
 * Those just chosen or once missed wait their turn, and solved ones come last. It is never @shown,
 * which may be NULL. */
int sk_puzzle_progress_choose (SkPuzzleProgress *progress, SkTheme theme, const SkPuzzle *shown);

/* Only the first answer to a puzzle moves the rating. */
void sk_puzzle_progress_answer (SkPuzzleProgress *progress, const SkPuzzle *puzzle,
                                gboolean solved);
