/* Parses and prints links: ORIGIN, ORIGIN/play/ID or ORIGIN/contest/ID, each with an optional
 * #TOKEN. An SkLink owns no memory, and may be copied. */
#pragma once

#include "api/client/error.h"
#include "core/game/game-state.h"

typedef enum {
  SK_LINK_SERVER,
  SK_LINK_GAME,
  SK_LINK_CONTEST,
} SkLinkKind;

typedef struct {
  SkLinkKind kind;
  char origin[288]; /* The token is never sent anywhere else */
  SkGameId id;
  char token[257]; /* A token or a key, or empty */
} SkLink;

/* Who can open a link, to judge by its host's name or address. */
typedef enum {
  SK_REACH_THIS_COMPUTER,
  SK_REACH_SAME_NETWORK,
  SK_REACH_ANYWHERE,
} SkReach;

/* @text may be any bytes. It may lack "http://", or be a message that contains a link. */
gboolean sk_link_parse (const char *text, SkLink *link, GError **error) G_GNUC_WARN_UNUSED_RESULT;

/* Reads a server's address as people type it, and keeps only the origin. With no scheme, a public
 * host with no port of its own is taken to speak HTTPS. */
gboolean sk_link_parse_server (const char *text, SkLink *link, GError **error);

char *sk_link_text (const SkLink *link);
SkReach sk_link_reach (const SkLink *link);

/* Only HTTPS to a public host may, since a proxy can read plain HTTP and cannot reach the rest. */
gboolean sk_link_may_use_proxy (const SkLink *link);

/* These fail, and change nothing, unless @text is safe in a path or a header. */
gboolean sk_link_read_id (const char *text, SkGameId *id);
gboolean sk_link_set_token (SkLink *link, const char *text);
