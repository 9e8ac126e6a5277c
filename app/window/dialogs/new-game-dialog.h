/* The New Game dialog. */
#pragma once

#include <adwaita.h>

#include "app/window/model/game-session.h"

#define SK_TYPE_NEW_GAME_DIALOG (sk_new_game_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SkNewGameDialog, sk_new_game_dialog, SK, NEW_GAME_DIALOG, AdwWindow)

/* Asks for the choices and starts the game. If the player's own game has a remote seat, and so
 * cannot be paused, it first asks whether to resign that game. */
void sk_new_game_dialog_show (GtkWindow *parent, SkSession *session);

/* The same with "anywhere" chosen, for a player who has an invitation out. The new game replaces
 * that, unless it has been taken by then. */
void sk_new_game_dialog_invite_anywhere (GtkWindow *parent, SkSession *session);
