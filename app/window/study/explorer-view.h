/* Lists the moves that the games in History made from a position, with their scores. It appears
 * once there are games enough, and then stays while it is unfolded.
 *
 * Signals:
 *   move-chosen (guint from, guint to)   A legal move in the position that was last set. */
#pragma once

#include <adwaita.h>

#include "core/table/lobby.h"

#define SK_TYPE_EXPLORER_VIEW (sk_explorer_view_get_type ())
G_DECLARE_FINAL_TYPE (SkExplorerView, sk_explorer_view, SK, EXPLORER_VIEW, AdwBin)

SkExplorerView *sk_explorer_view_new (SkLobby *lobby);
void sk_explorer_view_set_position (SkExplorerView *self, const SkPosition *position,
                                    const SkRules *rules);
