/* The searchable list of the archive's games, which loads a page at a time. */
#pragma once

#include <gtk/gtk.h>

#include "app/window/model/game-session.h"

#define SK_TYPE_HISTORY_LIST (sk_history_list_get_type ())
G_DECLARE_FINAL_TYPE (SkHistoryList, sk_history_list, SK, HISTORY_LIST, GtkBox)

GtkWidget *sk_history_list_new (SkSession *session);
