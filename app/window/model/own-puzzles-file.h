/* The review that a table keeps with its game, and the puzzles that the player keeps from it. */
#pragma once

#include "core/coach/own-puzzles.h"

/* The player's own puzzles, as last saved. NULL if their file cannot be read. */
SkOwnPuzzles *sk_own_puzzles_load (GError **error);
void sk_own_puzzles_save (const SkOwnPuzzles *puzzles);

/* Adds @side's key moments to them. */
gboolean sk_own_puzzles_collect (const SkReview *review, const SkGame *game, SkSide side,
                                 GError **error);
