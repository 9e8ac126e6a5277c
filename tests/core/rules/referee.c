#include "tests/core/rules/referee.h"

typedef struct {
  int x, y, dx, dy;
} Runner;

/* A loop joins the end of a line to the end of the crossing line equally far from the nearer
 * corner. The outermost lines have none. */
static gboolean
go_round_loop (Runner *runner, int last)
{
  int *along = runner->dx ? &runner->x : &runner->y;
  int *across = runner->dx ? &runner->y : &runner->x;
  int distance = MIN (*across, last - *across);
  int inward = *across == distance ? 1 : -1;

  if (distance == 0)
    return FALSE;
  *along = *along == 0 ? distance : last - distance;
  *across = inward > 0 ? 0 : last;
  *runner = (Runner){ runner->x, runner->y, runner->dx ? 0 : inward, runner->dx ? inward : 0 };
  return TRUE;
}

static SkRoute
run (const SkPosition *position, SkMove move, int dx, int dy)
{
  int last = position->board->size - 1;
  Runner runner = { sk_point_column (move.from), sk_point_row (move.from), dx, dy };
  SkRoute route = { .length = 1, .blocker = SK_NO_POINT, .points = { move.from } };

  while (route.length < SK_MAX_ROUTE) {
    int x = runner.x + runner.dx;
    int y = runner.y + runner.dy;
    SkPoint point;

    if (x >= 0 && x <= last && y >= 0 && y <= last)
      runner = (Runner){ x, y, runner.dx, runner.dy };
    else if (go_round_loop (&runner, last))
      route.loops++;
    else
      break;

    point = route.points[route.length++] = sk_point (runner.x, runner.y);
    if (point == move.to && route.loops > 0)
      return route;
    if (point == move.to)
      break;
    if (point != move.from && route.blocker == SK_NO_POINT &&
        sk_position_side_at (position, point) != SK_NOBODY)
      route.blocker = point;
  }
  return (SkRoute){ .blocker = SK_NO_POINT };
}

static SkRefusal
judge_capture (const SkPosition *position, SkMove move, SkRoute *best)
{
  const SkRoute routes[] = { run (position, move, 0, 1), run (position, move, 1, 0),
                             run (position, move, 0, -1), run (position, move, -1, 0) };

  for (int blocked = FALSE; blocked <= TRUE; blocked++) {
    for (int length = 2; length <= SK_MAX_ROUTE; length++) {
      for (gsize i = 0; i < G_N_ELEMENTS (routes); i++) {
        if (routes[i].length == length && (routes[i].blocker != SK_NO_POINT) == blocked) {
          *best = routes[i];
          return blocked ? SK_REFUSAL_ROUTE_BLOCKED : SK_REFUSAL_NONE;
        }
      }
    }
  }
  return SK_REFUSAL_NO_CIRCUIT;
}

SkRefusal
referee_judge (const SkPosition *position, SkSteps steps, SkMove move, SkRoute *route)
{
  SkSide mover = sk_position_side_at (position, move.from);
  SkSide target = sk_position_side_at (position, move.to);
  int right = sk_point_column (move.to) - sk_point_column (move.from);
  int up = sk_point_row (move.to) - sk_point_row (move.from);

  *route = (SkRoute){ .blocker = SK_NO_POINT };
  if (mover == SK_NOBODY)
    return SK_REFUSAL_NO_PIECE;
  if (mover != position->turn)
    return SK_REFUSAL_NOT_YOUR_PIECE;
  if (target == mover)
    return SK_REFUSAL_OWN_PIECE;
  if (target != SK_NOBODY)
    return judge_capture (position, move, route);
  if (ABS (right) > 1 || ABS (up) > 1)
    return SK_REFUSAL_TOO_FAR;
  if (steps == SK_STEPS_FORWARD && up != (mover == SK_WHITE ? 1 : -1))
    return SK_REFUSAL_NOT_FORWARD;
  return SK_REFUSAL_NONE;
}
