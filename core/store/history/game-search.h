/* Turns an SkQuery into SQL, and reads the games that it finds. Private to the history. */
#pragma once

#include "core/store/archive/reader.h"
#include "core/store/history/history.h"

/* The whole condition, with its order and with no limit. */
char *sk_query_condition (const SkQuery *query);

SkPage *sk_query_read_page (const SkQuery *query, SkReader *reader);

/* Adds the rated games that pass the filter in @query, and have ended since the last update. */
void sk_query_update_standings (const SkQuery *query, SkReader *reader, SkStandings *standings);
