/* Calls the player back to a game with somebody elsewhere, by one desktop notification, while no
 * window of the application has the keyboard. */
#pragma once

#include <gtk/gtk.h>

#include "app/window/model/session.h"

/* Lasts as long as @window, which has the action "show-game". */
void sk_notifier_attach (GtkWindow *window, SkSession *session);
