/* What is drawn on a board besides its pieces. Every mark has a shape of its own, so that none
 * depends on colour alone. */
#pragma once

#include "app/window/board/paint.h"
#include "core/rules/verdict.h"

#define SK_MAX_GUIDES 8

typedef struct {
  SkPosition position;
  SkSteps steps;
  SkMove last_move;
  SkRoute last_route;
  SkPoint selected;
  SkVerdict refused;
  SkMove guides[SK_MAX_GUIDES];
  int n_guides;
  guint64 highlighted;
  gboolean show_markers; /* The selected piece's steps and captures */
  gboolean show_threats;
} SkMarks;

void sk_paint_marks_below (cairo_t *cr, const SkGeometry *geometry, const SkPalette *palette,
                           const SkMarks *marks);
void sk_paint_marks_above (cairo_t *cr, const SkGeometry *geometry, const SkPalette *palette,
                           const SkMarks *marks);
