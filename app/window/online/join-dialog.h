/* The Join a Game dialog. It previews a link to an invitation, a contest or a game, and joins it.
 */
#pragma once

#include <adwaita.h>

#include "app/window/model/game-session.h"

#define SK_TYPE_JOIN_DIALOG (sk_join_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SkJoinDialog, sk_join_dialog, SK, JOIN_DIALOG, AdwWindow)

/* @link is any text; if it is empty the player is asked for one. */
void sk_join_dialog_show (GtkWindow *parent, SkSession *session, const char *link);
