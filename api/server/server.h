/* The HTTP API and the browser pages, served from the default main context. Every error's message
 * is a sentence for the user, in the current language. */
#pragma once

#include "api/server/http/address.h"
#include "api/server/routes/join-requests.h"
#include "core/contest/director/all-contests.h"

#define SK_OPEN_PORT 7872

typedef struct SkServer SkServer;

/* The new server has no listener. It allows as many connections as @lobby allows live games, or
 * twice as many if it takes guests. */
SkServer *sk_server_new (SkLobby *lobby);
void sk_server_free (SkServer *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkServer, sk_server_free)

/* Makes requests without a key see only the games that have a bot in them, and puts the watch key
 * in the open listener's dashboard link. The window uses this, since any user of the machine can
 * reach its open listener. */
void sk_server_hide_private_games (SkServer *self);

/* Lets anybody play on the keyed listener, within limits for each address. Call it before
 * listening. */
void sk_server_allow_guests (SkServer *self);

/* The registry is open while the server has a listener. */
SkContestRegistry *sk_server_contests (SkServer *self);

/* Nearby players' requests for a seat. They are closed when the keyed listener stops. */
SkJoinRequests *sk_server_join_requests (SkServer *self);

/* Reads the access key, first creating the file if it is missing. A NULL @path means access.key in
 * the user's data folder, which is also loaded automatically when a listener needs a key. */
gboolean sk_server_load_key (SkServer *self, const char *path, GError **error);
char *sk_server_default_key_path (void);

/* Sets the URL at which a proxy or a tunnel exposes the keyed listener. NULL or "" clears it. */
gboolean sk_server_set_public_url (SkServer *self, const char *url, GError **error);

/* Lets pages from @origin, such as "http://localhost:3000", call the API. */
gboolean sk_server_allow_origin (SkServer *self, const char *origin, GError **error);

/* Starts a listener in place of any of the same kind. @address is an IP address or "localhost";
 * NULL is 127.0.0.1 for the open listener and every address for the keyed. Port 0 picks one. */
gboolean sk_server_listen (SkServer *self, SkAccess access, const char *address, int port,
                           GError **error);

/* Closes the listener, if there is one, and its connections. Games go on. */
void sk_server_stop (SkServer *self, SkAccess access);

/* "http://127.0.0.1:7872", or NULL while that listener is off. */
const char *sk_server_url (SkServer *self, SkAccess access);

/* The listener must be on. */
int sk_server_port (SkServer *self, SkAccess access);

/* The listener must be on. The keyed listener's link carries the watch key, and points to @address,
 * one of sk_network_addresses (). With NULL it points to the public URL, or else to the likeliest
 * address. */
char *sk_server_dashboard_link (SkServer *self, SkAccess access, const char *address);

/* The link to the invited seat at @table, through the keyed listener, which must be on. Its token
 * is derived from the access key, so the same link can be shown again after a restart, or after the
 * friend has joined. Fails with SK_PLAY_ERROR_SEAT_TAKEN if another token holds that seat, as in a
 * rematch. */
char *sk_server_invite_link (SkServer *self, SkTable *table, const char *address, GError **error);
