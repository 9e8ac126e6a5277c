/* The format of the Chinese University Computer Games Championship. */
#pragma once

#include "core/record/parser-state.h"

#define SK_CHAMPIONSHIP_SIZE 6
#define SK_CHAMPIONSHIP_ENCODING "GB18030" /* Besides UTF-8 */

/* Whether @data starts in this format. Only ASCII is looked at, so it may be UTF-8 or GB18030. */
gboolean sk_championship_starts (const char *data, gsize size);

/* Where the heading after the one at @start begins, or else @end. This too looks only at ASCII. */
const char *sk_championship_next_heading (const char *start, const char *end);

/* Moves *@where past the game there, good or bad. FALSE with no error means that there is none. */
gboolean sk_championship_read (SkParser *parser, const char **where);

/* The rest reads the heading. Each @text is a line without its "#". */

/* "先手方:…|后手方:…|先手胜" */
gboolean sk_championship_names_players (const char *text);

/* "2026-03-01-09:30|place" */
gboolean sk_championship_names_date (const char *text);

void sk_championship_take_date (SkRecord *record, const char *text);

/* Returns what the line says besides the names, which is the result if there is one. */
char *sk_championship_take_players (SkRecord *record, const char *text);

/* Parses a result, or returns FALSE if @text is not one. @first is White's letter, 'B' or 'R'. */
gboolean sk_championship_parse_result (const SkRecord *record, const char *text, char first,
                                       SkResult *result);
