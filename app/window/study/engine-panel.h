/* The switch for the engine's view, and under it the score and the best lines of the position in
 * view. It searches only while it is shown. */
#pragma once

#include "app/window/board/board-view.h"
#include "app/window/model/study-state.h"

#define SK_TYPE_ENGINE_PANEL (sk_engine_panel_get_type ())
G_DECLARE_FINAL_TYPE (SkEnginePanel, sk_engine_panel, SK, ENGINE_PANEL, GtkBox)

/* The arguments must outlive it. */
SkEnginePanel *sk_engine_panel_new (SkStudy *study, SkBoardView *board);

/* Call it once the board shows the study's position. The best move is drawn there, unless the board
 * has guides already. */
void sk_engine_panel_refresh (SkEnginePanel *self);
