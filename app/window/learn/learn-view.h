/* The Learn view: the rulebook, the lessons and any pages added after them. It never touches the
 * game in progress. It keeps its place in the settings, so that it can be rebuilt at any time. */
#pragma once

#include <gtk/gtk.h>

#define SK_TYPE_LEARN_VIEW (sk_learn_view_get_type ())
G_DECLARE_FINAL_TYPE (SkLearnView, sk_learn_view, SK, LEARN_VIEW, GtkBox)

/* Uses the actions app.language and win.play-easiest. */
GtkWidget *sk_learn_view_new (GSettings *settings);

/* @name is stored as the place, and has no "/". @page is an AdwBin. */
void sk_learn_view_add_page (SkLearnView *self, const char *name, const char *title,
                             GtkWidget *page);

/* These turn to a page where it was left, and give it the focus. Show the view first. */
void sk_learn_view_show_rules (SkLearnView *self);
void sk_learn_view_show_lessons (SkLearnView *self);
