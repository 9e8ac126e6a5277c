/* A button in the header bar that is there while the window listens. Its menu says to whom, and
 * lists the live games to watch. */
#pragma once

#include "app/window/online/hosting.h"

#define SK_TYPE_LISTENING_BUTTON (sk_listening_button_get_type ())
G_DECLARE_FINAL_TYPE (SkListeningButton, sk_listening_button, SK, LISTENING_BUTTON, AdwBin)

GtkWidget *sk_listening_button_new (SkHosting *hosting);
