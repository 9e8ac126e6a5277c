/* The History view: the list of games, and the player's progress. */
#pragma once

#include <gtk/gtk.h>

#include "app/window/model/game-session.h"

#define SK_TYPE_HISTORY_TABS (sk_history_tabs_get_type ())
G_DECLARE_FINAL_TYPE (SkHistoryTabs, sk_history_tabs, SK, HISTORY_TABS, GtkBox)

GtkWidget *sk_history_tabs_new (SkSession *session);
