#include "core/store/import/fingerprint.h"

#include "core/rules/notation/codes.h"
#include "core/rules/notation/notation.h"
#include "core/store/archive/game-row.h"

static guint
hash_move (guint hash, SkMove move)
{
  return (hash ^ (move.from << 8 | move.to)) * 16777619;
}

guint
sk_moves_hash (const SkGame *game)
{
  guint hash = 0;

  for (int ply = 0; ply < sk_game_ply (game); ply++)
    hash = hash_move (hash, sk_game_move_at (game, ply));
  return hash;
}

static char *
describe (const SkRecord *record)
{
  const SkGame *game = record->game;
  const char *round = sk_record_tag (record, "Round");
  GString *text = g_string_new (sk_position_text (sk_game_position_at (game, 0)).text);

  g_string_append_printf (text, "\n%d %d %s\n%s\n%s\n", sk_game_rules (game)->steps,
                          sk_game_is_over (game), sk_result_code (sk_game_result (game)),
                          record->date ? record->date : "", round ? round : "");
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
    SkSeat seat = sk_seat_from_name (record->names[side]);
    g_autofree char *name = sk_seat_record_name (&seat);
    g_autofree char *key = sk_name_key (name);

    g_string_append_c (g_string_append (text, key), '\n');
  }
  for (int ply = 0; ply < sk_game_ply (game); ply++) {
    g_string_append (text, sk_point_name (sk_game_move_at (game, ply).from).text);
    g_string_append (text, sk_point_name (sk_game_move_at (game, ply).to).text);
  }
  return g_string_free (text, FALSE);
}

char *
sk_record_fingerprint (const SkRecord *record)
{
  /* A study of a position is nothing but its notes. */
  g_autofree char *text =
      sk_game_ply (record->game) > 0 ? describe (record) : sk_record_to_text (record);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
}

static void
add_state (GHashTable *ids, const SkGameState *state)
{
  g_autoptr (SkRecord) record = sk_game_state_to_record (state, SK_ENGLISH);

  g_hash_table_insert (ids, sk_record_fingerprint (record), g_strdup (state->id.text));
}

static void
add_game (GHashTable *ids, sqlite3_stmt *row, gint64 number)
{
  g_autoptr (GError) damage = NULL;
  g_autoptr (SkGameState) state = NULL;

  sqlite3_bind_int64 (row, 1, number);
  state = sk_database_next (row, &damage) ? sk_row_read_state (row, NULL) : NULL;
  sqlite3_reset (row);
  if (state == NULL)
    return;
  add_state (ids, state);
  if (state->notes != NULL) {
    g_clear_pointer (&state->notes, g_free);
    add_state (ids, state);
  }
}

static GArray *
find_numbers (sqlite3 *database, GHashTable *lines, GError **error)
{
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autoptr (sqlite3_stmt) row = sk_database_prepare (
      database, "SELECT number, plies, moves FROM games WHERE NOT deleted AND " SK_WAS_PLAYED,
      error);

  while (row != NULL && sk_database_next (row, error)) {
    gint64 number = sqlite3_column_int64 (row, 0);
    const SkMove *moves = sqlite3_column_blob (row, 2);
    int plies =
        MIN (sqlite3_column_int (row, 1), sqlite3_column_bytes (row, 2) / (int) sizeof *moves);
    guint hash = 0;

    for (int ply = 0; ply < plies; ply++)
      hash = hash_move (hash, moves[ply]);
    if (g_hash_table_contains (lines, GUINT_TO_POINTER (hash)))
      g_array_append_val (numbers, number);
  }
  return numbers;
}

GHashTable *
sk_find_fingerprints (const char *path, GHashTable *lines, GCancellable *cancellable,
                      GError **error)
{
  GError *failure = NULL;
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (sqlite3) database = sk_database_open_to_read (path, &failure);
  g_autoptr (GArray) numbers = database ? find_numbers (database, lines, &failure) : NULL;
  g_autofree char *sql = sk_columns_select (SK_PART_STATE, "number = ?1");
  g_autoptr (sqlite3_stmt) row = failure ? NULL : sk_database_prepare (database, sql, &failure);

  for (guint i = 0; row != NULL && i < numbers->len &&
                    !g_cancellable_set_error_if_cancelled (cancellable, &failure);
       i++)
    add_game (ids, row, g_array_index (numbers, gint64, i));
  if (failure == NULL)
    return g_steal_pointer (&ids);
  g_propagate_error (error, failure);
  return NULL;
}
