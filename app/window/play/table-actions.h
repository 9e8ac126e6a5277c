/* The "game" actions that need none of the view's state, such as resigning, pausing, copying and
 * asking for a rematch. The view adds its own actions to the same group. */
#pragma once

#include "app/window/board/board-view.h"
#include "app/window/model/session.h"
#include "app/window/play/status-panel.h"

#define SK_TYPE_TABLE_ACTIONS (sk_table_actions_get_type ())
G_DECLARE_FINAL_TYPE (SkTableActions, sk_table_actions, SK, TABLE_ACTIONS, GSimpleActionGroup)

/* Errors are shown in @status. The arguments are not owned. */
GActionGroup *sk_table_actions_new (SkSession *session, SkBoardView *board, SkStatusPanel *status);

/* Enables the actions that apply. @reachable is whether the holder of a remote seat can connect. */
void sk_table_actions_update (SkTableActions *self, SkTable *table, gboolean reachable);
