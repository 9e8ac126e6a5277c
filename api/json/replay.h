/* Writes a game as JSON for replaying: its positions, each move's time, and the players'
 * remarks. */
#pragma once

#include "api/json/game.h"

/* @state is from sk_table_copy_evidence (). */
json_object *sk_json_replay (const SkGameState *state, SkLanguage language);
