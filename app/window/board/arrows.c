#include "app/window/board/arrows.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/rules/notation/notation.h"

#define SHAFT 0.13
#define HEAD 0.36
#define RIM 0.05
#define RING_RADIUS 0.42

/* Short of the points, so that the pieces there stay in sight. */
#define TAIL_GAP 0.24
#define HEAD_GAP 0.1

typedef struct {
  char code;
  SkColour colour;
  const char *name;
} Ink;

static const Ink *
ink_of (SkArrow arrow)
{
  static const Ink inks[] = {
    { 'G', 0x15803d, N_ ("green") },
    { 'R', 0xd3202b, N_ ("red") },
    { 'B', 0x1c71d8, N_ ("blue") },
    { 'Y', 0xf0a800, N_ ("yellow") },
  };
  const Ink *ink = inks;

  while (ink->code != arrow.colour)
    ink++;
  return ink;
}

char *
sk_arrow_name (SkArrow arrow)
{
  if (arrow.from == arrow.to)
    return g_strdup_printf (_ ("%s ring on %s"), _ (ink_of (arrow)->name),
                            sk_point_name (arrow.from).text);
  return g_strdup_printf (_ ("%s arrow from %s to %s"), _ (ink_of (arrow)->name),
                          sk_point_name (arrow.from).text, sk_point_name (arrow.to).text);
}

typedef struct {
  const SkGeometry *geometry;
  SkRoute route; /* Empty for a straight way */
  SkCoords from, to;
  double length;
} Way;

static Way
find_way (const SkGeometry *geometry, const SkPosition *position, SkArrow arrow)
{
  SkSide mover = sk_position_side_at (position, arrow.from);
  Way way = { geometry, .from = sk_geometry_coords (geometry, arrow.from),
              .to = sk_geometry_coords (geometry, arrow.to) };

  if (mover != SK_NOBODY && sk_position_side_at (position, arrow.to) == sk_side_other (mover))
    way.route = sk_route_find (position, (SkMove){ arrow.from, arrow.to });
  if (!sk_route_is_open (&way.route))
    way.route.length = 0;
  way.length = way.route.length > 0 ? sk_geometry_route_length (geometry, &way.route)
                                    : hypot (way.to.x - way.from.x, way.to.y - way.from.y);
  return way;
}

static SkCoords
along (const Way *way, double distance)
{
  return way->route.length > 0 ? sk_geometry_along_route (way->geometry, &way->route, distance)
                               : sk_coords_between (way->from, way->to, distance / way->length);
}

/* @rim widens it all round. */
static void
paint_way (cairo_t *cr, const Way *way, double rim)
{
  double shaft = way->length - TAIL_GAP - HEAD_GAP - HEAD;
  SkCoords neck = along (way, TAIL_GAP + shaft), tip = along (way, way->length - HEAD_GAP);
  SkCoords wing = { (tip.y - neck.y) * 0.58, (neck.x - tip.x) * 0.58 };
  int legs = way->route.length > 0 ? (int) (shaft * 10) : 1;

  for (int leg = 0; leg <= legs; leg++) {
    SkCoords coords = along (way, TAIL_GAP + shaft * leg / legs);

    cairo_line_to (cr, coords.x, coords.y);
  }
  cairo_set_line_width (cr, SHAFT + rim);
  cairo_stroke (cr);

  cairo_move_to (cr, tip.x, tip.y);
  cairo_line_to (cr, neck.x + wing.x, neck.y + wing.y);
  cairo_line_to (cr, neck.x - wing.x, neck.y - wing.y);
  cairo_close_path (cr);
  cairo_fill_preserve (cr);
  cairo_set_line_width (cr, rim);
  cairo_stroke (cr);
}

void
sk_paint_arrow (cairo_t *cr, const SkGeometry *geometry, const SkPalette *palette,
                const SkPosition *position, SkArrow arrow)
{
  Way way = find_way (geometry, position, arrow);

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  /* A pale rim comes first. It sets the player's ink apart from the coach's, whose rim is dark. */
  for (int inked = FALSE; inked <= TRUE; inked++) {
    double rim = inked ? 0 : RIM;

    sk_paint_set_colour (cr, inked ? ink_of (arrow)->colour : palette->mark, 1);
    if (arrow.from != arrow.to) {
      paint_way (cr, &way, rim);
    } else {
      sk_paint_trace_circle (cr, way.from, RING_RADIUS);
      cairo_set_line_width (cr, 0.08 + rim);
      cairo_stroke (cr);
    }
  }
}
