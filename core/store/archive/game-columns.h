/* The columns of the games table. The SQL that names them, and the binding and reading of their
 * values, all follow from one list. For the archive and core/store/history alone. */
#pragma once

#include "core/game/game-state.h"
#include "core/store/archive/database.h"
#include "core/store/archive/game-summary.h"

#define SK_MAX_LEFT_US (G_MAXINT64 / 4)

#define SK_LAST_END_ORDER                                                                          \
  "max((SELECT end_order FROM purged), (SELECT ifnull(max(end_order), 0) FROM games WHERE "        \
  "end_order IS NOT NULL))"

/* The games that are listed and exported: a study of a position has notes and no moves. Version 1
 * rated some in which nobody had moved. */
#define SK_WAS_PLAYED "(plies > 0 OR notes NOT NULL OR rated AND status = 'over')"

typedef struct {
  const guint8 *bytes;
  gsize length;
} SkBlob;

/* What a row holds that is no member of its sheet. It owns nothing. */
typedef struct {
  gint64 number;
  SkSummary summary;
  const char *keys[2];
  gboolean rated;
  int white_lead;
  const char *start;
  SkBlob moves, times, timing;
  int remarks;
} SkRow;

/* In the order in which a row is read. */
typedef enum {
  SK_PART_SUMMARY, /* Of an SkRow: enough to list and to rate a game */
  SK_PART_LINE,    /* The rest of an SkRow */
  SK_PART_STATE,   /* Members of the SkGameState */
} SkPart;

/* Selects every part up to @last, from the games that meet @condition. */
char *sk_columns_select (SkPart last, const char *condition);

/* Fills @place, an SkRow or an SkGameState as @part says; FALSE if a value is out of range. A sheet
 * gets copies, and an SkRow what lasts until @statement moves on. */
gboolean sk_columns_read (sqlite3_stmt *statement, SkPart part, gpointer place);

/* With @whole, inserts or replaces a game. Otherwise it updates what changes in the course of play,
 * which no index covers, and so writes a single page. */
char *sk_columns_save_sql (gboolean whole);
void sk_columns_bind (sqlite3_stmt *save, gboolean whole, const SkRow *row,
                      const SkGameState *state);
