/* Paints the marks on a board, such as the last move and the selection. Every mark has its own
 * shape, so that none depends on colour alone. */
#pragma once

#include "app/window/board/arrows.h"
#include "core/rules/move-legality.h"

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
  gboolean hostile; /* The guides and highlights are the enemy's */
  SkRoute threat;   /* Empty for none */
  SkArrow arrows[SK_MAX_ARROWS];
  int n_arrows;
  SkPosition drawn_on;   /* The position that they belong to */
  SkArrow drawing;       /* The one that the player is making; its colour is 0 if there is none */
  gboolean show_markers; /* The selected piece's steps and captures */
  gboolean show_threats;
} SkMarks;

static inline int
sk_marks_arrows_shown (const SkMarks *marks)
{
  return marks->n_arrows > 0 && sk_position_equal (&marks->position, &marks->drawn_on)
             ? marks->n_arrows
             : 0;
}

void sk_paint_marks_below (cairo_t *cr, const SkGeometry *geometry, const SkPalette *palette,
                           const SkMarks *marks);
void sk_paint_marks_above (cairo_t *cr, const SkGeometry *geometry, const SkPalette *palette,
                           const SkMarks *marks);
