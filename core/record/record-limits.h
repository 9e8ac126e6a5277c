/* The limits on a record. Most hold both when it is parsed and when it is edited. */
#pragma once

#include <glib.h>

#define SK_RECORD_MAX_VALUE 255 /* Characters in a name, a date or another tag, as in PGN */
#define SK_RECORD_MAX_MIB 64
#define SK_RECORD_MAX_BYTES ((gsize) SK_RECORD_MAX_MIB * 1024 * 1024)

#define SK_RECORD_MAX_MOVES 200000 /* In a game and its variations */
#define SK_RECORD_MAX_DEPTH 500    /* Variations within one another */
#define SK_RECORD_MAX_SHAPES 64    /* On one position */
#define SK_RECORD_MAX_NOTES 100000 /* Parsed in one game */
