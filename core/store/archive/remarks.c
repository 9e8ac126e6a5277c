/* The remarks table. Each remark has its own row, so that a move writes only its own remarks. */
#include "core/rules/notation/enum-strings.h"
#include "core/store/archive/archive-private.h"

gboolean
sk_archive_save_remarks (SkArchive *self, const SkGameState *state, GError **error)
{
  for (int i = state->remarks.stored; i < (int) state->remarks.list->len; i++) {
    const SkRemark *remark = sk_remarks_get (&state->remarks, i);

    if (!sk_archive_execute (self, error, "REPLACE INTO remarks VALUES (?, ?, ?, ?, ?, ?)",
                             "siisss", state->id.text, i, remark->ply, sk_side_code (remark->side),
                             sk_remark_kind_code (remark->kind), remark->text))
      return FALSE;
  }
  return TRUE;
}

void
sk_database_load_remarks (sqlite3 *database, SkGameState *state, int count)
{
  g_autoptr (GError) damage = NULL;
  g_autoptr (sqlite3_stmt) row = sk_database_prepare (
      database,
      "SELECT ply, side, kind, text FROM remarks WHERE game = ? AND number < ? ORDER BY number",
      &damage);

  if (row == NULL)
    return;
  sk_database_bind_text (row, 1, state->id.text);
  sqlite3_bind_int (row, 2, count);
  for (int last = 0; sk_database_next (row, &damage);) {
    const char *mover = sk_database_text (row, 1), *text = sk_database_text (row, 3);
    int ply = sqlite3_column_int (row, 0);
    SkRemarkKind kind = 0;
    SkSide side;

    while (kind < SK_N_REMARK_KINDS &&
           g_strcmp0 (sk_remark_kind_code (kind), sk_database_text (row, 2)))
      kind++;
    if (ply < last || ply > sk_game_ply (state->game) || kind == SK_N_REMARK_KINDS ||
        mover == NULL || !sk_side_parse (mover, &side))
      break;
    sk_remarks_add (&state->remarks, last = ply, side, kind, text ? text : "");
  }
  state->remarks.stored = (int) state->remarks.list->len;
}
