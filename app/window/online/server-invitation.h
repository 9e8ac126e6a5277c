/* The part of New Game that invites a friend through a server. It asks for the server's address and
 * the player's name, makes the game there, and puts it on the board.
 *
 * Signals:
 *   activated ()   Enter was pressed in one of its rows.
 *   made ()        The game is on the board. */
#pragma once

#include <adwaita.h>

#include "app/window/model/game-session.h"

#define SK_TYPE_SERVER_INVITATION (sk_server_invitation_get_type ())
G_DECLARE_FINAL_TYPE (SkServerInvitation, sk_server_invitation, SK, SERVER_INVITATION, GObject)

/* Adds its rows to the preferences @group, and reports progress and trouble in @news. */
SkServerInvitation *sk_server_invitation_new (SkSession *session, GtkWidget *group, GtkLabel *news);

/* Does nothing while the server is being asked, so that a second click makes no second game. */
void sk_server_invitation_send (SkServerInvitation *self, const SkChoices *choices);

/* Stops asking, and clears the news. */
void sk_server_invitation_stop (SkServerInvitation *self);
