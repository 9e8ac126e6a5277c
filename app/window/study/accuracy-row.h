/* A row with one side's accuracy, and a button for each key moment. */
#pragma once

#include <gtk/gtk.h>

#include "app/window/model/study-state.h"
#include "core/coach/review.h"

/* The buttons run the action "review.show-move", with an index into @review's moves. */
GtkWidget *sk_accuracy_row_new (const SkReview *review, SkStudy *study, SkSide side);
