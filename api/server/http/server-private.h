/* The server's state, which its listeners, requests and routes share. */
#pragma once

#include "api/server/http/address.h"
#include "core/base/token.h"
#include "core/contest/director/all-contests.h"

#define SK_API_PREFIX "/api/v1"

typedef struct SkServer SkServer;

struct SkServer {
  SkLobby *lobby;
  struct SkListener *listeners[2]; /* By SkAccess */
  int max_connections;             /* Of each listener */
  int network_port;                /* Of a keyed listener that is on every address, or 0 */

  char *key; /* NULL until it is loaded */
  SkToken watch_key;
  char *public_url;             /* An origin, or NULL */
  GPtrArray *origins;           /* Allowed to call the API */
  gboolean hides_private_games; /* From requests that have no key */
  struct SkVisitors *visitors;  /* NULL unless it takes guests */

  struct SkReplyQueue *queue;
  GPtrArray *long_games;  /* A cache of the long, finished games that were lately requested */
  guint long_games_timer; /* Empties that cache */

  /* The routes, and what they keep between requests */
  const struct SkEndpoint *endpoints;
  const char *page_build; /* A page of any other build is refused, and reloads itself */
  SkContestRegistry *contests;
  struct _SkJoinRequests *join_requests;
  GQueue followers;   /* The clients of every game's events */
  gint64 last_ending; /* The latest that they have been sent */
  GQueue reviews;     /* Being made */
};
