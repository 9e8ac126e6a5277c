/* The figures of a review: the graph of the lead, and each player's accuracy and errors. */
#pragma once

#include <gtk/gtk.h>

#include "app/window/model/study-state.h"

/* @study has its review. The errors make way for the engine's lines while those are shown. */
GtkWidget *sk_review_summary_new (SkStudy *study);
