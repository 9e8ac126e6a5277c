/* The toolbar under an analysis's move tree, with its actions and keys. It also handles drawing on
 * the board, and keeps the tree and the arrows up to date. */
#pragma once

#include "app/window/study/study-view.h"

#define SK_TYPE_ANALYSIS_TOOLBAR (sk_analysis_toolbar_get_type ())
G_DECLARE_FINAL_TYPE (SkAnalysisToolbar, sk_analysis_toolbar, SK, ANALYSIS_TOOLBAR, GtkBox)

/* The tools go inside @view, which is an analysis, and add their actions to its own. */
GtkWidget *sk_analysis_toolbar_new (SkStudyView *view);
