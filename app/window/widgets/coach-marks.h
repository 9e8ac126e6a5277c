/* Draws the coach's hints, reasons and lines of moves on the board. */
#pragma once

#include "app/window/board/board-view.h"
#include "core/coach/move-reasons.h"

/* Plays the first @length moves of @line on @board, after any that is still running. */
void sk_show_line (SkBoardView *board, const SkLine *line, const SkPosition *position,
                   SkSteps steps, int length);

/* Draws @reason's sketch, after playing its move from @position if need be. The reason's kind must
 * not be SK_REASON_NONE. */
void sk_show_reason (SkBoardView *board, const SkReason *reason, const SkPosition *position,
                     SkSteps steps);

/* Marks a refused move on @board and returns the reason; NULL if the move is legal. */
char *sk_show_if_refused (SkBoardView *board, const SkVerdict *verdict);

/* Rings the piece that makes @move, and with @whole draws the move too. Returns the hint as text.
 */
char *sk_show_hint (SkBoardView *board, SkMove move, gboolean whole);
