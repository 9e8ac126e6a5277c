/* The "game" actions that need none of the view's state, such as resigning, pausing, copying and
 * asking for a rematch. The view adds its own actions to the same group. */
#pragma once

#include "app/window/board/board-view.h"
#include "app/window/model/game-session.h"
#include "app/window/play/status-panel.h"

#define SK_TYPE_GAME_ACTIONS (sk_game_actions_get_type ())
G_DECLARE_FINAL_TYPE (SkGameActions, sk_game_actions, SK, GAME_ACTIONS, GSimpleActionGroup)

/* Errors are shown in @status. The arguments are not owned. */
GActionGroup *sk_game_actions_new (SkSession *session, SkBoardView *board, SkStatusPanel *status);

/* Enables the actions that apply. @reachable is whether the holder of a remote seat can connect. */
void sk_game_actions_update (SkGameActions *self, SkTable *table, gboolean reachable);
