#include "core/store/import/fingerprint.h"

#include "core/rules/notation/enum-strings.h"
#include "core/rules/notation/notation.h"
#include "core/store/archive/reader.h"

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
    /* A computer's rating is left out, since an older export of the same game may lack it. */
    g_autofree char *name = sk_seat_name (&seat, SK_ENGLISH);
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
  /* A study of a position has no moves, so only its notes identify it. */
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

static guint
hash_row (const SkRow *row)
{
  guint hash = 0;

  for (int ply = 0; ply < row->summary.plies; ply++)
    hash = hash_move (hash, ((const SkMove *) row->moves.bytes)[ply]);
  return hash;
}

/* Loading games is slow, so it is done after the scan. One long read transaction would keep the log
 * from being reused. */
GHashTable *
sk_find_fingerprints (const char *path, GHashTable *move_hashes, GCancellable *cancellable,
                      GError **error)
{
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_auto (SkReader) reader = { path };
  g_auto (SkRows) scan = sk_reader_select (&reader, SK_PART_BASIC | SK_PART_MOVES,
                                           "NOT deleted AND " SK_WAS_PLAYED, 0);
  g_auto (SkRows) games = sk_reader_select (&reader, SK_PARTS_ALL, "number = ?1", 0);

  while (sk_rows_next (&scan))
    if (!scan.row.damaged &&
        g_hash_table_contains (move_hashes, GUINT_TO_POINTER (hash_row (&scan.row))))
      g_array_append_val (numbers, scan.row.number);
  if (!sk_reader_check (&reader, error))
    return NULL;

  for (guint i = 0; i < numbers->len; i++) {
    g_autoptr (SkGameState) state = sk_rows_load (&games, g_array_index (numbers, gint64, i), NULL);

    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return NULL;
    if (state != NULL)
      add_state (ids, state);
    if (state != NULL && state->notes != NULL) {
      g_clear_pointer (&state->notes, g_free);
      add_state (ids, state);
    }
  }
  return g_steal_pointer (&ids);
}
