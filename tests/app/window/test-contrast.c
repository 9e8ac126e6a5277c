/* Tests that whatever is painted on the board has WCAG's contrast with the wood. Each thing is
 * painted and left out, and the pixels that differ are measured against those round them. */
#include <gdk/gdk.h>
#include <math.h>

#include "app/window/board/marks.h"
#include "core/rules/notation/notation.h"
#include "tests/support/support.h"

#define MARK_CONTRAST 3.0
#define TEXT_CONTRAST 4.5

/* At this scale a line of one pixel always has its own colour somewhere across it. */
#define SCALE 2

#define CARD_PIECE 16
#define OTHER_COLOUR 0xff00ff

/* On both boards, e2 and e4 can take each other. */
#define POSITION_6 "b...../....../.b..b./w...../....w./.....w w"
#define POSITION_8 "b......./......../......../......../.b..b.../w......./....w.../.......w w"

typedef struct {
  const SkPalette *palette;
  SkGeometry geometry;
  cairo_surface_t *board;
  cairo_surface_t *relined; /* With lines of other colours, which shows where the wood is bare */
} Scene;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)

static double
luminance (SkColour colour)
{
  static double linear[256];

  if (linear[255] == 0)
    for (int i = 0; i < 256; i++)
      linear[i] = i <= 10 ? i / 255.0 / 12.92 : pow ((i / 255.0 + 0.055) / 1.055, 2.4);
  return 0.2126 * linear[colour >> 16 & 0xff] + 0.7152 * linear[colour >> 8 & 0xff] +
         0.0722 * linear[colour & 0xff];
}

static double
contrast (SkColour a, SkColour b)
{
  double ratio = (luminance (a) + 0.05) / (luminance (b) + 0.05);

  return MAX (ratio, 1 / ratio);
}

static const SkColour *
pixels_of (cairo_surface_t *image)
{
  cairo_surface_flush (image);
  return (const void *) cairo_image_surface_get_data (image);
}

/* The contrast of the weakest stretch of the edge of what @with has and @without lacks. Each pixel
 * of ground along that edge takes the best of the thing's pixels within @reach. Where @relined
 * differs from @without there is a line and no ground. */
static double
weakest_edge (cairo_surface_t *with, cairo_surface_t *without, cairo_surface_t *relined, int reach)
{
  const SkColour *shown = pixels_of (with), *ground = pixels_of (without);
  const SkColour *lines = pixels_of (relined);
  int side = cairo_image_surface_get_width (with);
  double weakest = INFINITY;

  for (int y = reach; y < side - reach; y++)
    for (int at = y * side + reach; at < (y + 1) * side - reach; at++) {
      double best = 1;

      if (shown[at] != ground[at] || lines[at] != ground[at] ||
          (shown[at - 1] == ground[at - 1] && shown[at + 1] == ground[at + 1] &&
           shown[at - side] == ground[at - side] && shown[at + side] == ground[at + side]))
        continue;
      for (int row = at - reach * side; row <= at + reach * side; row += side)
        for (int near = row - reach; near <= row + reach; near++)
          if (shown[near] != ground[near])
            best = MAX (best, contrast (shown[near], ground[at]));
      weakest = MIN (weakest, best);
    }
  return isinf (weakest) ? 1 : weakest;
}

static void
check_edge (const Scene *scene, const char *name, cairo_surface_t *with, cairo_surface_t *without,
            double least)
{
  int reach = SCALE * MAX (scene->geometry.cell / 6, 4);
  double found = weakest_edge (with, without, scene->relined, reach);

  g_test_message ("%s: %.2f", name, found);
  if (found < least)
    g_test_fail_printf ("%s has a contrast of %.2f", name, found);
}

static cairo_surface_t *
new_image (int side)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SCALE * side, SCALE * side);

  cairo_surface_set_device_scale (image, SCALE, SCALE);
  return image;
}

static cairo_surface_t *
paint_board (const SkGeometry *geometry, const SkPalette *palette, gboolean coordinates)
{
  cairo_surface_t *image = new_image (geometry->side);
  g_autoptr (cairo_t) cr = cairo_create (image);

  sk_paint_scale_to_cells (cr, geometry);
  sk_paint_board (cr, geometry, palette, coordinates);
  return image;
}

/* Draws, in cells, on a copy of the scene's board. */
static cairo_t *
begin_on_board (const Scene *scene)
{
  g_autoptr (cairo_surface_t) image = new_image (scene->geometry.side);
  cairo_t *cr = cairo_create (image);

  cairo_set_source_surface (cr, scene->board, 0, 0);
  cairo_paint (cr);
  sk_paint_scale_to_cells (cr, &scene->geometry);
  return cr;
}

static SkMarks
no_marks (SkPosition position)
{
  return (SkMarks){ position, .last_move = SK_NO_MOVE, .selected = SK_NO_POINT,
                    .refused.move = SK_NO_MOVE };
}

/* Clears @marks afterwards. */
static void
check_marks (const Scene *scene, const char *name, SkMarks *marks)
{
  g_autoptr (cairo_t) cr = begin_on_board (scene);

  sk_paint_marks_below (cr, &scene->geometry, scene->palette, marks);
  sk_paint_marks_above (cr, &scene->geometry, scene->palette, marks);
  check_edge (scene, name, cairo_get_target (cr), scene->board, MARK_CONTRAST);
  *marks = no_marks (marks->position);
}

static void
test_marks (Scene *scene, gconstpointer unused)
{
  SkMarks marks = no_marks (sk_test_position (scene->geometry.size == 6 ? POSITION_6 : POSITION_8));
  SkMove step = sk_test_move ("a3-b2"), capture = sk_test_move ("e2xe4");
  SkRoute route = sk_route_find (&marks.position, capture);

  g_assert_true (sk_route_is_open (&route));
  marks.last_move = step;
  check_marks (scene, "The last step", &marks);
  marks.last_move = capture;
  marks.last_route = route;
  check_marks (scene, "The last capture", &marks);
  marks.selected = capture.from;
  marks.show_markers = TRUE;
  check_marks (scene, "The selection, with its steps and routes", &marks);

  for (int hostile = FALSE; hostile <= TRUE; hostile++) {
    marks.hostile = hostile;
    marks.guides[marks.n_guides++] = capture;
    marks.guides[marks.n_guides++] = step;
    check_marks (scene, "A hint", &marks);
    marks.hostile = hostile;
    marks.highlighted = marks.position.board->points;
    check_marks (scene, "A broken ring", &marks);
  }
  marks.threat = route;
  check_marks (scene, "A threat", &marks);
  marks.show_threats = TRUE;
  check_marks (scene, "A threatened piece", &marks);

  for (const char *ink = "GRBY"; *ink; ink++) {
    marks.arrows[marks.n_arrows++] = (SkArrow){ *ink, step.from, step.to };
    marks.arrows[marks.n_arrows++] = (SkArrow){ *ink, capture.from, capture.to };
    marks.arrows[marks.n_arrows++] = (SkArrow){ *ink, sk_point (0, 5), sk_point (0, 5) };
    marks.drawn_on = marks.position;
    check_marks (scene, "A drawn arrow or ring", &marks);
  }

  sk_position_put (&marks.position, sk_point (1, 0), SK_WHITE);
  sk_position_put (&marks.position, sk_point (1, 4), SK_WHITE);
  sk_position_put (&marks.position, sk_point (4, 2), SK_WHITE);
  marks.refused = sk_judge_text (&marks.position, SK_STEPS_ANY, "e2xb4");
  g_assert_cmpint (marks.refused.refusal, ==, SK_REFUSAL_ROUTE_BLOCKED);
  check_marks (scene, "A refusal", &marks);
}

/* Paints the scene's board with one of its palette's colours changed. */
static cairo_surface_t *
paint_without (const Scene *scene, const SkColour *colour)
{
  SkPalette changed = *scene->palette;

  G_STRUCT_MEMBER (SkColour, &changed, (const char *) colour - (const char *) scene->palette) =
      OTHER_COLOUR;
  return paint_board (&scene->geometry, &changed, FALSE);
}

static void
test_lines (Scene *scene, gconstpointer unused)
{
  g_autoptr (cairo_surface_t) lettered = paint_board (&scene->geometry, scene->palette, TRUE);
  g_autoptr (cairo_surface_t) no_grid = paint_without (scene, &scene->palette->grid);

  check_edge (scene, "A coordinate", lettered, scene->board, TEXT_CONTRAST);
  check_edge (scene, "The grid", scene->board, no_grid, MARK_CONTRAST);
  for (int circuit = 0; circuit < sk_board_get (scene->geometry.size)->circuits; circuit++) {
    g_autoptr (cairo_surface_t) without = paint_without (scene, &scene->palette->circuit[circuit]);

    check_edge (scene, "A circuit", scene->board, without, MARK_CONTRAST);
  }
}

/* A circuit as it looks with no colour, between two points of its lowest row. */
typedef struct {
  int strands;
  gboolean is_uneven;
} Pattern;

static Pattern
find_pattern (const Scene *scene, int circuit)
{
  const SkGeometry *geometry = &scene->geometry;
  SkCoords start =
      sk_geometry_to_pixels (geometry, sk_geometry_coords (geometry, sk_point (0, circuit + 1)));
  int side = SCALE * geometry->side, quarter = SCALE * geometry->cell / 4;
  const SkColour *top = pixels_of (scene->board) + ((int) start.y * SCALE - quarter) * (gsize) side;
  int widest = 0, narrowest = G_MAXINT;
  Pattern pattern = { 0 };

  for (int x = (int) start.x * SCALE + quarter; x < start.x * SCALE + 3 * quarter; x++) {
    int width = 0, strands = 0;
    gboolean was_inked = FALSE;

    for (int y = 0; y < 2 * quarter; y++) {
      gboolean is_inked = contrast (top[y * side + x], top[x]) >= 2;

      width += is_inked;
      strands += is_inked && !was_inked;
      was_inked = is_inked;
    }
    widest = MAX (widest, width);
    narrowest = MIN (narrowest, width);
    pattern.strands = MAX (pattern.strands, strands);
  }
  pattern.is_uneven = widest >= 2 * narrowest;
  return pattern;
}

static void
test_patterns (Scene *scene, gconstpointer unused)
{
  for (int circuit = 0; circuit < sk_board_get (scene->geometry.size)->circuits; circuit++) {
    Pattern pattern = find_pattern (scene, circuit);

    g_assert_cmpint (pattern.strands, ==, circuit == 1 ? 2 : 1);
    g_assert_cmpint (pattern.is_uneven, ==, circuit == 2);
  }
}

/* The wood is at its palest and at its darkest along this diagonal. */
static SkCoords
on_diagonal (const Scene *scene, int line)
{
  return sk_geometry_coords (&scene->geometry, sk_point (line, scene->geometry.size - 1 - line));
}

static void
test_pieces (Scene *scene, gconstpointer unused)
{
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
    g_autoptr (cairo_t) cr = begin_on_board (scene);

    for (int line = 0; line < scene->geometry.size; line++) {
      SkCoords at = on_diagonal (scene, line);

      cairo_save (cr);
      cairo_translate (cr, at.x, at.y);
      sk_paint_piece (cr, side, scene->palette);
      cairo_restore (cr);
    }
    check_edge (scene, side == SK_WHITE ? "A shell" : "A stone", cairo_get_target (cr),
                scene->board, MARK_CONTRAST);
  }
}

/* GTK draws the ring from the style sheet, as an outline with a shadow round it. */
static void
test_focus_ring (Scene *scene, gconstpointer unused)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "..", "app", "window", "style.css", NULL);
  g_autoptr (GRegex) rule = g_regex_new (
      "board point:focus[^}]*outline: 3px solid (\\S+);[^}]*box-shadow: 0 0 0 4px (\\S+);", 0, 0,
      NULL);
  g_autoptr (cairo_t) cr = begin_on_board (scene);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *style = NULL;

  g_assert_true (g_file_get_contents (path, &style, NULL, NULL));
  g_assert_true (g_regex_match (rule, style, 0, &match));
  for (int group = 2; group >= 1; group--) {
    g_autofree char *name = g_match_info_fetch (match, group);
    GdkRGBA colour;

    g_assert_true (gdk_rgba_parse (&colour, name));
    for (int line = 0; line < scene->geometry.size; line++)
      sk_paint_trace_circle (cr, on_diagonal (scene, line),
                             0.5 + (group == 2 ? 2 : 0.5) / scene->geometry.cell);
    gdk_cairo_set_source_rgba (cr, &colour);
    sk_paint_set_width (cr, 0, group == 2 ? 4 : 3);
    cairo_stroke (cr);
  }
  check_edge (scene, "The focus ring", cairo_get_target (cr), scene->board, MARK_CONTRAST);
}

static cairo_surface_t *
paint_card (SkColour background, const SkPalette *palette, SkSide side)
{
  cairo_surface_t *image = new_image (2 * CARD_PIECE);
  g_autoptr (cairo_t) cr = cairo_create (image);

  sk_paint_set_colour (cr, background, 1);
  cairo_paint (cr);
  cairo_scale (cr, CARD_PIECE, CARD_PIECE);
  cairo_translate (cr, 1, 1);
  if (side != SK_NOBODY)
    sk_paint_piece (cr, side, palette);
  return image;
}

static void
test_pieces_on_cards (void)
{
  /* Adwaita's window, its card, and a card tinted with its accent. */
  static const SkColour backgrounds[2][3] = { { 0xfafafa, 0xffffff, 0xcfe0f5 },
                                              { 0x242424, 0x363636, 0x36475c } };

  for (int look = 0; look < 4; look++)
    for (int i = 0; i < 3; i++)
      for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
        const SkPalette *palette = &sk_palettes[look >> 1][look & 1];
        SkColour background = backgrounds[look & 1][i];
        g_autoptr (cairo_surface_t) empty = paint_card (background, palette, SK_NOBODY);
        g_autoptr (cairo_surface_t) card = paint_card (background, palette, side);

        g_assert_cmpfloat (weakest_edge (card, empty, empty, 4 * SCALE), >=, MARK_CONTRAST);
      }
}

typedef struct {
  gboolean is_dark, high_contrast;
  int size, pixels;
} Setting;

static void
set_up (Scene *scene, gconstpointer data)
{
  const Setting *setting = data;
  SkPalette relined;

  scene->palette = &sk_palettes[setting->high_contrast][setting->is_dark];
  scene->geometry = sk_geometry_fit (setting->size, FALSE, setting->pixels, setting->pixels);
  scene->board = paint_board (&scene->geometry, scene->palette, FALSE);
  relined = *scene->palette;
  relined.grid = OTHER_COLOUR;
  for (int circuit = 0; circuit < SK_MAX_CIRCUITS; circuit++)
    relined.circuit[circuit] = OTHER_COLOUR;
  scene->relined = paint_board (&scene->geometry, &relined, FALSE);
}

static void
tear_down (Scene *scene, gconstpointer unused)
{
  cairo_surface_destroy (scene->board);
  cairo_surface_destroy (scene->relined);
}

static void
add_test (const char *name, const Setting *setting, void (*test) (Scene *, gconstpointer))
{
  g_autofree char *path =
      g_strdup_printf ("/contrast/%s/%s%s/%d-at-%d", name, setting->high_contrast ? "high-" : "",
                       setting->is_dark ? "dark" : "light", setting->size, setting->pixels);

  g_test_add (path, Scene, setting, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  static Setting settings[12];

  g_test_init (&argc, &argv, NULL);
  for (int i = 0; i < (int) G_N_ELEMENTS (settings); i++) {
    settings[i] = (Setting){ i & 1, i >> 1 & 1, i & 4 ? 8 : 6, i & 8 ? 640 : 352 };
    add_test ("marks", &settings[i], test_marks);
    add_test ("lines", &settings[i], test_lines);
    add_test ("patterns", &settings[i], test_patterns);
    add_test ("pieces", &settings[i], test_pieces);
    add_test ("focus-ring", &settings[i], test_focus_ring);
  }
  g_test_add_func ("/contrast/pieces-on-cards", test_pieces_on_cards);
  return g_test_run ();
}
