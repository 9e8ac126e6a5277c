/* The review that a table keeps with its game, and the puzzles that the player keeps from it. */
#pragma once

#include "core/coach/own-puzzles.h"

/* The player's own puzzles, as last saved. NULL if their file cannot be read. */
SkDrills *sk_stored_drills (GError **error);
void sk_save_drills (const SkDrills *drills);

/* Adds @side's key moments to them. */
gboolean sk_keep_drills (const SkReview *review, const SkGame *game, SkSide side, GError **error);
