/* Draws a text as a QR code. */
#pragma once

#include <gtk/gtk.h>

void sk_qr_code_show (GtkDrawingArea *area, const char *text);
