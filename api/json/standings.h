/* Writes the standings, and one player's career, as JSON. */
#pragma once

#include "api/json/object.h"
#include "core/ratings/standings.h"

/* @list holds SkStanding. */
json_object *sk_json_standings (const GArray *list);
json_object *sk_json_career (const SkCareer *career);
