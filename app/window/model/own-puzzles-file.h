/* Loads and saves the file of the player's own puzzles. */
#pragma once

#include "core/coach/puzzles/own-puzzles.h"

/* Returns NULL if the file cannot be read. */
SkOwnPuzzles *sk_own_puzzles_load (GError **error);
void sk_own_puzzles_save (const SkOwnPuzzles *puzzles);

/* Adds @side's key moments to the file. */
gboolean sk_own_puzzles_collect (const SkReview *review, const SkGame *game, SkSide side,
                                 GError **error);
