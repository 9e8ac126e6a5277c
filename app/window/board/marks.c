#include "app/window/board/marks.h"

#include <math.h>

#include "core/rules/moves.h"

#define RING_RADIUS 0.45

typedef struct {
  cairo_t *cr;
  const SkGeometry *geometry;
  const SkPalette *palette;
} Painter;

/* Of a mark's colour and its outline, at least one stands out from the wood. */
static SkColour
outline_of (const Painter *painter, SkColour colour)
{
  const SkPalette *palette = painter->palette;

  if (colour == palette->warning)
    return 0xffffff;
  return colour == palette->last_move ? palette->last_move_outline : palette->mark_outline;
}

/* Strokes the path with an outline, which keeps it clear over wood, lines and pieces alike. */
static void
stroke_outlined (const Painter *painter, double width, SkColour colour)
{
  cairo_t *cr = painter->cr;

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, width + MAX (0.055, 2.0 / painter->geometry->cell));
  sk_paint_set_colour (cr, outline_of (painter, colour), 1);
  cairo_stroke_preserve (cr);
  cairo_set_line_width (cr, width);
  sk_paint_set_colour (cr, colour, 1);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
fill_outlined (const Painter *painter, SkColour colour)
{
  sk_paint_set_colour (painter->cr, colour, 1);
  cairo_fill_preserve (painter->cr);
  cairo_set_line_join (painter->cr, CAIRO_LINE_JOIN_ROUND);
  sk_paint_set_width (painter->cr, 0.03, 1);
  sk_paint_set_colour (painter->cr, outline_of (painter, colour), 1);
  cairo_stroke (painter->cr);
}

static void
trace_ring (const Painter *painter, SkPoint point, double radius)
{
  sk_paint_trace_circle (painter->cr, sk_geometry_coords (painter->geometry, point), radius);
}

/* Paints a ring of @dashes dashes. */
static void
paint_broken_ring (const Painter *painter, SkPoint point, int dashes, SkColour colour)
{
  double pitch = 2 * G_PI * RING_RADIUS / dashes;

  cairo_set_dash (painter->cr, (const double[]){ pitch - 0.17, 0.17 }, 2, 0);
  trace_ring (painter, point, RING_RADIUS);
  stroke_outlined (painter, 0.05, colour);
}

static void
paint_arrowhead (const Painter *painter, SkCoords behind, SkCoords at, SkColour colour)
{
  cairo_t *cr = painter->cr;

  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_rotate (cr, atan2 (at.y - behind.y, at.x - behind.x));
  cairo_move_to (cr, 0.22, 0);
  cairo_line_to (cr, -0.154, 0.2);
  cairo_line_to (cr, -0.077, 0);
  cairo_line_to (cr, -0.154, -0.2);
  cairo_close_path (cr);
  cairo_restore (cr);
  fill_outlined (painter, colour);
}

/* An arrowhead half-way round each loop shows the route's direction. */
static void
paint_route_arrows (const Painter *painter, const SkRoute *route, SkColour colour)
{
  for (int i = 1; i < route->length; i++) {
    SkRoute loop = { .length = 2, .points = { route->points[i - 1], route->points[i] } };
    double half_way;

    if (!sk_route_leg_is_loop (loop.points[0], loop.points[1]))
      continue;
    half_way = sk_geometry_route_length (painter->geometry, &loop) / 2;
    paint_arrowhead (painter, sk_geometry_along_route (painter->geometry, &loop, half_way - 0.02),
                     sk_geometry_along_route (painter->geometry, &loop, half_way), colour);
  }
}

static void
paint_route (const Painter *painter, const SkRoute *route, SkColour colour)
{
  sk_paint_trace_points (painter->cr, painter->geometry, route->points, route->length);
  stroke_outlined (painter, 0.1, colour);
  paint_route_arrows (painter, route, colour);
}

/* Paints a band along the move, with a capture's circuit inside it, and a disc at either end. */
static void
paint_last_move (const Painter *painter, const SkMarks *marks)
{
  cairo_t *cr = painter->cr;
  const SkPalette *palette = painter->palette;
  const SkRoute *route = &marks->last_route;
  SkCoords from = sk_geometry_coords (painter->geometry, marks->last_move.from);
  SkCoords to = sk_geometry_coords (painter->geometry, marks->last_move.to);

  cairo_set_tolerance (cr, 0.25); /* Every frame of an animation strokes the band again */
  if (route->length > 0) {
    sk_paint_trace_points (cr, painter->geometry, route->points, route->length);
  } else {
    cairo_move_to (cr, from.x, from.y);
    cairo_line_to (cr, to.x, to.y);
  }
  stroke_outlined (painter, 0.17, palette->last_move);
  sk_paint_trace_points (cr, painter->geometry, route->points, route->length);
  sk_paint_set_width (cr, 0.05, 1.5);
  sk_paint_set_colour (cr, palette->circuit[route->circuit], 1);
  cairo_stroke (cr);
  paint_route_arrows (painter, route, palette->last_move);
  trace_ring (painter, marks->last_move.from, 0.2);
  fill_outlined (painter, palette->last_move);
  trace_ring (painter, marks->last_move.to, 0.48);
  fill_outlined (painter, palette->last_move);
}

static SkColour
guide_colour (const Painter *painter, const SkMarks *marks)
{
  return marks->hostile ? painter->palette->warning : painter->palette->guide;
}

static void
list_selected_captures (const SkMarks *marks, SkMoveList *captures)
{
  SkMoveList all;

  captures->length = 0;
  if (marks->selected == SK_NO_POINT || !marks->show_markers)
    return;
  sk_list_captures (&marks->position, sk_position_side_at (&marks->position, marks->selected),
                    &all);
  for (int i = 0; i < all.length; i++)
    if (all.moves[i].from == marks->selected)
      captures->moves[captures->length++] = all.moves[i];
}

static void
paint_blocked_route (const Painter *painter, const SkMarks *marks)
{
  SkRoute route = sk_route_find (&marks->position, marks->refused.move);

  cairo_set_dash (painter->cr, (const double[]){ 0.1, 0.2 }, 2, 0);
  sk_paint_trace_points (painter->cr, painter->geometry, route.points, route.length);
  stroke_outlined (painter, 0.08, painter->palette->warning);
}

static void
paint_guide_routes (const Painter *painter, const SkMarks *marks)
{
  SkPosition position = marks->position;

  for (const SkMove *guide = marks->guides; guide < marks->guides + marks->n_guides; guide++) {
    SkRoute route = sk_route_find (&position, *guide);

    if (sk_position_side_at (&position, guide->to) == SK_NOBODY) {
      sk_position_put (&position, guide->to, sk_position_side_at (&position, guide->from));
      sk_position_put (&position, guide->from, SK_NOBODY);
    } else if (sk_route_is_open (&route)) {
      paint_route (painter, &route, guide_colour (painter, marks));
    }
  }
}

void
sk_paint_marks_below (cairo_t *cr, const SkGeometry *geometry, const SkPalette *palette,
                      const SkMarks *marks)
{
  const Painter painter = { cr, geometry, palette };
  SkMoveList captures;

  if (marks->last_move.from != SK_NO_POINT)
    paint_last_move (&painter, marks);

  list_selected_captures (marks, &captures);
  for (int i = 0; i < captures.length; i++) {
    SkRoute route = sk_route_find (&marks->position, captures.moves[i]);

    paint_route (&painter, &route, palette->mark);
  }
  paint_guide_routes (&painter, marks);
  if (marks->threat.length > 0)
    paint_route (&painter, &marks->threat, palette->warning);
  if (marks->refused.refusal == SK_REFUSAL_ROUTE_BLOCKED)
    paint_blocked_route (&painter, marks);
}

static void
paint_selection (const Painter *painter, const SkMarks *marks)
{
  const SkPalette *palette = painter->palette;
  SkPosition on_turn = marks->position;
  SkMoveList captures;

  trace_ring (painter, marks->selected, RING_RADIUS);
  stroke_outlined (painter, 0.05, palette->mark);
  if (!marks->show_markers)
    return;

  on_turn.turn = sk_position_side_at (&on_turn, marks->selected);
  for (guint64 steps = sk_step_targets (&on_turn, marks->steps, marks->selected); steps;)
    trace_ring (painter, sk_points_pop (&steps), 0.15);
  fill_outlined (painter, palette->mark);

  list_selected_captures (marks, &captures);
  for (int i = 0; i < captures.length; i++)
    paint_broken_ring (painter, captures.moves[i].to, 8, palette->mark);
}

static void
paint_guide (const Painter *painter, const SkMarks *marks, SkMove move)
{
  SkCoords from = sk_geometry_coords (painter->geometry, move.from);
  SkCoords to = sk_geometry_coords (painter->geometry, move.to);
  double length = hypot (to.x - from.x, to.y - from.y);
  SkCoords tail = sk_coords_between (from, to, 0.42 / length);
  SkCoords head = sk_coords_between (to, from, 0.16 / length);

  if (sk_position_side_at (&marks->position, move.to) != SK_NOBODY ||
      !(marks->position.board->neighbours[move.from] & sk_point_bit (move.to))) {
    paint_broken_ring (painter, move.to, 8, guide_colour (painter, marks));
    return;
  }
  cairo_move_to (painter->cr, tail.x, tail.y);
  cairo_line_to (painter->cr, head.x, head.y);
  stroke_outlined (painter, 0.1, guide_colour (painter, marks));
  paint_arrowhead (painter, tail, head, guide_colour (painter, marks));
}

static void
paint_cross (const Painter *painter, SkPoint point)
{
  SkCoords at = sk_geometry_coords (painter->geometry, point);

  for (int slope = -1; slope <= 1; slope += 2) {
    cairo_move_to (painter->cr, at.x - 0.19, at.y - slope * 0.19);
    cairo_line_to (painter->cr, at.x + 0.19, at.y + slope * 0.19);
  }
  stroke_outlined (painter, 0.1, painter->palette->warning);
}

/* Paints a warning triangle at the piece's upper right. */
static void
paint_threat (const Painter *painter, SkPoint point)
{
  SkCoords at = sk_geometry_coords (painter->geometry, point);

  cairo_move_to (painter->cr, at.x + 0.28, at.y - 0.48);
  cairo_rel_line_to (painter->cr, 0.19, 0.33);
  cairo_rel_line_to (painter->cr, -0.38, 0);
  cairo_close_path (painter->cr);
  fill_outlined (painter, painter->palette->warning);
}

void
sk_paint_marks_above (cairo_t *cr, const SkGeometry *geometry, const SkPalette *palette,
                      const SkMarks *marks)
{
  const Painter painter = { cr, geometry, palette };
  SkPoint at_fault =
      marks->refused.blocker != SK_NO_POINT ? marks->refused.blocker : marks->refused.move.to;

  for (int i = 0; i < sk_marks_arrows_shown (marks); i++)
    sk_paint_arrow (cr, geometry, &marks->position, marks->arrows[i]);
  if (marks->drawing.colour != 0)
    sk_paint_arrow (cr, geometry, &marks->position, marks->drawing);
  if (marks->selected != SK_NO_POINT)
    paint_selection (&painter, marks);
  for (guint64 points = marks->highlighted; points;)
    paint_broken_ring (&painter, sk_points_pop (&points), 4, guide_colour (&painter, marks));
  for (int i = 0; i < marks->n_guides; i++)
    paint_guide (&painter, marks, marks->guides[i]);
  if (marks->threat.length > 0)
    paint_broken_ring (&painter, marks->threat.points[0], 4, palette->warning);
  if (marks->show_threats)
    for (guint64 points = sk_threatened_pieces (&marks->position, marks->position.turn); points;)
      paint_threat (&painter, sk_points_pop (&points));
  if (marks->refused.refusal != SK_REFUSAL_NONE &&
      sk_board_has_point (marks->position.board, at_fault))
    paint_cross (&painter, at_fault);
}
