/* The engine's work, on threads that never hold up the main context. */
#pragma once

#include "core/engine/computer.h"

/* Each has a queue of its own, so that none waits for another. */
typedef enum {
  SK_LANE_PERSON,
  SK_LANE_QUICK,
  SK_LANE_SLOW,
  SK_LANE_ANALYSIS,
  SK_LANE_REVIEW,
  SK_N_LANES
} SkLane;

typedef struct {
  void (*think) (gpointer work, GCancellable *cancellable); /* On a thread */
  void (*begin) (gpointer work); /* Just before, on the main context; may be NULL */
  GDestroyNotify free;
} SkWorkFuncs;

/* Takes @work. Within a lane, clients take turns, however much each has waiting. The finish
 * function lends the work back, or returns NULL if it was cancelled. */
void sk_thinker_run_async (SkLane lane, const char *client, const SkWorkFuncs *funcs, gpointer work,
                           GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);
gpointer sk_thinker_finish (GAsyncResult *result);
