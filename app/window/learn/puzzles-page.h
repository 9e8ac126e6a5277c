/* The Puzzles page. It shows the player's own puzzles while any is due, and then built-in ones,
 * which it chooses by the player's rating. The settings store the progress. */
#pragma once

#include "app/window/learn/exercise-view.h"
#include "core/coach/move-reasons.h"

#define SK_TYPE_PUZZLES_PAGE (sk_puzzles_page_get_type ())
G_DECLARE_FINAL_TYPE (SkPuzzlesPage, sk_puzzles_page, SK, PUZZLES_PAGE, SkExerciseView)

GtkWidget *sk_puzzles_page_new (GSettings *settings);

/* Shows an own puzzle if one is due, or else selects the theme that helps with @error. */
void sk_puzzles_page_practise (SkPuzzlesPage *self, SkReasonKind error);
