/* The HTTP API and the browser pages, served from the default main context. Every error's message
 * is a sentence for the user, in @language. */
#pragma once

#include "api/server/http/address.h"
#include "api/server/routes/join-requests.h"
#include "core/contest/director/registry.h"

#define SK_OPEN_PORT 7872

#define SK_SERVER_ERROR (sk_server_error_quark ())
GQuark sk_server_error_quark (void);

typedef enum {
  SK_SERVER_ERROR_PORT_BUSY,
  SK_SERVER_ERROR_ADDRESS,
  SK_SERVER_ERROR_URL,
  SK_SERVER_ERROR_KEY,
} SkServerError;

typedef struct SkServer SkServer;

/* Listens to nothing yet. It takes as many connections as @lobby takes live games. */
SkServer *sk_server_new (SkLobby *lobby);
void sk_server_free (SkServer *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkServer, sk_server_free)

/* For a window, whose open listener any user of the machine can reach: without a key it then shows
 * only the games that have a bot in them, and its dashboard link carries the watch key. */
void sk_server_hide_private_games (SkServer *self);

/* Its contests. The venue is open while a listener is on. */
SkContestRegistry *sk_server_contests (SkServer *self);

/* Where players nearby ask for a seat. It closes with the keyed listener. */
SkJoinRequests *sk_server_join_requests (SkServer *self);

/* Reads the access key, first creating the file if it is missing. A NULL @path is access.key in
 * the user's data folder, which a listener that needs a key loads by itself. */
gboolean sk_server_load_key (SkServer *self, const char *path, SkLanguage language, GError **error);
char *sk_server_default_key_path (void);

/* Where a proxy or a tunnel makes the keyed listener reachable; NULL or "" for nowhere. */
gboolean sk_server_set_public_url (SkServer *self, const char *url, SkLanguage language,
                                   GError **error);

/* Lets pages from @origin, such as "http://localhost:3000", call the API. */
gboolean sk_server_allow_origin (SkServer *self, const char *origin, SkLanguage language,
                                 GError **error);

/* Starts a listener in place of any of the same kind. @address is an IP address or "localhost";
 * NULL is 127.0.0.1 for the open listener and every address for the keyed. Port 0 picks one. */
gboolean sk_server_listen (SkServer *self, SkAccess access, const char *address, int port,
                           SkLanguage language, GError **error);

/* Closes the listener, if there is one, and its connections. Games go on. */
void sk_server_stop (SkServer *self, SkAccess access);

/* "http://127.0.0.1:7872", or NULL while that listener is off. */
const char *sk_server_url (SkServer *self, SkAccess access);

/* For a listener that is on. */
int sk_server_port (SkServer *self, SkAccess access);

/* For a listener that is on. The keyed listener's links go to @address, one of
 * sk_network_addresses (); with NULL, to the public URL, else to the likeliest address. Its
 * dashboard link carries the watch key. */
char *sk_server_dashboard_link (SkServer *self, SkAccess access, const char *address);

/* The link to the invited seat at @table, through the keyed listener, which must be on. Its token
 * derives from the access key, so a link that was sent can be shown again, also after a restart
 * and after the friend has sat down. Fails with an SK_PLAY_ERROR: SEAT_TAKEN if that seat is held
 * by another token, as in a rematch. */
char *sk_server_invite_link (SkServer *self, SkTable *table, const char *address, GError **error);
