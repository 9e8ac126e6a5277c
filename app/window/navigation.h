/* The window's content. It switches between Play, Learn, History and a study, with the header bar
 * that does so. */
#pragma once

#include "app/window/model/study-state.h"
#include "app/window/online/hosting.h"

#define SK_TYPE_NAVIGATION (sk_navigation_get_type ())
G_DECLARE_FINAL_TYPE (SkNavigation, sk_navigation, SK, NAVIGATION, GtkBox)

/* @hosting is NULL in a build with no API. */
SkNavigation *sk_navigation_new (SkSession *session, SkHosting *hosting);

/* "play", "learn" or "history". */
const char *sk_navigation_get_page (SkNavigation *self);

/* Takes those names, and those of the Learn view's pages: "rules", "lessons" and "puzzles". */
void sk_navigation_show_page (SkNavigation *self, const char *name);

/* Shows @study in place of the views, with the game paused; NULL brings both back. */
void sk_navigation_show_study (SkNavigation *self, SkStudy *study);
SkStudy *sk_navigation_get_study (SkNavigation *self);
