/* The Practice page, which shows the player's own puzzles that are due today. */
#pragma once

#include "app/window/learn/exercise-view.h"

#define SK_TYPE_PRACTICE_PAGE (sk_practice_page_get_type ())
G_DECLARE_FINAL_TYPE (SkPracticePage, sk_practice_page, SK, PRACTICE_PAGE, SkExerciseView)

GtkWidget *sk_practice_page_new (GSettings *settings);

gboolean sk_own_puzzles_are_due (void);
