/* Sends a desktop notification when a remote player is waiting and no window of the application has
 * the focus. */
#pragma once

#include <gtk/gtk.h>

#include "app/window/model/game-session.h"

/* The notifier lasts as long as @window, which must have the action "show-game". */
void sk_notifier_attach (GtkWindow *window, SkSession *session);
