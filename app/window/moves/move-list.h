/* A list of a game's moves with their marks and comments. Choosing one moves the "cursor" there.
 *
 * Signals:
 *   chosen (int node)   Emitted instead of moving the cursor, in a list that shows a tree. */
#pragma once

#include <adwaita.h>

#include "app/window/board/board-view.h"
#include "core/coach/review.h"
#include "core/record/tree.h"
#include "core/table/table.h"

#define SK_TYPE_MOVE_LIST_VIEW (sk_move_list_view_get_type ())
G_DECLARE_FINAL_TYPE (SkMoveListView, sk_move_list_view, SK, MOVE_LIST_VIEW, AdwBin)

/* Call it first. @board shows the current move's arrows and rings, and is not owned. With @times,
 * each move's time is listed too. */
void sk_move_list_view_set_up (SkMoveListView *self, SkBoardView *board, gboolean times);

/* Lists the game at @table, and scrolls to the move that leads to @ply. */
void sk_move_list_view_show_table (SkMoveListView *self, SkTable *table, int ply);

/* Marks the errors of @review, which may be NULL and must last until the next call. */
void sk_move_list_view_set_review (SkMoveListView *self, const SkReview *review);

/* Lists @record with its variations. Call it again as soon as @record changes or is freed. */
void sk_move_list_view_show_tree (SkMoveListView *self, const SkRecord *record, SkNodeId current);
void sk_move_list_view_set_current (SkMoveListView *self, SkNodeId current);

/* The current move's mark and comment, for a screen reader; or "". */
char *sk_move_list_view_speak_notes (SkMoveListView *self);

/* Sets the context menu. A right click chooses the move under it before the menu opens. */
void sk_move_list_view_set_menu (SkMoveListView *self, GMenuModel *menu);
