/* The analysis board: free moves for both sides, with the engine's best lines. */
#pragma once

#include "app/window/coach/study-panel.h"

#define SK_TYPE_ANALYSIS_PANEL (sk_analysis_panel_get_type ())
G_DECLARE_FINAL_TYPE (SkAnalysisPanel, sk_analysis_panel, SK, ANALYSIS_PANEL, SkStudyPanel)
