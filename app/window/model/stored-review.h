/* The review that a table keeps with its game, and the puzzles that the player keeps from it. */
#pragma once

#include "core/coach/drills.h"
#include "core/table/table.h"

/* NULL if there is none that fits the game as it stands. */
SkReview *sk_stored_review (SkTable *table);

gboolean sk_keep_review (SkTable *table, const SkReview *review, GError **error);

/* A new record of the game, with any kept review as comments in the window's language. */
SkRecord *sk_reviewed_record (SkTable *table);

/* The player's own puzzles, as last saved. NULL if their file cannot be read. */
SkDrills *sk_stored_drills (GError **error);
void sk_save_drills (const SkDrills *drills);

/* Adds @side's key moments to them. */
gboolean sk_keep_drills (const SkReview *review, const SkGame *game, SkSide side, GError **error);
