/* The actions that edit a study's tree and notes or move about in it, and drawing on its board. */
#pragma once

#include "app/window/board/board-view.h"
#include "app/window/model/study-state.h"

/* Adds them to the "game" @actions. Their keys work while @pane is shown. */
void sk_add_edit_actions (GActionGroup *actions, GtkWidget *pane, SkStudy *study,
                          SkBoardView *board);
