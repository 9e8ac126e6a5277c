/* The toolbar under an analysis's move tree, with its actions and keys. It also handles drawing on
 * the board, and keeps the tree and the arrows up to date. */
#pragma once

#include "app/window/study/study-panel.h"

#define SK_TYPE_ANALYSIS_TOOLS (sk_analysis_tools_get_type ())
G_DECLARE_FINAL_TYPE (SkAnalysisTools, sk_analysis_tools, SK, ANALYSIS_TOOLS, GtkBox)

/* @analysis must stay alive while the tools are shown. They add their actions to @actions. */
GtkWidget *sk_analysis_tools_new (SkAnalysisPanel *analysis, GActionGroup *actions);
