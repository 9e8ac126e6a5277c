/* A widget that shows a text as a QR code. */
#pragma once

#include <gtk/gtk.h>

#define SK_TYPE_QR_CODE (sk_qr_code_get_type ())
G_DECLARE_FINAL_TYPE (SkQrCode, sk_qr_code, SK, QR_CODE, GtkWidget)

void sk_qr_code_set_text (SkQrCode *self, const char *text);
