/* Parses the JSON that game.h writes, from a source that is not trusted. Unknown members are
 * ignored, since a later release may add some. Errors are G_IO_ERROR_INVALID_DATA, and name the
 * member at fault. */
#pragma once

#include "api/json/object.h"
#include "core/game/seat.h"
#include "core/rules/game.h"

/* @object may be anything. A member that is missing, or of another type, is NULL, "" or -1. */
json_object *sk_json_member (json_object *object, const char *name);
const char *sk_json_text (json_object *object, const char *name);
gint64 sk_json_number (json_object *object, const char *name);

gboolean sk_json_read_rules (json_object *json, SkRules *rules) G_GNUC_WARN_UNUSED_RESULT;

/* Parses the "rules", "start", "moves", "position" and "result" of a game or a record. Every move
 * is judged, and the position and the result must be ones that the moves allow. */
SkGame *sk_json_read_game (json_object *json, SkLanguage language, GError **error);

/* Parses the "players" of a game. The seats borrow their names from @json. */
gboolean sk_json_read_players (json_object *json, SkSeat seats[2], SkLanguage language,
                               GError **error) G_GNUC_WARN_UNUSED_RESULT;
