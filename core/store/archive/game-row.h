/* Converts between a game's state and its row in the games table. Private to core/store. */
#pragma once

#include "core/store/archive/game-columns.h"

/* The game in @row, which was just read from @statement with SK_PARTS_ALL. A value out of range or
 * an illegal move is SK_PLAY_ERROR_DAMAGED. */
SkGameState *sk_row_load (sqlite3_stmt *statement, const SkRow *row, GError **error);

/* Binds @state to a statement made from sk_columns_save_sql (). */
void sk_row_bind (sqlite3_stmt *save, gboolean whole, const SkGameState *state);
