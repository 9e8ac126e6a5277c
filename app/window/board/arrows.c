#include "app/window/board/arrows.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/rules/notation/notation.h"

#define SHAFT 0.13
#define HEAD 0.36
#define RING_RADIUS 0.42

/* An arrow stops short of its points, so that the pieces there stay visible. */
#define TAIL_GAP 0.24
#define HEAD_GAP 0.1

typedef struct {
  char code;
  SkColour colour, rim;
  const char *name;
} Ink;

static const Ink *
ink_of (SkArrow arrow)
{
  static const Ink inks[] = {
    { 'G', 0x0e692d, 0xfff8dc, N_ ("green") },
    { 'R', 0xb81722, 0xfff8dc, N_ ("red") },
    { 'B', 0x1759ab, 0xfff8dc, N_ ("blue") },
    { 'Y', 0xffb514, 0x4d2e00, N_ ("yellow") },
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
  SkRoute route; /* Empty for a straight arrow */
  SkCoords from, to;
  double length;
} Path;

static Path
find_path (const SkGeometry *geometry, const SkPosition *position, SkArrow arrow)
{
  SkSide mover = sk_position_side_at (position, arrow.from);
  Path path = { geometry, .from = sk_geometry_coords (geometry, arrow.from),
                .to = sk_geometry_coords (geometry, arrow.to) };

  if (mover != SK_NOBODY && sk_position_side_at (position, arrow.to) == sk_side_other (mover))
    path.route = sk_route_find (position, (SkMove){ arrow.from, arrow.to });
  if (!sk_route_is_open (&path.route))
    path.route.length = 0;
  path.length = path.route.length > 0 ? sk_geometry_route_length (geometry, &path.route)
                                      : hypot (path.to.x - path.from.x, path.to.y - path.from.y);
  return path;
}

static SkCoords
along (const Path *path, double distance)
{
  return path->route.length > 0 ? sk_geometry_along_route (path->geometry, &path->route, distance)
                                : sk_coords_between (path->from, path->to, distance / path->length);
}

/* @rim is added to the width of the whole arrow. */
static void
paint_path (cairo_t *cr, const Path *path, double rim)
{
  double shaft = path->length - TAIL_GAP - HEAD_GAP - HEAD;
  SkCoords neck = along (path, TAIL_GAP + shaft), tip = along (path, path->length - HEAD_GAP);
  SkCoords wing = { (tip.y - neck.y) * 0.58, (neck.x - tip.x) * 0.58 };
  int segments = path->route.length > 0 ? (int) (shaft * 10) : 1;

  for (int segment = 0; segment <= segments; segment++) {
    SkCoords coords = along (path, TAIL_GAP + shaft * segment / segments);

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
sk_paint_arrow (cairo_t *cr, const SkGeometry *geometry, const SkPosition *position, SkArrow arrow)
{
  Path path = find_path (geometry, position, arrow);

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  /* The rim is painted first. Of an ink and its rim, one shows on light wood and one on dark. */
  for (int inked = FALSE; inked <= TRUE; inked++) {
    double rim = inked ? 0 : MAX (0.05, 2.0 / geometry->cell);

    sk_paint_set_colour (cr, inked ? ink_of (arrow)->colour : ink_of (arrow)->rim, 1);
    if (arrow.from != arrow.to) {
      paint_path (cr, &path, rim);
    } else {
      sk_paint_trace_circle (cr, path.from, RING_RADIUS);
      cairo_set_line_width (cr, 0.08 + rim);
      cairo_stroke (cr);
    }
  }
}
