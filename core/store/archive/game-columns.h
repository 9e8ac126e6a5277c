/* The columns of the games table. One list describes them, and drives the SQL, the binding and the
 * reading. Private to core/store. */
#pragma once

#include "core/game/game-state.h"
#include "core/store/archive/database.h"
#include "core/store/archive/game-summary.h"

#define SK_MAX_LEFT_US (G_MAXINT64 / 4)

#define SK_LAST_END_ORDER                                                                          \
  "max((SELECT end_order FROM purged), (SELECT ifnull(max(end_order), 0) FROM games WHERE "        \
  "end_order IS NOT NULL))"

/* The games that are listed and exported. A study of a position has notes and no moves, and
 * version 1 rated some games in which nobody had moved. */
#define SK_WAS_PLAYED "(plies > 0 OR notes NOT NULL OR rated AND status = 'over')"

typedef struct {
  const guint8 *bytes;
  gsize length;
} SkBlob;

/* The columns that are not members of an SkGameState. Its pointers last until the next row. */
typedef struct {
  gboolean damaged; /* A value is out of range */
  gint64 number;
  SkSummary summary;
  const char *keys[2];
  gboolean rated, deleted;
  int white_lead;
  const char *start, *contest, *review_summary;
  SkBlob moves, times, timing;
  int remarks;
} SkRow;

/* Groups of columns. Each column takes time to read, so select only the groups that you need. */
typedef enum {
  SK_PART_BASIC = 1 << 0,   /* The number and the plies */
  SK_PART_RESULT = 1 << 1,  /* The size, the steps and the result */
  SK_PART_DETAILS = 1 << 2, /* The rest of what it takes to list and to rate a game */
  SK_PART_MOVES = 1 << 3,   /* The start, the moves, and whether the game is deleted */
  SK_PART_EXTRAS = 1 << 4,  /* The rest of an SkRow */
  SK_PART_STATE = 1 << 5,   /* Members of an SkGameState */
  SK_PARTS_SUMMARY = SK_PART_BASIC | SK_PART_RESULT | SK_PART_DETAILS,
  SK_PARTS_ALL = SK_PARTS_SUMMARY | SK_PART_MOVES | SK_PART_EXTRAS | SK_PART_STATE,
} SkParts;

char *sk_columns_select (SkParts parts, const char *condition);

/* Fills @row from the current row of @statement, which selects @parts. */
void sk_columns_read_row (sqlite3_stmt *statement, SkParts parts, SkRow *row);

/* FALSE if a value is out of range. @statement selects SK_PARTS_ALL; the strings are copied. */
gboolean sk_columns_read_state (sqlite3_stmt *statement, SkGameState *state);

/* With @whole, the SQL inserts or replaces a game. Otherwise it updates only what changes during
 * play. No index covers those columns, so that writes a single page. */
char *sk_columns_save_sql (gboolean whole);
void sk_columns_bind (sqlite3_stmt *save, gboolean whole, const SkRow *row,
                      const SkGameState *state);
