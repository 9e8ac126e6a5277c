/* Hints on the board of a game in play: first the piece, then the move. */
#pragma once

#include "app/window/board/board-view.h"
#include "core/table/table.h"

typedef struct SkHints SkHints;

/* Is given a hint's words, or NULL to take them away. */
typedef void (*SkSayFunc) (gpointer data, const char *words);

/* It belongs to @board. */
SkHints *sk_hints_new (SkBoardView *board, SkSayFunc say, gpointer data);

/* Call it whenever the board or the table has changed. Returns whether a hint can be had. */
gboolean sk_hints_follow (SkHints *self, SkTable *table, int shown_ply);

/* Gives the next part of the hint, and makes the game unrated. */
void sk_hints_ask (SkHints *self, SkTable *table);
