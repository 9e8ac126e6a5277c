/* A header bar button that is shown while a listener is on. Its menu describes the listeners, and
 * lists the live games to watch. */
#pragma once

#include "app/window/online/hosting.h"

#define SK_TYPE_HOSTING_BUTTON (sk_hosting_button_get_type ())
G_DECLARE_FINAL_TYPE (SkHostingButton, sk_hosting_button, SK, HOSTING_BUTTON, AdwBin)

GtkWidget *sk_hosting_button_new (SkHosting *hosting);
