/* The actions that copy or save the position on the board, as text or as a picture. */
#pragma once

#include "app/window/board/board-view.h"

/* Adds "copy-position", "copy-picture" and "save-picture" to a view's game actions. The last two
 * take "png" or "svg". */
void sk_add_position_actions (GActionGroup *actions, SkBoardView *board);
