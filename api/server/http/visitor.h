/* A visitor is everybody without a key at one network address, on a server for guests. It has
 * limits of its own, and takes turns with the others on the main thread. */
#pragma once

#include "api/server/http/request.h"

/* These are for each visitor. */
#define SK_VISITOR_CONNECTIONS 256 /* That are idle, or still sending a request */
#define SK_VISITOR_REQUESTS 256    /* That have yet to be answered in full, such as streams */
#define SK_VISITOR_LONG_REPLIES 64
#define SK_VISITOR_REVIEWS 64

typedef struct SkVisitors SkVisitors;

typedef struct SkVisitor {
  SkVisitors *all;
  SkQuota *quota;
  GQueue connections, requests; /* Oldest first */
  GQueue waiting;               /* The requests that wait for its next turn */
  GTimeSpan used;               /* Of the main thread, since its last turn */
} SkVisitor;

/* While they exist, @server's idle guests' games and contests are put to sleep. */
SkVisitors *sk_visitors_new (SkServer *server);
void sk_visitors_free (SkVisitors *self);

/* The visitor at @address. It may be freed once the main loop runs, unless it has a connection or
 * a request. */
SkVisitor *sk_visitors_find (SkVisitors *self, GInetAddress *address);

/* Gives @request its visitor and calls @func, now or in a later turn; or refuses it. */
void sk_visitor_serve (SkRequest *request, void (*func) (SkRequest *request));

/* For a request that is being freed. */
void sk_visitor_forget (SkRequest *request);

/* Counts a refusal for the log. @limit is a static word. */
void sk_visitor_note_refusal (SkVisitor *self, const char *limit);

/* The quota of the request's visitor, or NULL if no limits apply to it. */
static inline SkQuota *
sk_request_quota (const SkRequest *request)
{
  return request->visitor ? request->visitor->quota : NULL;
}
