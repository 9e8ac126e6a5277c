/* Gives a node's moves in stages, most promising first: the transposition table's move, captures,
 * then steps. Steps are generated only if they are needed. Private to the engine. */
#pragma once

#include "core/engine/search-thread.h"

typedef enum {
  SK_PICK_TT_MOVE,
  SK_PICK_CAPTURES,
  SK_PICK_STEPS,
} SkPickStage;

typedef struct {
  SkSearchThread *thread;
  SkSearchNode *node;
  SkMove tt_move;
  SkPickStage stage;
  gboolean skip_steps; /* The caller may set it at any time */
  int next;            /* The index of the first move not yet given */
  int first_step;
  SkMoveList list;
  int scores[SK_MAX_MOVES];
} SkMovePicker;

/* @tt_move need not be legal. */
void sk_picker_init (SkMovePicker *picker, SkSearchThread *thread, SkSearchNode *node,
                     SkMove tt_move);
gboolean sk_picker_next (SkMovePicker *picker, SkMove *move);

/* Records that @best, the last move given, caused a cut-off and that the earlier ones did not. */
void sk_picker_update_history (SkMovePicker *picker, SkMove best, int depth);

/* A step's history score runs from about -SK_MAX_HISTORY, if it never causes a cut-off, to
 * SK_MAX_HISTORY, if it always does. */
#define SK_MAX_HISTORY 16384
int sk_step_history (const SkSearchThread *thread, const SkSearchNode *node, SkMove step);
