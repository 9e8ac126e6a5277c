/* The actions that copy or save a picture of the board. */
#pragma once

#include "app/window/board/board-view.h"

/* Adds "copy-picture" and "save-picture" to a view's game actions. Each takes "png" or "svg". */
void sk_add_picture_actions (GActionGroup *actions, SkBoardView *board);
