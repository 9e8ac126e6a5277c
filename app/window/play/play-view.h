/* The Play view. It shows the session's table and passes the player's input to it, and holds no
 * rules or turn logic. It owns the other parts in this folder, which never call it. */
#pragma once

#include "app/window/online/hosting.h"

#define SK_TYPE_PLAY_VIEW (sk_play_view_get_type ())
G_DECLARE_FINAL_TYPE (SkPlayView, sk_play_view, SK, PLAY_VIEW, AdwBin)

/* @hosting is NULL in a build with no API. */
SkPlayView *sk_play_view_new (SkSession *session, SkHosting *hosting);

/* The view's buttons expect an ancestor to hold these as "game". */
GActionGroup *sk_play_view_get_actions (SkPlayView *self);
