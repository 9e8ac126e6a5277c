/* The games and contests that the player has at other hosts. Each has a client for as long
 * as it is needed, and its games are put on the board as they begin. The seats are saved in the
 * seats file.
 *
 * Signals:
 *   changed ()   The result of sk_remote_games_contest (), or that client's state, has changed. */
#pragma once

#include "api/client/client.h"
#include "app/window/model/game-session.h"

#define SK_TYPE_REMOTE_GAMES (sk_remote_games_get_type ())
G_DECLARE_FINAL_TYPE (SkRemoteGames, sk_remote_games, SK, REMOTE_GAMES, GObject)

/* Attaches a new instance to @session, and resumes the seats of an earlier run. */
void sk_remote_games_start (SkSession *session, const char *archive_path);
SkRemoteGames *sk_remote_games_of (SkSession *session);

/* Makes a client whose tables are in the session's lobby. Add it once it has joined. */
SkClient *sk_remote_games_new_client (SkRemoteGames *self, const SkLink *link);
void sk_remote_games_add (SkRemoteGames *self, SkClient *client);
void sk_remote_games_remove (SkRemoteGames *self, SkClient *client);

/* If @link is to a game or contest that has a client already, shows that and returns TRUE. */
gboolean sk_remote_games_show (SkRemoteGames *self, const SkLink *link);

/* The link to the empty seat at @table, if the player has invited somebody to it, or else NULL. */
const SkLink *sk_remote_games_invitation (SkRemoteGames *self, SkTable *table);

/* What a dialog says of a client's @error. NULL gives NULL. */
const char *sk_remote_error_sentence (const GError *error);

/* The contest entered last, or NULL. It stays after its end, until it is removed. */
SkClient *sk_remote_games_contest (SkRemoteGames *self);
