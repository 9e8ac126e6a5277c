/* The History view: the list of games, and the player's progress. */
#pragma once

#include <gtk/gtk.h>

#include "app/window/model/game-session.h"

GtkWidget *sk_history_tabs_new (SkSession *session);
