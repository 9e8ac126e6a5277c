/* The one board widget, for play, the rulebook, lessons, review and puzzles. It shows what it is
 * told and reports what the player tries; a controller decides what follows.
 *
 * Signals:
 *   "move-tried" (guint from, guint to)  The player tried a move, legal or not. Answer from the
 *                                        handler with …_show_move () or …_show_refusal ().
 *   "point-activated" (guint point)      A click or Enter, in SK_BOARD_INPUT_POINTS.
 *   "selection-changed" ()
 *   "landed" (gboolean capture)          A move shown with animation has arrived. It comes at once
 *                                        when animations are off or the board is hidden.
 * Properties: "flipped", "show-coordinates", "show-markers", "show-threats", and "pace", by which
 * every duration is multiplied (0 for no animation). */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/game.h"

typedef enum {
  SK_BOARD_INPUT_NONE,
  SK_BOARD_INPUT_MOVES,  /* The side to move can be picked up */
  SK_BOARD_INPUT_POINTS, /* For setting up a position */
} SkBoardInput;

#define SK_TYPE_BOARD_VIEW (sk_board_view_get_type ())
G_DECLARE_FINAL_TYPE (SkBoardView, sk_board_view, SK, BOARD_VIEW, GtkWidget)

/* A board with a button for each point. It starts with SK_BOARD_INPUT_NONE. */
GtkWidget *sk_board_view_new (void);

/* A picture of a position, which a screen reader knows by @description. */
GtkWidget *sk_board_view_new_diagram (const char *description);

/* Follows the player's preferences for coordinates, markers and animation speed. */
void sk_board_view_bind_settings (SkBoardView *self, GSettings *settings);

void sk_board_view_set_input (SkBoardView *self, SkBoardInput input);

/* These three clear the selection, the guides, the highlights and any refusal. */
void sk_board_view_show_position (SkBoardView *self, const SkPosition *position, SkSteps steps);

/* Shows the position after the legal @move, marked as the last move. An animated move that
 * follows on from one still running waits its turn. */
void sk_board_view_show_move (SkBoardView *self, const SkPosition *before, SkSteps steps,
                              SkMove move, gboolean animate);

/* Shows @game after @ply plies. */
void sk_board_view_show_game (SkBoardView *self, const SkGame *game, int ply, gboolean animate);

/* Crosses out the blocking piece, with its route, or else the target, until the next try. */
void sk_board_view_show_refusal (SkBoardView *self, const SkVerdict *verdict);

/* Up to eight moves of either side: an arrow for a step, the whole route for a capture. */
void sk_board_view_set_guides (SkBoardView *self, const SkMove *moves, int n_moves);

/* Rings a set of points. */
void sk_board_view_set_highlights (SkBoardView *self, guint64 points);

/* Picks up a piece of the side to move, showing its steps and captures; or SK_NO_POINT. */
void sk_board_view_select (SkBoardView *self, SkPoint point);
SkPoint sk_board_view_get_selected (SkBoardView *self);

/* The position once every animation has finished. */
const SkPosition *sk_board_view_get_position (SkBoardView *self);

/* How long the animations under way will still take. */
guint sk_board_view_get_busy_ms (SkBoardView *self);
