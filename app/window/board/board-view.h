/* The one board widget, for play, the rulebook, lessons, review and puzzles. It shows a position
 * and reports the player's input, and its owner decides what follows.
 *
 * Signals:
 *   "move-tried" (guint from, guint to)  The player tried a move, legal or not. Respond in the
 *                                        handler with …_show_move () or …_show_refusal ().
 *   "point-activated" (guint point)      A click or Enter, in SK_BOARD_INPUT_POINTS.
 *   "point-hovered" (guint point)        The pointer or the focus has moved to a point, or off
 *                                        the board (SK_NO_POINT).
 *   "drawn" (char colour, guint from, guint to)
 *                                        The player has drawn an arrow, if drawing is allowed.
 *   "selection-changed" ()
 *   "landed" (gboolean capture)          A move shown with animation has arrived. It comes at once
 *                                        when animations are off or the board is hidden.
 * Write-only properties: "flipped", "show-coordinates", "show-markers", "show-threats", and "pace",
 * by which every duration is multiplied (0 for no animation). */
#pragma once

#include <gtk/gtk.h>

#include "app/window/board/arrows.h"
#include "core/rules/capture-route.h"
#include "core/rules/game.h"

typedef enum {
  SK_BOARD_INPUT_NONE,
  SK_BOARD_INPUT_MOVES,    /* The pieces of the side to move can be selected */
  SK_BOARD_INPUT_PREMOVES, /* The other side's can, and stay selected across a move */
  SK_BOARD_INPUT_POINTS,   /* For setting up: any piece can be dragged, which is a "move-tried" */
} SkBoardInput;

/* A board with a button for each point. It starts with SK_BOARD_INPUT_NONE. */
#define SK_TYPE_BOARD_VIEW (sk_board_view_get_type ())
G_DECLARE_FINAL_TYPE (SkBoardView, sk_board_view, SK, BOARD_VIEW, GtkWidget)

/* Makes a board that takes no input. @description is its name for a screen reader. */
GtkWidget *sk_board_view_new_diagram (const char *description);

/* Follows the player's preferences for coordinates, markers and animation speed. */
void sk_board_view_bind_settings (SkBoardView *self, GSettings *settings);

void sk_board_view_set_input (SkBoardView *self, SkBoardInput input);

/* These three functions clear the selection, the guides, the highlights, the arrows and any
 * refusal. */
void sk_board_view_show_position (SkBoardView *self, const SkPosition *position, SkSteps steps);

/* Shows the position after the legal @move, marked as the last move. An animated move that
 * follows on from one still running waits its turn. */
void sk_board_view_show_move (SkBoardView *self, const SkPosition *before, SkSteps steps,
                              SkMove move, gboolean animate);

/* Shows @game after @ply plies. */
void sk_board_view_show_game (SkBoardView *self, const SkGame *game, int ply, gboolean animate);

/* Crosses out the blocking piece, with its route, or else the target, until the next try. */
void sk_board_view_show_refusal (SkBoardView *self, const SkVerdict *verdict);

/* Draws up to eight moves of either side: a step as an arrow, and a capture as its route. A route
 * is found as if the steps before it had been made. */
void sk_board_view_set_guides (SkBoardView *self, const SkMove *moves, int n_moves);
gboolean sk_board_view_has_guides (SkBoardView *self);

/* Draws the guides and highlights as the enemy's, in the warning colour, until guides are next set.
 */
void sk_board_view_make_guides_hostile (SkBoardView *self);

/* Draws an attack in the warning colour until the position changes. NULL removes it. */
void sk_board_view_show_threat (SkBoardView *self, const SkRoute *route);

/* Rings a set of points. */
void sk_board_view_set_highlights (SkBoardView *self, guint64 points);

/* Lets the player draw, with the right button or the X key. Shift and Ctrl choose the colour. */
void sk_board_view_allow_drawing (SkBoardView *self);

/* The arrows are drawn only while the board shows @position. */
void sk_board_view_set_arrows (SkBoardView *self, const SkPosition *position, const SkArrow *arrows,
                               int n_arrows);

/* Adds an arrow to the position in view, or takes the same one away. */
void sk_board_view_toggle_arrow (SkBoardView *self, SkArrow arrow);

/* Whether the player has moved the keyboard's focus onto the board, so that Left and Right belong
 * to it. A board that was only given the focus, or clicked, leaves them to the view. */
gboolean sk_board_view_has_keyboard (SkBoardView *self);
void sk_board_view_take_keyboard (SkBoardView *self);

/* Returns a "png" or "svg" file of the board after any animation, with no piece selected. */
GBytes *sk_board_view_take_picture (SkBoardView *self, const char *format);

/* Selects a piece, and shows its steps and captures. SK_NO_POINT clears the selection. */
void sk_board_view_select (SkBoardView *self, SkPoint point);
SkPoint sk_board_view_get_selected (SkBoardView *self);

/* The position once every animation has finished. */
const SkPosition *sk_board_view_get_position (SkBoardView *self);

/* How long the animations under way will still take. */
guint sk_board_view_get_busy_ms (SkBoardView *self);
