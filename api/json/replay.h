/* A game for replay: its positions, each move's time, and what the players said. */
#pragma once

#include "api/json/game.h"

/* @state is from sk_table_copy_evidence (). */
json_object *sk_json_replay (const SkGameState *state, SkLanguage language);
