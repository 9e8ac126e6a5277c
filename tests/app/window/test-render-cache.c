/* Tests that the render cache draws the same picture for the Cairo and the GPU renderers. */
#include "app/window/board/render-cache.h"

#define SIDE 300

static void
fill (SkRenderCache *cache, int scale, gboolean on_gpu)
{
  static const SkPalette palette = { .wood_centre = 0xe0b070, .wood_edge = 0xa07030 };
  SkRenderOptions options = { sk_geometry_fit (6, FALSE, SIDE + 40, SIDE), &palette, scale, FALSE,
                              on_gpu };
  SkMarks marks = { sk_position_start (6), .last_move = SK_NO_MOVE, .selected = SK_NO_POINT,
                    .refused.move = SK_NO_MOVE, .highlighted = 1 };
  g_autoptr (GtkSnapshot) snapshot = gtk_snapshot_new ();

  sk_render_cache_snapshot (cache, snapshot, &options, &marks, (SkMovingPiece){ SK_NO_POINT });
}

static cairo_surface_t *
draw (GskRenderNode *node, int scale)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 4 * SIDE, 4 * SIDE);
  cairo_t *cr = cairo_create (image);

  cairo_translate (cr, SIDE, SIDE);
  cairo_scale (cr, scale, scale);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}

static void
assert_same_image (GskRenderNode *drawing, GskRenderNode *texture, int scale)
{
  cairo_surface_t *images[] = { draw (drawing, scale), draw (texture, scale) };
  const guchar *a = cairo_image_surface_get_data (images[0]);
  const guchar *b = cairo_image_surface_get_data (images[1]);
  int worst = 0;

  g_assert_cmpint (gsk_render_node_get_node_type (drawing), ==, GSK_CAIRO_NODE);
  g_assert_cmpint (gsk_render_node_get_node_type (texture), ==, GSK_TEXTURE_NODE);
  for (int i = 0; i < cairo_image_surface_get_stride (images[0]) * 4 * SIDE; i++)
    worst = MAX (worst, ABS (a[i] - b[i]));
  g_assert_cmpint (worst, <=, 2);
  cairo_surface_destroy (images[0]);
  cairo_surface_destroy (images[1]);
}

static void
test_a_gpu_gets_the_same_picture_as_textures (void)
{
  for (int scale = 1; scale <= 2; scale++) {
    SkRenderCache cairo = { 0 }, gpu = { 0 };

    fill (&cairo, scale, FALSE);
    fill (&gpu, scale, TRUE);
    assert_same_image (cairo.board, gpu.board, scale);
    assert_same_image (cairo.below, gpu.below, scale);
    assert_same_image (cairo.above, gpu.above, scale);
    for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
      assert_same_image (cairo.piece[side], gpu.piece[side], scale);
    sk_render_cache_clear (&cairo);
    sk_render_cache_clear (&gpu);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_type_ensure (GSK_TYPE_CAIRO_NODE); /* With no display, nothing else registers the nodes. */
  g_test_add_func ("/render-cache/textures", test_a_gpu_gets_the_same_picture_as_textures);
  return g_test_run ();
}
