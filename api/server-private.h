/* What the server's own files share. */
#pragma once

#include "api/server.h"
#include "core/play/token.h"

#define SK_API_PREFIX "/api/v1"
#define SK_MAX_BODY_BYTES (64 * 1024)
#define SK_REQUEST_SECONDS 30
#define SK_WAIT_SECONDS 25
#define SK_MAX_MOVETIME_MS 5000
#define SK_MAX_PAGE 200

typedef struct SkListener SkListener;

struct SkServer {
  SkLobby *lobby;
  SkListener *listeners[2]; /* By SkAccess */
  char *key;                /* NULL until it is loaded */
  SkToken watch_key;
  char *public_url;    /* An origin, or NULL */
  GPtrArray *origins;  /* Allowed to call the API */
  GQueue wide_streams; /* The requests that follow every game */
};

/* @url as "scheme://host[:port]" in its one spelling, or NULL if it is more or other than that. */
char *sk_origin_parse (const char *url);

/* NULL unless @address is an IP address or "localhost". */
GInetAddress *sk_address_parse (const char *address);

/* "http://ADDRESS:PORT". */
char *sk_address_url (const char *address, int port);
