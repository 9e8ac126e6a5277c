/* The Learn view: the rulebook, the lessons and the puzzles. It never touches the game in progress.
 * It stores its current page in the settings, so it can be rebuilt at any time. */
#pragma once

#include <adwaita.h>

#include "core/coach/move-reasons.h"

#define SK_TYPE_LEARN_VIEW (sk_learn_view_get_type ())
G_DECLARE_FINAL_TYPE (SkLearnView, sk_learn_view, SK, LEARN_VIEW, AdwBin)

/* Uses the actions app.language, win.page and win.play-match. */
GtkWidget *sk_learn_view_new (GSettings *settings);

/* Shows "rules", "lessons" or "puzzles" as the player left it. This and the next two functions
 * focus the page, so show the view first. */
void sk_learn_view_show_page (SkLearnView *self, const char *name);

/* Shows the start of the lesson @id. */
void sk_learn_view_show_lesson (SkLearnView *self, const char *id);

/* Shows the player's own puzzles if any is due, or else puzzles that help with @error. */
void sk_learn_view_practise (SkLearnView *self, SkReasonKind error);
