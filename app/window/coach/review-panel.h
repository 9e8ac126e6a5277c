/* A game's review: the graph, each move's grade, and a second try at every error. */
#pragma once

#include "app/window/coach/study-panel.h"

#define SK_TYPE_REVIEW_PANEL (sk_review_panel_get_type ())
G_DECLARE_FINAL_TYPE (SkReviewPanel, sk_review_panel, SK, REVIEW_PANEL, SkStudyPanel)
