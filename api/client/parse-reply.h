/* Parses and validates a host's replies. @json may be anything, or NULL. Errors are
 * SK_CLIENT_ERROR_UNTRUSTED. */
#pragma once

#include "api/client/link.h"
#include "api/json/object.h"

#define SK_MAX_REPLY_TEXT 200 /* Characters */

/* Returns the member @name as one short, printable line, which is empty if it is not a string. */
char *sk_reply_parse_text (json_object *json, const char *name);

/* Returns the member @name as a time control, which is zero if there is no clock. */
SkTimeControl sk_reply_parse_time (json_object *json, const char *name);

/* Returns the game, with the host's ids and revision. Both seats are remote. A seat is marked
 * "invited" if it is empty or belongs to the person at the host's window. */
SkGameState *sk_reply_parse_game (json_object *json, GError **error);

/* Parses {game, side, token}, and points @link, which already has the origin, at that seat. */
SkGameState *sk_reply_parse_seat (json_object *json, SkSide *side, SkLink *link, GError **error);
