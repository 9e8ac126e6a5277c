#include "app/window/board/piece-row.h"

#include <adwaita.h>

#include "app/window/board/paint.h"

struct _SkPieceRow {
  GtkWidget parent_instance;
  SkSide side;
  int count;
};

G_DEFINE_FINAL_TYPE (SkPieceRow, sk_piece_row, GTK_TYPE_WIDGET)

static void
sk_piece_row_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SkPieceRow *self = SK_PIECE_ROW (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  double pitch;
  cairo_t *cr;

  if (self->count == 0 || width < height || height == 0)
    return;

  pitch = MIN (0.8, ((double) width / height - 1) / MAX (self->count - 1, 1));
  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  cairo_scale (cr, height, height);
  cairo_translate (cr, 0.5, 0.5);
  for (int i = 0; i < self->count; i++) {
    sk_paint_piece (cr, self->side, sk_palette_get ());
    cairo_translate (cr, pitch, 0);
  }
  cairo_destroy (cr);
}

void
sk_piece_row_set (SkPieceRow *self, SkSide side, int count)
{
  self->side = side;
  self->count = count;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
sk_piece_row_class_init (SkPieceRowClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = sk_piece_row_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sk_piece_row_init (SkPieceRow *self)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}
