/* Hints on the board of a game in play: first the piece, then the move. */
#pragma once

#include "app/window/board/board-view.h"
#include "core/table/table.h"

typedef struct SkHinter SkHinter;

/* Is given a hint's words, or NULL to take them away. */
typedef void (*SkSayFunc) (gpointer data, const char *words);

/* It belongs to @board. */
SkHinter *sk_hinter_new (SkBoardView *board, SkSayFunc say, gpointer data);

/* Call it whenever the board or the table has changed. Returns whether a hint can be had. */
gboolean sk_hinter_follow (SkHinter *self, SkTable *table, int shown_ply);

/* Gives the next part of the hint, and makes the game unrated. */
void sk_hinter_ask (SkHinter *self, SkTable *table);
