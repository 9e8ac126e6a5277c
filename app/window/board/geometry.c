#include "app/window/board/geometry.h"

#include <math.h>

/* The gap between the largest loop and the frame, which holds the letters and numbers. */
#define MARGIN 0.36

static double
half_grid (const SkGeometry *geometry)
{
  return (geometry->size - 1) / 2.0;
}

SkGeometry
sk_geometry_fit (int size, gboolean flipped, int width, int height)
{
  int largest_loop = sk_board_get (size)->circuits;
  double cells = size - 1 + 2 * (largest_loop + MARGIN + SK_FRAME_WIDTH);
  int side = MAX (MIN (width, height), 1);

  return (SkGeometry){
    .size = size,
    .flipped = flipped,
    .left = (width - side) / 2,
    .top = (height - side) / 2,
    .side = side,
    .cell = MAX ((int) (side / cells), 1),
  };
}

SkCoords
sk_geometry_coords (const SkGeometry *geometry, SkPoint point)
{
  double sign = geometry->flipped ? -1 : 1;

  return (SkCoords){ sign * (sk_point_column (point) - half_grid (geometry)),
                     sign * (half_grid (geometry) - sk_point_row (point)) };
}

/* This is up to a pixel off the true middle, so that the points fall on whole pixels. */
static double
middle (const SkGeometry *geometry)
{
  double half = half_grid (geometry) * geometry->cell;

  return round (geometry->side / 2.0 - half) + half;
}

SkCoords
sk_geometry_to_pixels (const SkGeometry *geometry, SkCoords coords)
{
  return (SkCoords){ geometry->left + middle (geometry) + coords.x * geometry->cell,
                     geometry->top + middle (geometry) + coords.y * geometry->cell };
}

SkCoords
sk_geometry_from_pixels (const SkGeometry *geometry, double x, double y)
{
  return (SkCoords){ (x - geometry->left - middle (geometry)) / geometry->cell,
                     (y - geometry->top - middle (geometry)) / geometry->cell };
}

SkPoint
sk_geometry_point_near (const SkGeometry *geometry, SkCoords coords)
{
  double half = half_grid (geometry);
  double sign = geometry->flipped ? -1 : 1;

  /* The outer points have a wider target, for fingers on a small board. */
  if (MAX (fabs (coords.x), fabs (coords.y)) > half + 0.8)
    return SK_NO_POINT;
  return sk_point ((int) round (half + CLAMP (sign * coords.x, -half, half)),
                   (int) round (half - CLAMP (sign * coords.y, -half, half)));
}

SkArc
sk_geometry_loop (const SkGeometry *geometry, SkPoint from, SkPoint to)
{
  SkCoords a = sk_geometry_coords (geometry, from);
  SkCoords b = sk_geometry_coords (geometry, to);
  SkCoords corner = { copysign (half_grid (geometry), a.x + b.x),
                      copysign (half_grid (geometry), a.y + b.y) };
  double short_way = (a.x - corner.x) * (b.y - corner.y) - (a.y - corner.y) * (b.x - corner.x);

  return (SkArc){
    .centre = corner,
    .radius = hypot (a.x - corner.x, a.y - corner.y),
    .start = atan2 (a.y - corner.y, a.x - corner.x),
    .sweep = copysign (1.5 * G_PI, -short_way),
  };
}

static double
leg_length (const SkGeometry *geometry, SkPoint from, SkPoint to)
{
  return sk_route_leg_is_loop (from, to) ? 1.5 * G_PI * sk_geometry_loop (geometry, from, to).radius
                                         : 1;
}

static SkCoords
along_leg (const SkGeometry *geometry, SkPoint from, SkPoint to, double fraction)
{
  SkArc arc;
  double angle;

  if (!sk_route_leg_is_loop (from, to))
    return sk_coords_between (sk_geometry_coords (geometry, from),
                              sk_geometry_coords (geometry, to), fraction);

  arc = sk_geometry_loop (geometry, from, to);
  angle = arc.start + arc.sweep * fraction;
  return (SkCoords){ arc.centre.x + arc.radius * cos (angle),
                     arc.centre.y + arc.radius * sin (angle) };
}

double
sk_geometry_route_length (const SkGeometry *geometry, const SkRoute *route)
{
  double length = 0;

  for (int i = 1; i < route->length; i++)
    length += leg_length (geometry, route->points[i - 1], route->points[i]);
  return length;
}

SkCoords
sk_geometry_along_route (const SkGeometry *geometry, const SkRoute *route, double distance)
{
  for (int i = 1; i < route->length; i++) {
    double leg = leg_length (geometry, route->points[i - 1], route->points[i]);

    if (distance < leg)
      return along_leg (geometry, route->points[i - 1], route->points[i], distance / leg);
    distance -= leg;
  }
  return sk_geometry_coords (geometry, route->points[route->length - 1]);
}
