/* A record's tree of moves, and the notes on them.
 *
 * The moves that were played are the start of the first line. Editing never changes them or the
 * result: moves added after the end are a variation like any other. So a board for free analysis is
 * a record whose game has no moves, until sk_record_adopt_first_line (). */
#pragma once

#include "core/record/record.h"
#include "core/rules/notation/notation.h"

/* An id is valid as long as its record, and is never reused. */
typedef int SkNodeId;

#define SK_ROOT 0 /* The start, before any move */
#define SK_NO_NODE (-1)
#define SK_NO_TIME (-1)

/* The values are PGN's glyph numbers. */
typedef enum {
  SK_MARK_NONE,
  SK_MARK_GOOD,
  SK_MARK_MISTAKE,
  SK_MARK_BRILLIANT,
  SK_MARK_BLUNDER,
  SK_MARK_INTERESTING,
  SK_MARK_DUBIOUS,
  SK_N_MARKS,
} SkMark;

/* An arrow, or a ring if its two ends are one point. */
typedef struct {
  char colour; /* 'G', 'R', 'Y' or 'B': green, red, yellow or blue */
  SkPoint from, to;
} SkShape;

/* A move, and the position after it. */
typedef struct {
  SkMove move; /* SK_NO_MOVE at the root */
  guint8 captures : 1;
  guint8 played : 1;  /* It was played in the game, or is the root */
  guint8 leading : 6; /* How many comments come before the move, if it opens a variation */
  guint8 mark;        /* SkMark */
  guint8 glyphs[4];   /* PGN's other marks, such as $14, or 0 */
  int ply;            /* The moves that lead here, this one included */
  SkNodeId parent;
  SkNodeId next;       /* The first child */
  SkNodeId sibling;    /* The next alternative to this move */
  gint64 left_ms;      /* On the mover's clock afterwards, or SK_NO_TIME */
  gint64 spent_ms;     /* On the move, or SK_NO_TIME */
  GPtrArray *comments; /* Strings, or NULL */
  GArray *shapes;      /* SkShape, or NULL */
} SkNode;

/* The pointer lasts until a move is next added. */
static inline const SkNode *
sk_record_node (const SkRecord *record, SkNodeId id)
{
  return &g_array_index (record->nodes, SkNode, id);
}

/* "b2-c3". This needs no position, so a move list is cheap to build. */
SkMoveName sk_node_name (const SkNode *node);
SkSide sk_record_mover (const SkRecord *record, const SkNode *node);

/* The node after @ply moves of the first line, or the last one. It takes linear time. */
SkNodeId sk_record_node_at (const SkRecord *record, int ply);

/* A new game of the moves that lead to @id. Only the board can have ended it. */
SkGame *sk_record_game_at (const SkRecord *record, SkNodeId id);

/* The child of @parent that has @move, or SK_NO_NODE. */
SkNodeId sk_record_find_move (const SkRecord *record, SkNodeId parent, SkMove move);

/* As sk_record_find_move (), but a missing child is added after the others. SK_NO_NODE if @move is
 * not legal there, or the tree is at one of its limits. */
SkNodeId sk_record_add_move (SkRecord *record, SkNodeId parent, SkMove move);

/* Moves the variation that holds @id up by one. It never passes the moves that were played. */
gboolean sk_record_can_promote (const SkRecord *record, SkNodeId id);
void sk_record_promote (SkRecord *record, SkNodeId id);

/* Removes a move that was not played, with all that follows it. Returns its parent. */
SkNodeId sk_record_delete (SkRecord *record, SkNodeId id);

/* Plays an unfinished game on to the end of the first line. */
void sk_record_adopt_first_line (SkRecord *record);

/* Copies the notes and variations of @source to @record, and the tags that it lacks. Moves of
 * @source's game that were since taken back are left out, unless a variation starts from them. This
 * is how an imported game that was played on keeps its notes. */
void sk_record_copy_notes (SkRecord *record, const SkRecord *source);

/* A node's comments as one text, a line apart; NULL if it has none. */
char *sk_node_comment (const SkNode *node);

/* Adds a comment after any others. Control characters become spaces, as in sk_printable (). */
void sk_record_add_comment (SkRecord *record, SkNodeId id, const char *text);

/* Adds a comment, unless one of the node's comments already contains it. */
void sk_record_add_comment_once (SkRecord *record, SkNodeId id, const char *text);

/* Replaces all of a node's comments. Blank text, or NULL, leaves none. */
void sk_record_set_comment (SkRecord *record, SkNodeId id, const char *text);

/* "", "!", "?", "!!", "??", "!?" or "?!". */
const char *sk_mark_text (SkMark mark);
void sk_record_set_mark (SkRecord *record, SkNodeId id, SkMark mark);

/* Adds @shape, or recolours the one with its ends, or removes that if it has the colour already. */
void sk_record_toggle_shape (SkRecord *record, SkNodeId id, SkShape shape);
void sk_record_clear_shapes (SkRecord *record, SkNodeId id);

void sk_record_set_times (SkRecord *record, SkNodeId id, gint64 left_ms, gint64 spent_ms);
