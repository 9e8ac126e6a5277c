/* A record's moves in the order of a printed game, cut into the rows of a list. */
#pragma once

#include "core/record/tree.h"

#define SK_MAX_MOVES_IN_ROW 12

/* Moves that follow one another. Only the last can have a comment, or alternatives. The root has a
 * row of no moves, if it has a comment. */
typedef struct {
  SkNodeId first, last;
  guint16 depth; /* 0 for the main line, where a row is White's move and Black's */
  guint8 length;
  guint8 opens; /* A variation starts here */
} SkMoveRow;

/* Returns an array of SkMoveRow. The main line is the game as played. With @variations, if the game
 * has no moves, it is the first line of the tree. */
GArray *sk_move_rows (const SkRecord *record, gboolean variations);

/* The index of the row that holds @id, or else 0. */
guint sk_move_rows_find (const GArray *rows, const SkRecord *record, SkNodeId id);
