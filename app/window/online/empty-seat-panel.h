/* The card that shows how to fill the empty seat: a command for a bot, or a link and its QR code
 * for a friend. It also shows join requests from the local network. */
#pragma once

#include "app/window/online/hosting.h"

#define SK_TYPE_EMPTY_SEAT_PANEL (sk_empty_seat_panel_get_type ())
G_DECLARE_FINAL_TYPE (SkEmptySeatPanel, sk_empty_seat_panel, SK, EMPTY_SEAT_PANEL, GtkBox)

GtkWidget *sk_empty_seat_panel_new (SkHosting *hosting);
