/* An SkQuery as SQL. Private to the history. */
#pragma once

#include "core/store/history/history.h"

/* Selects the summaries that match, in order and with no limit. */
char *sk_query_sql (const SkQuery *query);

/* Appends an "AND" clause for each of the query's rules, and for @without_private. */
void sk_query_filter (GString *sql, const SkQuery *query);
