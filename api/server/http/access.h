/* Who may ask for what. Each check answers the request itself when it fails. */
#pragma once

#include "api/server/http/request.h"

/* Refuses a Host or an Origin that is not the server's, which is how a web page elsewhere would
 * reach it. The request arrived at @address and @port. */
gboolean sk_access_check_origin (SkRequest *request, GInetAddress *address, int port);

/* Adds the CORS headers if the request has an Origin that is allowed, and says whether it has. It
 * answers nothing. */
gboolean sk_access_share_reply (SkRequest *request, GInetAddress *address, int port);

/* Finds the request's credential and role. */
void sk_access_identify (SkRequest *request);

/* Guards. The game in question is the path's first parameter, else the query's "game"; they set the
 * request's table and side. */
gboolean sk_needs_key (SkRequest *request);       /* On the open listener, nothing */
gboolean sk_needs_any_seat (SkRequest *request);  /* A key, or a token of any game */
gboolean sk_needs_spectator (SkRequest *request); /* A key, or a token of the game in question */
gboolean sk_needs_seat (SkRequest *request);      /* A seat token of the game in question */

/* As sk_needs_spectator (), for the id @game; with NULL, as sk_needs_key (). */
gboolean sk_access_check_game (SkRequest *request, const char *game);

/* Whether the request has a key that allows its method, or needs none. */
gboolean sk_access_has_key (const SkRequest *request);

/* Whether it may see, besides its own, the games that have no bot in them. */
gboolean sk_access_sees_private_games (const SkRequest *request);

/* Answers 401 or 403, and returns FALSE. */
gboolean sk_access_deny (SkRequest *request);

/* Whether the request could start a game. */
gboolean sk_access_may_play (const SkRequest *request);

/* Where the client reaches the server: the base of a link that it can pass on. */
char *sk_access_base_url (const SkRequest *request);

/* Likewise, but of the listener that other devices reach, if there is one beside the request's. */
char *sk_access_widest_url (const SkRequest *request);

/* Whether its sender is at the server's own machine, as far as can be told. */
gboolean sk_access_is_from_host (const SkRequest *request);
