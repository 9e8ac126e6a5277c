/* The buttons that move the "cursor" through a game, and their keys. */
#pragma once

#include "app/window/board/board-view.h"

/* Returns a GtkBox. While it is shown, Left and Right step too, unless they belong to @board. */
GtkWidget *sk_step_buttons_new (SkBoardView *board);
