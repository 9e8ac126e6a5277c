/* The searchable list of the archive's games, which loads a page at a time. */
#pragma once

#include <gtk/gtk.h>

#include "app/window/model/session.h"

#define SK_TYPE_HISTORY_VIEW (sk_history_view_get_type ())
G_DECLARE_FINAL_TYPE (SkHistoryView, sk_history_view, SK, HISTORY_VIEW, GtkBox)

GtkWidget *sk_history_view_new (SkSession *session);
