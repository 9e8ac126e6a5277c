/* Paints the board and the pieces with Cairo. Every function takes a context scaled to cells, and
 * keeps no state. */
#pragma once

#include <cairo.h>

#include "app/window/board/geometry.h"

/* 0xRRGGBB */
typedef guint32 SkColour;

typedef struct {
  gboolean flat; /* High contrast: no grain, gloss or shadow */
  SkColour wood_centre, wood_edge, frame, frame_pattern;
  SkColour grid, lettering, circuit[SK_MAX_CIRCUITS];
  SkColour mark, mark_outline, last_move, last_move_outline, guide, warning;
  SkColour rim[2]; /* By side. It keeps a piece clear on the wood and on a card. */
} SkPalette;

/* By [high contrast][dark]. Each has a contrast of 3:1 with its wood, and 4.5:1 for lettering. */
extern const SkPalette sk_palettes[2][2];

/* The palette for the desktop's present style. */
const SkPalette *sk_palette_get (void);

/* Takes a context in pixels. */
void sk_paint_scale_to_cells (cairo_t *cr, const SkGeometry *geometry);

/* Sets the line to @width, or to @pixels if that is wider. */
void sk_paint_set_width (cairo_t *cr, double width, double pixels);

void sk_paint_set_colour (cairo_t *cr, SkColour colour, double alpha);
void sk_paint_add_stop (cairo_pattern_t *gradient, double offset, SkColour colour, double alpha);

/* Makes @pattern the source and gives up the caller's reference. */
void sk_paint_take_source (cairo_t *cr, cairo_pattern_t *pattern);

/* These add to the current path. */
void sk_paint_trace_circle (cairo_t *cr, SkCoords centre, double radius);
void sk_paint_trace_points (cairo_t *cr, const SkGeometry *geometry, const SkPoint *points,
                            int length);

/* The wood, its frame, the lines and the loops. */
void sk_paint_board (cairo_t *cr, const SkGeometry *geometry, const SkPalette *palette,
                     gboolean coordinates);

/* A shell or a stone at the origin. With its shadow it stays within half a cell. */
void sk_paint_piece (cairo_t *cr, SkSide side, const SkPalette *palette);
