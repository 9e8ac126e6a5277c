/* The one way to read an archive's games, also while another process writes them. It blocks, and
 * one thread at a time may use a reader. Private to core/store. */
#pragma once

#include "core/store/archive/game-row.h"

/* Set @path, and leave the rest zero. The file is opened when it is first read. */
typedef struct {
  const char *path;
  sqlite3 *database;
  GError *error; /* While this is set, every read finds nothing */
} SkReader;

void sk_reader_clear (SkReader *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SkReader, sk_reader_clear)

/* Whether every read since the last check worked. After a failure the reader can be used again. */
gboolean sk_reader_check (SkReader *self, GError **error);

/* An iterator over rows of the games table. Declare it with g_auto (). */
typedef struct {
  SkReader *reader;
  sqlite3_stmt *statement;
  SkParts parts;
  SkRow row; /* The current row */
} SkRows;

/* Selects @parts of the games that meet the SQL @condition, in which ?1 stands for @key. */
SkRows sk_reader_select (SkReader *self, SkParts parts, const char *condition, gint64 key);

void sk_rows_clear (SkRows *rows);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SkRows, sk_rows_clear)

/* Moves to the next row, which may be a damaged one. */
gboolean sk_rows_next (SkRows *rows);

/* The same, but a damaged row makes the reader fail. */
gboolean sk_rows_next_sound (SkRows *rows);

/* Starts again with another @key, and moves to the first row. */
gboolean sk_rows_find (SkRows *rows, gint64 key);

/* Loads the game for @key from rows with SK_PARTS_ALL, or returns NULL if there is none. A failure
 * is reported only in @error, so the caller can go on to the next game. */
SkGameState *sk_rows_load (SkRows *rows, gint64 key, GError **error);
