/* Labels and screen reader text for the moves of a record's tree. */
#pragma once

#include "core/record/tree.h"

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
