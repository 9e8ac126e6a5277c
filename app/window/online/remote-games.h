/* The games and contests that the player has joined elsewhere. Each is followed for as long as it
 * matters, and its games come to the board as they begin. The links that hold the seats are kept
 * beside the archive, in a file that only the user can read.
 *
 * Signals:
 *   changed ()   What sk_remote_games_contest () gives, or that client, has changed. */
#pragma once

#include "api/client/client.h"
#include "app/window/model/session.h"

#define SK_TYPE_REMOTE_GAMES (sk_remote_games_get_type ())
G_DECLARE_FINAL_TYPE (SkRemoteGames, sk_remote_games, SK, REMOTE_GAMES, GObject)

/* Gives @session its visits, and goes back to the seats of an earlier run. */
void sk_remote_games_start (SkSession *session, const char *archive_path);
SkRemoteGames *sk_remote_games_of (SkSession *session);

/* A client whose tables are the session's. Have it kept once it has joined. */
SkClient *sk_remote_games_new_client (SkRemoteGames *self, const SkLink *link);
void sk_remote_games_add (SkRemoteGames *self, SkClient *client);
void sk_remote_games_remove (SkRemoteGames *self, SkClient *client);

/* If @link is to something that is being followed, goes back to that and returns TRUE. */
gboolean sk_remote_games_show (SkRemoteGames *self, const SkLink *link);

/* The contest entered last, or NULL. It stays after its end, until it is dropped. */
SkClient *sk_remote_games_contest (SkRemoteGames *self);
