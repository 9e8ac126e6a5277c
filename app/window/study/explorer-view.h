/* Lists the moves that the games in History made from the position in view, with their scores. It
 * appears once there are games enough, and then stays while it is unfolded. */
#pragma once

#include <adwaita.h>

#include "app/window/model/study-state.h"

#define SK_TYPE_EXPLORER_VIEW (sk_explorer_view_get_type ())
G_DECLARE_FINAL_TYPE (SkExplorerView, sk_explorer_view, SK, EXPLORER_VIEW, AdwBin)

/* @study must outlive it. */
GtkWidget *sk_explorer_view_new (SkStudy *study);
