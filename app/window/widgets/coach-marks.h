/* Draws the coach's hints, reasons and lines of moves on the board, and formats them as text. */
#pragma once

#include "app/window/board/board-view.h"
#include "core/coach/move-reasons.h"

/* "e5×e2 d1-e1": the first @length moves of @line from @position. */
char *sk_line_label (const SkLine *line, const SkPosition *position, int length);

/* Plays those moves on @board, after any that is still running. */
void sk_show_line (SkBoardView *board, const SkLine *line, const SkPosition *position,
                   SkSteps steps, int length);

/* Draws @reason's sketch, after playing its moves from @position if need be. The reason's kind must
 * not be SK_REASON_NONE. */
void sk_show_reason (SkBoardView *board, const SkReason *reason, const SkPosition *position,
                     SkSteps steps);

/* Marks a refused move on @board and returns the reason; NULL if the move is legal. */
char *sk_show_if_refused (SkBoardView *board, const SkVerdict *verdict);

/* Rings the piece that makes @move, and with @whole draws the move too. Returns the hint as text.
 */
char *sk_show_hint (SkBoardView *board, SkMove move, gboolean whole);

/* "White 62% · Black 38%" */
char *sk_chances_label (double white_chance);

int sk_percent (double chance);
