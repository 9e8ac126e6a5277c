/* What a host has told, checked. @json may be anything, or NULL. Errors are
 * SK_CLIENT_ERROR_UNTRUSTED. */
#pragma once

#include "api/client/link.h"
#include "api/json/object.h"

#define SK_MAX_REPLY_TEXT 200 /* Characters */

/* The member @name as one short line that is safe to print; empty if it is no text. */
char *sk_reply_parse_text (json_object *json, const char *name);

/* Returns the member @name as a time control, which is zero if there is no clock. */
SkTimeControl sk_reply_parse_time (json_object *json, const char *name);

/* A game, with the host's ids and revision. Its seats are all remote, and "invited" marks those of
 * people: the one at the host's window, and one who has yet to come. */
SkGameState *sk_reply_parse_game (json_object *json, GError **error);

/* The {game, side, token} of a seat. @link, at the host's origin, becomes that seat's. */
SkGameState *sk_reply_parse_seat (json_object *json, SkSide *side, SkLink *link, GError **error);
