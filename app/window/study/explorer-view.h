/* Lists the moves that the games in History made from a position, with their scores. It has no
 * title, and queries the archive only while it is mapped.
 *
 * Signals:
 *   move-chosen (guint from, guint to)   A legal move in the position that was last set. */
#pragma once

#include <gtk/gtk.h>

#include "core/table/lobby.h"

#define SK_TYPE_EXPLORER_VIEW (sk_explorer_view_get_type ())
G_DECLARE_FINAL_TYPE (SkExplorerView, sk_explorer_view, SK, EXPLORER_VIEW, GtkBox)

GtkWidget *sk_explorer_view_new (SkLobby *lobby);
void sk_explorer_view_set_position (SkExplorerView *self, const SkPosition *position,
                                    const SkRules *rules);
