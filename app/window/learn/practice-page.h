/* The player's own puzzles that are due today, one at a time. */
#pragma once

#include <adwaita.h>

#define SK_TYPE_DRILLS_PAGE (sk_drills_page_get_type ())
G_DECLARE_FINAL_TYPE (SkDrillsPage, sk_drills_page, SK, DRILLS_PAGE, AdwBin)

GtkWidget *sk_drills_page_new (GSettings *settings);

gboolean sk_drills_are_due (void);
