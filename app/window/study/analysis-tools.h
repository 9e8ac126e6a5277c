/* The toolbar under an analysis's move tree, with its actions and keys. It also handles drawing on
 * the board, and keeps the tree and the arrows up to date. */
#pragma once

#include "app/window/study/study-view.h"

#define SK_TYPE_ANALYSIS_TOOLS (sk_analysis_tools_get_type ())
G_DECLARE_FINAL_TYPE (SkAnalysisTools, sk_analysis_tools, SK, ANALYSIS_TOOLS, GtkBox)

/* The tools go inside @view, which is an analysis, and add their actions to its own. */
GtkWidget *sk_analysis_tools_new (SkStudyView *view);
