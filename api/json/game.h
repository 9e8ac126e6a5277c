/* Writes games and their parts as JSON. parse-game.h reads them back. */
#pragma once

#include "api/json/object.h"
#include "core/rules/capture-route.h"
#include "core/table/table.h"

json_object *sk_json_point (SkPoint point);
json_object *sk_json_points (guint64 points);
json_object *sk_json_position (const SkPosition *position);
json_object *sk_json_move (const SkPosition *position, SkMove move);
json_object *sk_json_rules (const SkRules *rules);
json_object *sk_json_route (const SkRoute *route);
json_object *sk_json_time_control (const SkTimeControl *control);

/* @length moves, played one after another from @start. */
json_object *sk_json_line (const SkPosition *start, const SkMove *moves, int length);

/* The names of the legal moves, sorted. */
json_object *sk_json_legal (const SkGame *game);

/* Every position of @game, each with the move that led to it. */
json_object *sk_json_positions (const SkGame *game);

/* The same, with each move's time and the remarks. @state is from sk_table_copy_evidence (). */
json_object *sk_json_replay (const SkGameState *state, SkLanguage language);

/* Adds the members that parse-game.c reads: the rules, start, moves, position and result. */
void sk_json_put_play (json_object *json, const SkGame *game);

/* The whole game at @table, packed. It is built once for each revision and shared, so print it, or
 * put it in something that is printed, before returning to the main loop. */
json_object *sk_json_game (SkTable *table);

/* The same as a line of text, whose memory its readers share. */
GBytes *sk_json_game_line (SkTable *table);
