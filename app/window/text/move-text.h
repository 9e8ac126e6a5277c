/* Labels and screen reader text for moves, lines and the nodes of a record's tree. */
#pragma once

#include "core/coach/move-reasons.h"
#include "core/record/tree.h"

/* "e2×e4", for @move about to be played in @position. */
char *sk_move_label (const SkPosition *position, SkMove move);

/* Frees @sentence, which may be NULL, and returns a copy with "×" in its captures. */
char *sk_typeset (char *sentence);

/* A move as a sentence, for a screen reader. */
char *sk_move_speech (const SkPosition *position, SkMove move);

/* "e5×e2 d1-e1": the first @length moves of @line from @position. */
char *sk_line_label (const SkLine *line, const SkPosition *position, int length);

/* "e2×e4!" */
char *sk_node_label (const SkNode *node);

/* "12. e2×e4!" or "12… e5-d4" */
char *sk_node_title (const SkRecord *record, const SkNode *node);

/* "Good move" and so on, in the window's language. */
const char *sk_mark_name (SkMark mark);

/* For a screen reader: a move's mark and comment, or "". */
char *sk_node_notes_speech (const SkNode *node);

/* For a screen reader: the move, which variation it is in, and those notes. */
char *sk_node_speech (const SkRecord *record, SkNodeId id);
