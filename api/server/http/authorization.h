/* Decides what a request's key or token allows. A check that fails refuses the request and returns
 * FALSE. */
#pragma once

#include "api/server/http/request.h"

/* Finds the request's credential and role. */
void sk_access_identify (SkRequest *request);

/* Guards for the table of routes. The game is the path's first parameter, or else the query's
 * "game". The last two set the request's table and side. */
gboolean sk_needs_key (SkRequest *request);        /* The open listener needs none */
gboolean sk_needs_player (SkRequest *request);     /* The same, but a guest needs none */
gboolean sk_needs_about (SkRequest *request);      /* A key, unless the server takes guests */
gboolean sk_needs_access_key (SkRequest *request); /* On the open listener too */
gboolean sk_needs_any_seat (SkRequest *request);   /* As a player, or a token of any game */
gboolean sk_needs_spectator (SkRequest *request);  /* A key, or a token of the game */
gboolean sk_needs_seat (SkRequest *request);       /* A seat token of the game */

/* As sk_needs_spectator (), for the id @game; with NULL, as sk_needs_key (). */
gboolean sk_access_check_game (SkRequest *request, const char *game);

/* Whether the request has a key that allows its method, or needs none. */
gboolean sk_access_has_key (const SkRequest *request);

/* Whether the request may see other people's games that have no bot in them. */
gboolean sk_access_sees_private_games (const SkRequest *request);

/* Answers 401 or 403, and returns FALSE. */
gboolean sk_access_deny (SkRequest *request);

/* Whether the request has the rights of the access key to play: it has that key, or needs none. */
gboolean sk_access_may_play (const SkRequest *request);

/* Whether the request has no credential, on a server that takes guests. */
gboolean sk_access_is_guest (const SkRequest *request);

/* Refuses a @secret, if there is one, from a guest or for a guest's game or contest. */
gboolean sk_access_check_secret (SkRequest *request, const char *secret);
