/* The panel that sets up the study's draft of a position, piece by piece or from its text. */
#pragma once

#include "app/window/board/board-view.h"
#include "app/window/model/study-state.h"

#define SK_TYPE_SETUP_PANEL (sk_setup_panel_get_type ())
G_DECLARE_FINAL_TYPE (SkSetupPanel, sk_setup_panel, SK, SETUP_PANEL, GtkBox)

/* It has @board to itself for as long as it lasts. The arguments must outlive it. */
SkSetupPanel *sk_setup_panel_new (SkStudy *study, SkBoardView *board);

void sk_setup_panel_paste (SkSetupPanel *self, const SkPosition *position);

/* Shows and announces why something was refused. NULL brings the instructions back. */
void sk_setup_panel_warn (SkSetupPanel *self, const char *text);
