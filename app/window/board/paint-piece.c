/* Paints the pieces: a cowrie shell for White and a stone for Black. */
#include <math.h>

#include "app/window/board/paint.h"

static const SkCoords origin = { 0, 0 };

/* A cowrie is egg-shaped, so that its outline alone distinguishes it from a stone. */
static void
trace_shell (cairo_t *cr)
{
  cairo_move_to (cr, 0, -0.39);
  cairo_curve_to (cr, 0.17, -0.39, 0.32, -0.17, 0.32, 0.04);
  cairo_curve_to (cr, 0.32, 0.24, 0.18, 0.38, 0, 0.38);
  cairo_curve_to (cr, -0.18, 0.38, -0.32, 0.24, -0.32, 0.04);
  cairo_curve_to (cr, -0.32, -0.17, -0.17, -0.39, 0, -0.39);
  cairo_close_path (cr);
}

static void
paint_shadow (cairo_t *cr, double narrowing)
{
  cairo_pattern_t *shade = cairo_pattern_create_radial (0, 0, 0.27, 0, 0, 0.43);

  sk_paint_add_stop (shade, 0, 0x1a0d00, 0.55);
  sk_paint_add_stop (shade, 1, 0x1a0d00, 0);
  cairo_save (cr);
  cairo_translate (cr, 0.03, 0.055);
  cairo_scale (cr, narrowing, 1);
  sk_paint_take_source (cr, shade);
  sk_paint_trace_circle (cr, origin, 0.43);
  cairo_fill (cr);
  cairo_restore (cr);
}

/* Fills and outlines the current path as a rounded body lit from the upper left. */
static void
paint_body (cairo_t *cr, const SkColour shades[3], SkColour rim)
{
  cairo_pattern_t *light = cairo_pattern_create_radial (-0.12, -0.15, 0.01, -0.03, -0.04, 0.44);

  sk_paint_add_stop (light, 0, shades[0], 1);
  sk_paint_add_stop (light, 0.5, shades[1], 1);
  sk_paint_add_stop (light, 1, shades[2], 1);
  sk_paint_take_source (cr, light);
  cairo_fill_preserve (cr);
  sk_paint_set_colour (cr, rim, 1);
  cairo_stroke (cr);
}

static void
paint_shell_mouth (cairo_t *cr, SkColour teeth, SkColour slit)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (int tooth = -3; tooth <= 3; tooth++) {
    double y = tooth * 0.068;
    double reach = 0.095 * cos (tooth * 0.3);
    double bend = 0.018 * cos (tooth * 0.45);

    cairo_move_to (cr, bend - reach, y + tooth * 0.006);
    cairo_line_to (cr, bend, y);
    cairo_line_to (cr, bend + reach, y + tooth * 0.006);
  }
  cairo_set_line_width (cr, 0.02);
  sk_paint_set_colour (cr, teeth, 1);
  cairo_stroke (cr);

  cairo_move_to (cr, -0.005, -0.3);
  cairo_curve_to (cr, 0.06, -0.12, 0.06, 0.14, -0.005, 0.3);
  cairo_curve_to (cr, -0.005, 0.14, -0.005, -0.12, -0.005, -0.3);
  sk_paint_set_colour (cr, slit, 1);
  cairo_fill (cr);
}

static void
paint_flat_piece (cairo_t *cr, SkSide side, const SkPalette *palette)
{
  if (side == SK_WHITE)
    trace_shell (cr);
  else
    sk_paint_trace_circle (cr, origin, SK_PIECE_RADIUS - 0.02);
  sk_paint_set_colour (cr, side == SK_WHITE ? 0xffffff : 0x000000, 1);
  cairo_fill_preserve (cr);
  sk_paint_set_width (cr, 0.05, 1);
  sk_paint_set_colour (cr, palette->grid, 1);
  cairo_stroke (cr);
  if (side == SK_WHITE)
    paint_shell_mouth (cr, 0x000000, 0x000000);
}

void
sk_paint_piece (cairo_t *cr, SkSide side, const SkPalette *palette)
{
  if (palette->flat) {
    paint_flat_piece (cr, side, palette);
    return;
  }

  paint_shadow (cr, side == SK_WHITE ? 0.86 : 1);
  sk_paint_set_width (cr, 0.018, 1);
  if (side == SK_WHITE) {
    trace_shell (cr);
    paint_body (cr, (const SkColour[]){ 0xffffff, 0xfaf1de, 0xd3bc90 }, palette->rim[side]);
    paint_shell_mouth (cr, 0xbfa273, 0x6e4f28);
  } else {
    sk_paint_trace_circle (cr, origin, SK_PIECE_RADIUS - 0.01);
    paint_body (cr, (const SkColour[]){ 0x85858f, 0x303036, 0x0c0c0f }, palette->rim[side]);
  }
}
