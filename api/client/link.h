/* The links that people are given: ORIGIN, ORIGIN/play/ID or ORIGIN/contest/ID, each with an
 * optional #TOKEN. A plain value. */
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
  char origin[288]; /* The only place to which the token goes */
  SkGameId id;
  char token[257]; /* Or a key; may be empty */
} SkLink;

/* @text may be any bytes. It may lack "http://", or have the rest of a message round it. */
gboolean sk_link_parse (const char *text, SkLink *link, GError **error) G_GNUC_WARN_UNUSED_RESULT;

char *sk_link_text (const SkLink *link);

/* Whether it is HTTPS to a public address. A proxy could read the token in plain HTTP, and cannot
 * reach a private address. */
gboolean sk_link_may_use_proxy (const SkLink *link);

/* Each fails, and changes nothing, unless @text is safe in a path or a header. */
gboolean sk_link_read_id (const char *text, SkGameId *id);
gboolean sk_link_set_token (SkLink *link, const char *text);
