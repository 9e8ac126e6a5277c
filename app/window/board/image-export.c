/* Renders the board as a PNG or SVG file. */
#include <cairo-svg.h>

#include "app/window/board/board-view-private.h"

#define PNG_SIDE 1200
#define SVG_SIDE 600

static void
paint (cairo_surface_t *surface, const SkBoardView *self, int side)
{
  const SkPalette *palette = sk_palette_get ();
  SkMarks marks = self->marks;
  SkGeometry geometry = sk_geometry_fit (marks.position.board->size, self->flipped, side, side);
  cairo_t *cr = cairo_create (surface);

  marks.selected = SK_NO_POINT;
  marks.refused.refusal = SK_REFUSAL_NONE;
  marks.drawing.colour = 0;

  sk_paint_scale_to_cells (cr, &geometry);
  cairo_save (cr);
  sk_paint_board (cr, &geometry, palette, self->show_coordinates);
  cairo_restore (cr);
  sk_paint_marks_below (cr, &geometry, palette, &marks);
  for (guint64 points = sk_position_occupied (&marks.position); points;) {
    SkPoint point = sk_points_pop (&points);
    SkCoords coords = sk_geometry_coords (&geometry, point);

    cairo_save (cr);
    cairo_translate (cr, coords.x, coords.y);
    sk_paint_piece (cr, sk_position_side_at (&marks.position, point), palette);
    cairo_restore (cr);
  }
  sk_paint_marks_above (cr, &geometry, palette, &marks);
  cairo_destroy (cr);
}

static cairo_status_t
append (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
sk_board_view_take_picture (SkBoardView *self, const char *format)
{
  GByteArray *bytes = g_byte_array_new ();
  cairo_surface_t *surface;

  if (g_str_equal (format, "svg")) {
    surface = cairo_svg_surface_create_for_stream (append, bytes, SVG_SIDE, SVG_SIDE);
    paint (surface, self, SVG_SIDE);
  } else {
    surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, PNG_SIDE, PNG_SIDE);
    paint (surface, self, PNG_SIDE);
    cairo_surface_write_to_png_stream (surface, append, bytes);
  }
  cairo_surface_destroy (surface);
  return g_byte_array_free_to_bytes (bytes);
}
