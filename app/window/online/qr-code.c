#include "app/window/online/qr-code.h"

#include <qrencode.h>

/* The blank border that readers need, in modules. */
#define QUIET_ZONE 4

struct _SkQrCode {
  GtkWidget parent_instance;
  QRcode *code;
};

G_DEFINE_FINAL_TYPE (SkQrCode, sk_qr_code, GTK_TYPE_WIDGET)

void
sk_qr_code_set_text (SkQrCode *self, const char *text)
{
  g_clear_pointer (&self->code, QRcode_free);
  self->code = QRcode_encodeString8bit (text, 0, QR_ECLEVEL_L);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The code is black on white in every style, and in whole pixels, so that a camera can read it. */
static void
sk_qr_code_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const QRcode *code = SK_QR_CODE (widget)->code;
  int side = MIN (gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  int module, margin;
  cairo_t *cr;

  if (code == NULL)
    return;
  module = side / (code->width + 2 * QUIET_ZONE);
  margin = (side - module * code->width) / 2;

  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, side, side));
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  for (int row = 0; row < code->width; row++)
    for (int column = 0; column < code->width; column++)
      if (code->data[row * code->width + column] & 1)
        cairo_rectangle (cr, margin + column * module, margin + row * module, module, module);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_fill (cr);
  cairo_destroy (cr);
}

static void
sk_qr_code_finalize (GObject *object)
{
  g_clear_pointer (&SK_QR_CODE (object)->code, QRcode_free);
  G_OBJECT_CLASS (sk_qr_code_parent_class)->finalize (object);
}

static void
sk_qr_code_class_init (SkQrCodeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_qr_code_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = sk_qr_code_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sk_qr_code_init (SkQrCode *self)
{
}
