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

/* @text may be any bytes. It may lack "http://", or be a message that contains a link. */
gboolean sk_link_parse (const char *text, SkLink *link, GError **error) G_GNUC_WARN_UNUSED_RESULT;

char *sk_link_text (const SkLink *link);

/* These fail, and change nothing, unless @text is safe in a path or a header. */
gboolean sk_link_read_id (const char *text, SkGameId *id);
gboolean sk_link_set_token (SkLink *link, const char *text);
