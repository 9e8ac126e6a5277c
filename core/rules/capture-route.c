#include "core/rules/capture-route.h"

/* The index of the ring's line that runs up, right, down and left. A piece goes the same way by
 * following the opposite line backwards. */
static const int line_running[] = { 1, 0, 3, 2 };

/* Follows a circuit from @slot to the target, noting the first piece in the way. Meeting the
 * target before any loop is no route at all. */
static SkRoute
walk (const SkPosition *position, SkMove move, int circuit, int slot, int stride)
{
  SkRoute route = {
    .length = 1, .circuit = circuit, .blocker = SK_NO_POINT, .points = { move.from }
  };
  guint64 obstacles = sk_position_occupied (position) & ~sk_point_bit (move.from);

  for (int travelled = 0; travelled < SK_RING_SLOTS; travelled++) {
    SkPoint point;

    slot = (slot + stride) & (SK_RING_SLOTS - 1);
    point = position->board->point_at[circuit][slot];
    if (point == SK_NO_POINT)
      continue;

    route.loops += sk_route_leg_is_loop (route.points[route.length - 1], point);
    route.points[route.length++] = point;
    if (point == move.to) {
      if (route.loops > 0)
        return route;
      break;
    }
    if (route.blocker == SK_NO_POINT && (obstacles & sk_point_bit (point)))
      route.blocker = point;
  }
  return (SkRoute){ .blocker = SK_NO_POINT };
}

static gboolean
is_better (const SkRoute *route, const SkRoute *best)
{
  if (route->length == 0 || best->length == 0)
    return route->length > 0;
  if (sk_route_is_open (route) != sk_route_is_open (best))
    return sk_route_is_open (route);
  return route->length < best->length;
}

SkRoute
sk_route_find (const SkPosition *position, SkMove move)
{
  const SkBoard *board = position->board;
  SkRoute best = { .blocker = SK_NO_POINT };

  g_return_val_if_fail (sk_board_has_point (board, move.from), best);

  for (gsize way = 0; way < G_N_ELEMENTS (line_running); way++) {
    for (int circuit = 0; circuit < board->circuits; circuit++) {
      for (guint64 slots = board->slots[move.from].circuit[circuit]; slots;) {
        int slot = sk_points_pop (&slots);
        int line = slot / SK_LINE_SLOTS;
        SkRoute route;

        if (line % 2 != line_running[way] % 2)
          continue;
        route = walk (position, move, circuit, slot, line == line_running[way] ? 1 : -1);
        if (is_better (&route, &best))
          best = route;
      }
    }
  }
  return best;
}
