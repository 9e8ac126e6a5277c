/* The route that a capture takes round the loops. */
#pragma once

#include "core/rules/position.h"

#define SK_MAX_ROUTE (SK_RING_SLOTS + 1)

typedef struct {
  int length; /* Points, both ends included; 0 when there is no route */
  int loops;
  int circuit;
  SkPoint blocker; /* The first piece in the way, or SK_NO_POINT when the route is open */
  SkPoint points[SK_MAX_ROUTE];
} SkRoute;

/* The route to show for @move, for either side: the open one that passes the fewest points, else
 * the shortest blocked one, else none. A tie is broken by the first direction, in the order up,
 * right, down, left. */
SkRoute sk_route_find (const SkPosition *position, SkMove move);

static inline gboolean
sk_route_is_open (const SkRoute *route)
{
  return route->length > 0 && route->blocker == SK_NO_POINT;
}

/* Whether two successive points of a route are joined by a loop and not by a line. */
static inline gboolean
sk_route_leg_is_loop (SkPoint a, SkPoint b)
{
  return sk_point_row (a) != sk_point_row (b) && sk_point_column (a) != sk_point_column (b);
}
