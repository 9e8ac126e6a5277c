/* Hands out a node's moves, likeliest first, and lists no more of them than it must. Private to
 * the engine. */
#pragma once

#include "core/engine/search-thread.h"

typedef enum {
  SK_PICK_HASHED,
  SK_PICK_CAPTURES,
  SK_PICK_STEPS,
} SkPickStage;

typedef struct {
  SkWorker *worker;
  SkSearchNode *node;
  SkMove hashed;
  SkPickStage stage;
  gboolean skip_steps; /* The caller may set it at any time */
  int next;            /* The moves before this one in the list have been handed out */
  int first_step;
  SkMoveList list;
  int ranks[SK_MAX_MOVES];
} SkPicker;

/* @hashed need not be legal. */
void sk_picker_init (SkPicker *picker, SkWorker *worker, SkSearchNode *node, SkMove hashed);
/* The same, for the captures alone. */
void sk_picker_init_captures (SkPicker *picker, SkWorker *worker, SkSearchNode *node,
                              SkMove hashed);
gboolean sk_picker_next (SkPicker *picker, SkMove *move);

/* Learns that @best, the last move handed out, caused a cut-off and the moves before it did not. */
void sk_picker_reward (SkPicker *picker, SkMove best, int depth);

/* From about -SK_MAX_MERIT for a step that always fails to SK_MAX_MERIT for one that never does. */
#define SK_MAX_MERIT 16384
int sk_step_merit (const SkWorker *worker, const SkSearchNode *node, SkMove step);
