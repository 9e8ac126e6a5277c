/* Paints and names the arrows and rings that a player draws on the board. */
#pragma once

#include "app/window/board/paint.h"

#define SK_MAX_ARROWS 64

/* It is a ring if its two ends are one point. */
typedef struct {
  char colour; /* 'G', 'R', 'Y' or 'B' */
  SkPoint from, to;
} SkArrow;

/* An arrow that shows a capture in @position follows its route. Any other is straight. */
void sk_paint_arrow (cairo_t *cr, const SkGeometry *geometry, const SkPosition *position,
                     SkArrow arrow);

/* "red arrow from b2 to c3" */
char *sk_arrow_name (SkArrow arrow);
