/* Paints the empty board: its wood, frame, lines and coordinates. */
#include <math.h>
#include <pango/pangocairo.h>

#include "app/window/board/paint.h"
#include "core/rules/notation/notation.h"

#define GRAIN_LINES 46
#define GLOW_PIXELS 64

static void
trace_rounded_square (cairo_t *cr, double half, double radius)
{
  double inner = half - radius;

  cairo_new_sub_path (cr);
  cairo_arc (cr, inner, inner, radius, 0, G_PI_2);
  cairo_arc (cr, -inner, inner, radius, G_PI_2, G_PI);
  cairo_arc (cr, -inner, -inner, radius, G_PI, 3 * G_PI_2);
  cairo_arc (cr, inner, -inner, radius, 3 * G_PI_2, 2 * G_PI);
  cairo_close_path (cr);
}

/* Kawung, the batik pattern of four palm fruits, from the courts of Central Java. */
static void
trace_kawung (cairo_t *cr, double x, double y, double half)
{
  for (int petal = 0; petal < 4; petal++) {
    double dx = petal & 1 ? half : -half;
    double dy = petal & 2 ? half : -half;

    cairo_move_to (cr, x + 0.1 * dx, y + 0.1 * dy);
    cairo_curve_to (cr, x + 0.65 * dx, y + 0.05 * dy, x + dx, y + 0.4 * dy, x + 0.92 * dx,
                    y + 0.92 * dy);
    cairo_curve_to (cr, x + 0.4 * dx, y + dy, x + 0.05 * dx, y + 0.65 * dy, x + 0.1 * dx,
                    y + 0.1 * dy);
  }
}

/* All four edges are alike, so the motifs are filled once and stamped four times. */
static void
paint_batik (cairo_t *cr, const SkPalette *palette, double half)
{
  double centre_line = half - SK_FRAME_WIDTH / 2;
  int motifs = (int) round (2 * centre_line / (SK_FRAME_WIDTH * 0.8));
  double pitch = 2 * centre_line / motifs;
  cairo_pattern_t *edge;

  cairo_save (cr);
  cairo_rectangle (cr, -half, half - SK_FRAME_WIDTH, 2 * half, SK_FRAME_WIDTH);
  cairo_clip (cr);
  cairo_push_group (cr);
  for (int i = 0; i < motifs; i++)
    trace_kawung (cr, i * pitch - centre_line, centre_line, pitch / 2);
  sk_paint_set_colour (cr, palette->frame_pattern, 1);
  cairo_fill (cr);
  edge = cairo_pop_group (cr);
  cairo_restore (cr);

  for (int turn = 0; turn < 4; turn++) {
    cairo_save (cr);
    cairo_rotate (cr, turn * G_PI_2);
    cairo_set_source (cr, edge);
    cairo_paint (cr);
    cairo_restore (cr);
  }
  cairo_pattern_destroy (edge);
}

static void
paint_frame (cairo_t *cr, const SkPalette *palette, double half, double wood)
{
  cairo_save (cr);
  trace_rounded_square (cr, half, 0.14);
  trace_rounded_square (cr, wood, 0.05);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  sk_paint_set_colour (cr, palette->frame, 1);
  cairo_fill (cr);
  cairo_restore (cr);
  if (palette->flat)
    return;

  /* A shadow makes the frame look raised. */
  trace_rounded_square (cr, wood - 0.02, 0.05);
  cairo_set_line_width (cr, 0.05);
  sk_paint_set_colour (cr, palette->frame, 0.25);
  cairo_stroke (cr);
  paint_batik (cr, palette, half);
}

static void
paint_grain (cairo_t *cr, const SkPalette *palette, double half)
{
  /* The seed is fixed, so that the grain is the same at every size. */
  g_autoptr (GRand) random = g_rand_new_with_seed (1745);

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST); /* It is too faint to show the difference */
  for (int i = 0; i < GRAIN_LINES; i++) {
    double y = half * (2.0 * (i + g_rand_double (random)) / GRAIN_LINES - 1);
    double sway = 0.22 * sin (y * 0.9) + g_rand_double_range (random, -0.08, 0.08);

    cairo_move_to (cr, -half, y);
    cairo_curve_to (cr, -half / 3, y + sway, half / 3, y - sway, half, y + sway / 3);
    cairo_set_line_width (cr, g_rand_double_range (random, 0.012, 0.07));
    sk_paint_set_colour (cr, palette->frame, g_rand_double_range (random, 0.012, 0.045));
    cairo_stroke (cr);
  }
}

/* A large radial gradient is slow to paint, so a small one is scaled up. */
static void
paint_glow (cairo_t *cr, const SkPalette *palette, double half)
{
  cairo_pattern_t *glow = cairo_pattern_create_radial (-half / 6, -half / 4, 0, 0, 0, half * 1.5);
  cairo_surface_t *small = cairo_surface_create_similar (
      cairo_get_target (cr), CAIRO_CONTENT_COLOR_ALPHA, GLOW_PIXELS, GLOW_PIXELS);
  cairo_t *small_cr = cairo_create (small);
  double pixel = 2 * (half + 1) / GLOW_PIXELS; /* Its blurred edge lies outside the wood */

  sk_paint_add_stop (glow, 0, palette->wood_centre, 1);
  sk_paint_add_stop (glow, 1, palette->wood_edge, 1);
  cairo_translate (small_cr, GLOW_PIXELS / 2.0, GLOW_PIXELS / 2.0);
  cairo_scale (small_cr, 1 / pixel, 1 / pixel);
  sk_paint_take_source (small_cr, glow);
  cairo_paint (small_cr);
  cairo_destroy (small_cr);

  cairo_save (cr);
  cairo_scale (cr, pixel, pixel);
  cairo_set_source_surface (cr, small, -GLOW_PIXELS / 2.0, -GLOW_PIXELS / 2.0);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (small);
}

/* The clip is rounded to whole pixels, which is faster. The frame covers its edge. */
static void
paint_wood (cairo_t *cr, const SkPalette *palette, double half)
{
  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_rectangle (cr, -half, -half, 2 * half, 2 * half);
  cairo_clip (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);
  paint_glow (cr, palette, half);
  if (!palette->flat)
    paint_grain (cr, palette, half);
  cairo_restore (cr);
}

/* Each circuit has its own pattern as well as its own colour: plain, double, and beaded. */
static void
paint_circuit (cairo_t *cr, const SkGeometry *geometry, const SkPalette *palette, int circuit)
{
  const SkPoint *slots = sk_board_get (geometry->size)->point_at[circuit];
  double width = MAX (0.065, 2.0 / geometry->cell);
  SkPoint points[SK_MAX_ROUTE];
  int length = 0;

  for (int slot = 0; slot <= SK_RING_SLOTS; slot++)
    if (slots[slot % SK_RING_SLOTS] != SK_NO_POINT)
      points[length++] = slots[slot % SK_RING_SLOTS];

  cairo_save (cr);
  sk_paint_trace_points (cr, geometry, points, length);
  cairo_set_line_width (cr, width * (const double[]){ 1, 1.8, 0.6 }[circuit]);
  sk_paint_set_colour (cr, palette->circuit[circuit], 1);
  cairo_stroke_preserve (cr);
  if (circuit == 1) {
    cairo_set_line_width (cr, width * 0.55);
    sk_paint_set_colour (cr, palette->wood_centre, 1);
    cairo_stroke (cr);
  } else if (circuit == 2) {
    cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_dash (cr, (const double[]){ 0, 0.25 }, 2, 0);
    cairo_set_line_width (cr, width * 1.8);
    cairo_stroke (cr);
  }
  cairo_new_path (cr);
  cairo_restore (cr);
}

static void
paint_lines (cairo_t *cr, const SkGeometry *geometry, const SkPalette *palette)
{
  const SkBoard *board = sk_board_get (geometry->size);
  double span = geometry->size - 1;

  /* Every line but the outermost four belongs to a circuit. */
  cairo_rectangle (cr, -span / 2, -span / 2, span, span);
  sk_paint_set_width (cr, 0.03, 1);
  sk_paint_set_colour (cr, palette->grid, 1);
  cairo_stroke (cr);

  for (int circuit = board->circuits - 1; circuit >= 0; circuit--)
    paint_circuit (cr, geometry, palette, circuit);

  for (guint64 points = board->points; points;)
    sk_paint_trace_circle (cr, sk_geometry_coords (geometry, sk_points_pop (&points)), 0.08);
  sk_paint_set_colour (cr, palette->grid, 1);
  cairo_fill (cr);
}

/* Text is laid out in pixels, since Pango measures a very small font badly. */
static void
paint_letter (cairo_t *cr, PangoLayout *layout, const char *letter, SkCoords coords, int cell,
              double bottom)
{
  PangoRectangle ink, box;

  pango_layout_set_text (layout, letter, 1);
  pango_layout_get_pixel_extents (layout, &ink, &box);
  /* On a small board the tail of the g would run into the frame. */
  cairo_move_to (cr, coords.x * cell - box.width / 2.0,
                 MIN (coords.y * cell - box.height / 2.0, bottom * cell - ink.y - ink.height - 1));
  pango_cairo_show_layout (cr, layout);
}

static void
paint_coordinates (cairo_t *cr, const SkGeometry *geometry, const SkPalette *palette, double half)
{
  double loops = (geometry->size - 1) / 2.0 + sk_board_get (geometry->size)->circuits;
  double edge = (half + loops + 0.04) / 2;
  g_autoptr (PangoFontDescription) font =
      pango_font_description_from_string ("Cantarell,Sans Bold");
  g_autoptr (PangoLayout) layout = NULL;

  cairo_save (cr);
  cairo_scale (cr, 1.0 / geometry->cell, 1.0 / geometry->cell);
  layout = pango_cairo_create_layout (cr);
  pango_font_description_set_absolute_size (font, MAX (0.24 * geometry->cell, 10) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  sk_paint_set_colour (cr, palette->lettering, 1);

  for (int i = 0; i < geometry->size; i++) {
    SkPointName name = sk_point_name (sk_point (i, i));
    SkCoords coords = sk_geometry_coords (geometry, sk_point (i, i));

    paint_letter (cr, layout, &name.text[0], (SkCoords){ coords.x, edge }, geometry->cell, half);
    paint_letter (cr, layout, &name.text[1], (SkCoords){ -edge, coords.y }, geometry->cell, half);
  }
  cairo_restore (cr);
}

void
sk_paint_board (cairo_t *cr, const SkGeometry *geometry, const SkPalette *palette,
                gboolean coordinates)
{
  double half = (geometry->side - 1) / 2.0 / geometry->cell;
  double wood = half - (palette->flat ? 0.06 : SK_FRAME_WIDTH);

  paint_wood (cr, palette, wood + (half - wood) / 4);
  paint_frame (cr, palette, half, wood);
  paint_lines (cr, geometry, palette);
  if (coordinates)
    paint_coordinates (cr, geometry, palette, wood);
}
