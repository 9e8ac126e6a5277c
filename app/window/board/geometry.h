/* The geometry of a drawn board. Coords are in cells from the board's centre, with y downwards, so
 * that painting needs no pixel sizes and flipping is a change of sign. */
#pragma once

#include "core/rules/capture-route.h"

typedef struct {
  double x, y;
} SkCoords;

typedef struct {
  int size;
  gboolean flipped;    /* Black at the bottom */
  int left, top, side; /* The board's square, in the widget's pixels */
  int cell;            /* Whole pixels, so that every line is drawn alike */
} SkGeometry;

/* A loop, from angle @start through @sweep, which is three quarters of a turn either way. */
typedef struct {
  SkCoords centre;
  double radius, start, sweep;
} SkArc;

#define SK_PIECE_RADIUS 0.37
#define SK_FRAME_WIDTH 0.30

/* The largest board that fits, in the middle of the given space. */
SkGeometry sk_geometry_fit (int size, gboolean flipped, int width, int height);

SkCoords sk_geometry_coords (const SkGeometry *geometry, SkPoint point);
SkCoords sk_geometry_to_pixels (const SkGeometry *geometry, SkCoords coords);
SkCoords sk_geometry_from_pixels (const SkGeometry *geometry, double x, double y);

/* The nearest point, or SK_NO_POINT well outside the grid. */
SkPoint sk_geometry_point_near (const SkGeometry *geometry, SkCoords coords);

/* The loop that leads from @from to @to. */
SkArc sk_geometry_loop (const SkGeometry *geometry, SkPoint from, SkPoint to);

double sk_geometry_route_length (const SkGeometry *geometry, const SkRoute *route);

/* The coords @distance cells along @route. */
SkCoords sk_geometry_along_route (const SkGeometry *geometry, const SkRoute *route,
                                  double distance);

static inline SkCoords
sk_coords_between (SkCoords a, SkCoords b, double fraction)
{
  return (SkCoords){ a.x + (b.x - a.x) * fraction, a.y + (b.y - a.y) * fraction };
}
