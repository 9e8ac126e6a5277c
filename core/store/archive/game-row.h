/* A scoresheet as a row of the games table. For the archive and core/store/history alone. */
#pragma once

#include "core/store/archive/game-columns.h"

/* Neither trusts the row: a value out of range or an illegal move is damage. */
gboolean sk_row_read_summary (sqlite3_stmt *statement, SkRow *row, GError **error);
SkGameState *sk_row_read_state (sqlite3_stmt *statement, GError **error);

/* For the statement of sk_columns_save_sql (). */
void sk_row_bind (sqlite3_stmt *save, gboolean whole, const SkGameState *state);
