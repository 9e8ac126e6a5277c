#include "app/window/board/paint.h"

#include <adwaita.h>

const SkPalette sk_palettes[2][2] = {
  [FALSE][FALSE] = {
    .wood_centre = 0xebca96,
    .wood_edge = 0xd8ad72,
    .frame = 0x432514,
    .frame_pattern = 0xb37c41,
    .grid = 0x654020,
    .lettering = 0x3d230e,
    .circuit = { 0x174a8c, 0xa82a1a, 0x1a6238 },
    .mark = 0xfff8dc,
    .mark_outline = 0x2a170b,
    .last_move = 0xffdd6b,
    .last_move_outline = 0x6b4300,
    .guide = 0x2ec27e,
    .warning = 0xb3161f,
    .rim = { 0x735630, 0x2a2a30 },
  },
  /* The dark wood shows a black stone, and lets the red circuit look red. */
  [FALSE][TRUE] = {
    .wood_centre = 0x6d4d2e,
    .wood_edge = 0x4f351f,
    .frame = 0x1f130b,
    .frame_pattern = 0x7d5730,
    .grid = 0xcfae80,
    .lettering = 0xf0dab4,
    .circuit = { 0x82b8f7, 0xff8578, 0x7fd197 },
    .mark = 0xfff8dc,
    .mark_outline = 0x170d06,
    .last_move = 0x7a5a12,
    .last_move_outline = 0xffdd6b,
    .guide = 0x57e389,
    .warning = 0xe01b24,
    .rim = { 0xd3bc90, 0xb0b0b8 },
  },
  [TRUE][FALSE] = {
    .flat = TRUE,
    .wood_centre = 0xffffff,
    .wood_edge = 0xffffff,
    .frame = 0x000000,
    .grid = 0x000000,
    .lettering = 0x000000,
    .circuit = { 0x0037b3, 0xb80000, 0x00612e },
    .mark = 0xffe600,
    .mark_outline = 0x000000,
    .last_move = 0xffb300,
    .last_move_outline = 0x000000,
    .guide = 0x00d072,
    .warning = 0xc00000,
  },
  [TRUE][TRUE] = {
    .flat = TRUE,
    .wood_centre = 0x1c1c1c,
    .wood_edge = 0x1c1c1c,
    .frame = 0xffffff,
    .grid = 0xffffff,
    .lettering = 0xffffff,
    .circuit = { 0x7cc0ff, 0xff7b72, 0x70eb9b },
    .mark = 0x000000,
    .mark_outline = 0xffe600,
    .last_move = 0x664800,
    .last_move_outline = 0xffb300,
    .guide = 0x00a85a,
    .warning = 0xff3030,
  },
};

const SkPalette *
sk_palette_get (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return &sk_palettes[adw_style_manager_get_high_contrast (style)]
                     [adw_style_manager_get_dark (style)];
}

void
sk_paint_scale_to_cells (cairo_t *cr, const SkGeometry *geometry)
{
  SkCoords centre = sk_geometry_to_pixels (geometry, (SkCoords){ 0, 0 });

  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, geometry->cell, geometry->cell);
}

void
sk_paint_set_width (cairo_t *cr, double width, double pixels)
{
  double unused = 0;

  cairo_device_to_user_distance (cr, &pixels, &unused);
  cairo_set_line_width (cr, MAX (width, pixels));
}

static double
channel (SkColour colour, int shift)
{
  return (colour >> shift & 0xff) / 255.0;
}

void
sk_paint_set_colour (cairo_t *cr, SkColour colour, double alpha)
{
  cairo_set_source_rgba (cr, channel (colour, 16), channel (colour, 8), channel (colour, 0), alpha);
}

void
sk_paint_add_stop (cairo_pattern_t *gradient, double offset, SkColour colour, double alpha)
{
  cairo_pattern_add_color_stop_rgba (gradient, offset, channel (colour, 16), channel (colour, 8),
                                     channel (colour, 0), alpha);
}

void
sk_paint_take_source (cairo_t *cr, cairo_pattern_t *pattern)
{
  cairo_set_source (cr, pattern);
  cairo_pattern_destroy (pattern);
}

void
sk_paint_trace_circle (cairo_t *cr, SkCoords centre, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

void
sk_paint_trace_points (cairo_t *cr, const SkGeometry *geometry, const SkPoint *points, int length)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < length; i++) {
    SkCoords coords = sk_geometry_coords (geometry, points[i]);

    if (i > 0 && sk_route_leg_is_loop (points[i - 1], points[i])) {
      SkArc arc = sk_geometry_loop (geometry, points[i - 1], points[i]);

      (arc.sweep > 0 ? cairo_arc : cairo_arc_negative) (cr, arc.centre.x, arc.centre.y, arc.radius,
                                                        arc.start, arc.start + arc.sweep);
    } else {
      cairo_line_to (cr, coords.x, coords.y);
    }
  }
}
