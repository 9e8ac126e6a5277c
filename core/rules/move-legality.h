/* Whether a move is legal, and if not, why. */
#pragma once

#include "core/rules/position.h"

typedef enum {
  SK_REFUSAL_NONE,
  SK_REFUSAL_NOT_A_MOVE,
  SK_REFUSAL_OFF_BOARD,
  SK_REFUSAL_NO_PIECE,
  SK_REFUSAL_NOT_YOUR_PIECE,
  SK_REFUSAL_OWN_PIECE,
  SK_REFUSAL_TOO_FAR,
  SK_REFUSAL_NOT_FORWARD,
  SK_REFUSAL_NO_CIRCUIT,
  SK_REFUSAL_ROUTE_BLOCKED,
  SK_N_REFUSALS,
} SkRefusal;

typedef struct {
  SkRefusal refusal;
  SkMove move;
  SkPoint blocker;          /* On the shortest route, for SK_REFUSAL_ROUTE_BLOCKED */
  gboolean enemy_next_door; /* The player probably tried to capture with a step */
} SkVerdict;

/* Takes any @move, with SK_NO_POINT for an end that is off every board. */
SkVerdict sk_judge (const SkPosition *position, SkSteps steps, SkMove move);
