/* What a server offers, and what its listeners and requests share. */
#pragma once

#include "api/server/http/address.h"
#include "core/base/token.h"
#include "core/table/lobby.h"

#define SK_API_PREFIX "/api/v1"
#define SK_MAX_BODY_BYTES (64 * 1024)
#define SK_REQUEST_SECONDS 30

/* A game of more plies is costly to load and to print. */
#define SK_LONG_GAME_PLIES 256

typedef struct SkReplyQueue SkReplyQueue;
typedef struct SkReplyJob SkReplyJob;
typedef struct SkRequest SkRequest;

typedef struct {
  const char *method;
  const char *path; /* A "*" stands for one segment, and a last "**" for all the rest */
  /* Who may ask: it answers the request when it says no. NULL lets everybody in. */
  gboolean (*guard) (SkRequest *request);
  /* Called once the guard has agreed and the fields' names are checked. */
  void (*handle) (SkRequest *request);
  const char *fields; /* Separated by spaces; NULL to ignore them all */
} SkEndpoint;

/* Routes that belong together. */
typedef struct {
  const SkEndpoint *endpoints; /* Ending with { NULL } */
  gpointer state;              /* Lent to their guards and handlers as the request's @service */
  GDestroyNotify free_state;
  /* For a service with tokens of its own: whether the bearer of @token may watch @table or, if that
   * is NULL, read what any player may. */
  gboolean (*vouches_for) (gpointer state, const char *token, SkTable *table);
} SkService;

typedef struct {
  SkLobby *lobby;
  GArray *services; /* SkService */
  char *key;        /* NULL until it is loaded */
  SkToken watch_key;
  char *public_url;             /* An origin, or NULL */
  GPtrArray *origins;           /* Allowed to call the API */
  gboolean hides_private_games; /* From those who have no key */
  int max_connections;          /* Of each listener */
  int network_port;             /* Of a keyed listener that is on every address, or 0 */
  SkReplyQueue *queue;
  GPtrArray *long_games; /* Lately asked for */
  guint forget_long_games;
} SkSite;

/* It has no routes yet. */
SkSite *sk_site_new (SkLobby *lobby);
void sk_site_free (SkSite *self);

void sk_site_add (SkSite *self, SkService service);

/* As sk_lobby_load (), but a long game stays in memory for a few seconds, so that a burst of
 * requests for it pays once. */
SkTable *sk_site_load (SkSite *self, const char *id, GError **error);

/* Takes a whole request that has passed sk_access_check_site () to its handler. */
void sk_site_route (SkRequest *request);
