/* Turns an SkQuery into SQL, and reads a page of the results. Private to the history. */
#pragma once

#include "core/store/archive/reader.h"
#include "core/store/history/history.h"

/* Appends an "AND" clause for the query's size, its steps and its @without_private. */
void sk_query_append_filter (GString *sql, const SkQuery *query);

/* The whole condition, with its order and with no limit. */
char *sk_query_condition (const SkQuery *query);

SkPage *sk_query_read_page (const SkQuery *query, SkReader *reader);
