#include "app/window/online/qr-code.h"

#include <qrencode.h>

/* The blank border that readers need, in modules. */
#define QUIET_ZONE 4

/* The code is black on white in every style, and in whole pixels, so that a camera can read it. */
static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const QRcode *code = data;
  int side = MIN (width, height);
  int module, margin;

  if (code == NULL)
    return;
  module = side / (code->width + 2 * QUIET_ZONE);
  margin = (side - module * code->width) / 2;

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_rectangle (cr, 0, 0, side, side);
  cairo_fill (cr);
  for (int row = 0; row < code->width; row++)
    for (int column = 0; column < code->width; column++)
      if (code->data[row * code->width + column] & 1)
        cairo_rectangle (cr, margin + column * module, margin + row * module, module, module);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_fill (cr);
}

void
sk_qr_code_show (GtkDrawingArea *area, const char *text)
{
  gtk_drawing_area_set_draw_func (area, draw, QRcode_encodeString8bit (text, 0, QR_ECLEVEL_L),
                                  (GDestroyNotify) QRcode_free);
}
