/* Caches the board's render nodes between frames. GTK redraws only where nodes differ, so a frame
 * of animation repaints only the moving piece. */
#pragma once

#include <gtk/gtk.h>

#include "app/window/board/marks.h"

typedef struct {
  SkGeometry geometry;
  const SkPalette *palette;
  int scale;
  gboolean coordinates;
  gboolean on_gpu; /* The renderer is not Cairo's */
} SkRenderOptions;

typedef struct {
  SkRenderOptions options;
  GskRenderNode *board;
  GskRenderNode *piece[2];
  GskRenderNode *below, *above;
} SkRenderCache;

/* A piece that is off its point, because it is being animated or dragged. */
typedef struct {
  SkPoint from; /* SK_NO_POINT when there is none */
  SkCoords coords;
} SkMovingPiece;

void sk_render_cache_clear (SkRenderCache *cache);

/* Call it whenever the marks change. */
void sk_render_cache_invalidate_marks (SkRenderCache *cache);

void sk_render_cache_snapshot (SkRenderCache *cache, GtkSnapshot *snapshot,
                               const SkRenderOptions *options, const SkMarks *marks,
                               SkMovingPiece moving);
