/* Setting up a position, piece by piece or from its text. */
#pragma once

#include "app/window/coach/study-panel.h"

#define SK_TYPE_SETUP_PANEL (sk_setup_panel_get_type ())
G_DECLARE_FINAL_TYPE (SkSetupPanel, sk_setup_panel, SK, SETUP_PANEL, SkStudyPanel)
