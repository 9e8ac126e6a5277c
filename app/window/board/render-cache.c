#include "app/window/board/render-cache.h"

typedef void (*PaintMarks) (cairo_t *cr, const SkGeometry *geometry, const SkPalette *palette,
                            const SkMarks *marks);

static graphene_rect_t
board_bounds (const SkGeometry *geometry)
{
  return GRAPHENE_RECT_INIT (geometry->left, geometry->top, geometry->side, geometry->side);
}

/* Draws into a new image of @bounds, in the widget's own coordinates. */
static cairo_t *
begin_image (const SkRenderOptions *options, const graphene_rect_t *bounds)
{
  int pixels = (int) bounds->size.width * options->scale;
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels, pixels);
  cairo_t *cr;

  cairo_surface_set_device_scale (image, options->scale, options->scale);
  cr = cairo_create (image);
  cairo_surface_destroy (image);
  cairo_translate (cr, -bounds->origin.x, -bounds->origin.y);
  return cr;
}

static GskRenderNode *
make_texture_node (cairo_surface_t *image, const graphene_rect_t *bounds)
{
  int side = cairo_image_surface_get_width (image);
  int stride = cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) pixels = g_bytes_new_with_free_func (
      cairo_image_surface_get_data (image), (gsize) stride * side,
      (GDestroyNotify) cairo_surface_destroy, cairo_surface_reference (image));
  g_autoptr (GdkTexture) texture =
      gdk_memory_texture_new (side, side, GDK_MEMORY_DEFAULT, pixels, stride);

  return gsk_texture_node_new (texture, bounds);
}

static GskRenderNode *
make_cairo_node (cairo_surface_t *image, const graphene_rect_t *bounds)
{
  static const cairo_user_data_key_t key;
  GskRenderNode *node = gsk_cairo_node_new (bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_set_source_surface (cr, image, bounds->origin.x, bounds->origin.y);
  cairo_paint (cr);
  /* The node would copy an image that did not last as long as itself. */
  cairo_surface_set_user_data (cairo_get_target (cr), &key, cairo_surface_reference (image),
                               (cairo_destroy_func_t) cairo_surface_destroy);
  cairo_destroy (cr);
  return node;
}

/* Takes @cr. A GPU renderer paints a Cairo node afresh for each frame, but keeps a texture. The
 * Cairo renderer copies a texture whole for each frame, so it gets a Cairo node. */
static GskRenderNode *
end_image (const SkRenderOptions *options, const graphene_rect_t *bounds, cairo_t *cr)
{
  cairo_surface_t *image = cairo_get_target (cr);
  GskRenderNode *node;

  cairo_surface_flush (image);
  node = (options->on_gpu ? make_texture_node : make_cairo_node) (image, bounds);
  cairo_destroy (cr);
  return node;
}

static GskRenderNode *
make_board (const SkRenderOptions *options)
{
  graphene_rect_t bounds = board_bounds (&options->geometry);
  cairo_t *cr = begin_image (options, &bounds);

  sk_paint_scale_to_cells (cr, &options->geometry);
  sk_paint_board (cr, &options->geometry, options->palette, options->coordinates);
  return end_image (options, &bounds, cr);
}

static GskRenderNode *
make_piece (const SkRenderOptions *options, SkSide side)
{
  int reach = options->geometry.cell / 2 + 1;
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (-reach, -reach, 2 * reach, 2 * reach);
  cairo_t *cr = begin_image (options, &bounds);

  cairo_scale (cr, options->geometry.cell, options->geometry.cell);
  sk_paint_piece (cr, side, options->palette);
  return end_image (options, &bounds, cr);
}

/* There are few marks, so the Cairo renderer replays them faster than it blends an image of them.
 */
static GskRenderNode *
make_marks (const SkRenderOptions *options, const SkMarks *marks, PaintMarks paint)
{
  graphene_rect_t bounds = board_bounds (&options->geometry);
  GskRenderNode *node = options->on_gpu ? NULL : gsk_cairo_node_new (&bounds);
  cairo_t *cr = node ? gsk_cairo_node_get_draw_context (node) : begin_image (options, &bounds);

  sk_paint_scale_to_cells (cr, &options->geometry);
  paint (cr, &options->geometry, options->palette, marks);
  if (node == NULL)
    return end_image (options, &bounds, cr);
  cairo_destroy (cr);
  return node;
}

static gboolean
options_equal (const SkRenderOptions *a, const SkRenderOptions *b)
{
  return memcmp (&a->geometry, &b->geometry, sizeof a->geometry) == 0 && a->palette == b->palette &&
         a->scale == b->scale && a->coordinates == b->coordinates && a->on_gpu == b->on_gpu;
}

void
sk_render_cache_invalidate_marks (SkRenderCache *cache)
{
  g_clear_pointer (&cache->below, gsk_render_node_unref);
  g_clear_pointer (&cache->above, gsk_render_node_unref);
}

void
sk_render_cache_clear (SkRenderCache *cache)
{
  g_clear_pointer (&cache->board, gsk_render_node_unref);
  g_clear_pointer (&cache->piece[SK_WHITE], gsk_render_node_unref);
  g_clear_pointer (&cache->piece[SK_BLACK], gsk_render_node_unref);
  sk_render_cache_invalidate_marks (cache);
}

static void
update (SkRenderCache *cache, const SkRenderOptions *options, const SkMarks *marks)
{
  if (cache->board == NULL || !options_equal (&cache->options, options)) {
    sk_render_cache_clear (cache);
    cache->options = *options;
    cache->board = make_board (options);
    cache->piece[SK_WHITE] = make_piece (options, SK_WHITE);
    cache->piece[SK_BLACK] = make_piece (options, SK_BLACK);
  }
  if (cache->below == NULL) {
    cache->below = make_marks (options, marks, sk_paint_marks_below);
    cache->above = make_marks (options, marks, sk_paint_marks_above);
  }
}

static void
append_piece (SkRenderCache *cache, GtkSnapshot *snapshot, SkSide side, SkCoords coords,
              float scale)
{
  SkCoords at = sk_geometry_to_pixels (&cache->options.geometry, coords);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (at.x, at.y));
  gtk_snapshot_scale (snapshot, scale, scale);
  gtk_snapshot_append_node (snapshot, cache->piece[side]);
  gtk_snapshot_restore (snapshot);
}

void
sk_render_cache_snapshot (SkRenderCache *cache, GtkSnapshot *snapshot,
                          const SkRenderOptions *options, const SkMarks *marks,
                          SkMovingPiece moving)
{
  const SkPosition *position = &marks->position;

  update (cache, options, marks);
  gtk_snapshot_append_node (snapshot, cache->board);
  gtk_snapshot_append_node (snapshot, cache->below);
  for (guint64 points = sk_position_occupied (position); points;) {
    SkPoint point = sk_points_pop (&points);

    if (point != moving.from)
      append_piece (cache, snapshot, sk_position_side_at (position, point),
                    sk_geometry_coords (&options->geometry, point), 1);
  }
  gtk_snapshot_append_node (snapshot, cache->above);
  if (moving.from != SK_NO_POINT)
    append_piece (cache, snapshot, sk_position_side_at (position, moving.from), moving.coords,
                  1.1F);
}
