#include "core/store/history/move-cache.h"

#include "core/rules/notation/notation.h"

#define CHUNK_BYTES 1048576
#define PARTS (SK_PART_BASIC | SK_PART_RESULT | SK_PART_MOVES)

static void
game_clear (gpointer data)
{
  SkCachedGame *game = data;

  if (game->owns_moves)
    g_free (game->moves);
}

SkMoveCache *
sk_move_cache_new (gint64 last_number)
{
  const gint64 bounds[] = { 0, last_number / 2, G_MAXINT64 };
  SkMoveCache *self = g_new0 (SkMoveCache, 1);

  for (int i = 0; i < 2; i++) {
    GArray *games = g_array_new (FALSE, FALSE, sizeof (SkCachedGame));

    g_array_set_clear_func (games, game_clear);
    self->halves[i] =
        (SkCachedRange){ bounds[i], bounds[i + 1], games, g_string_chunk_new (CHUNK_BYTES) };
  }
  self->changes = g_async_queue_new_full ((GDestroyNotify) g_hash_table_unref);
  for (int size = 0; size <= SK_MAX_SIZE; size++)
    if (sk_size_is_valid (size))
      self->starts[size] = sk_position_start (size);
  return self;
}

void
sk_move_cache_free (SkMoveCache *self)
{
  for (int i = 0; i < 2; i++) {
    g_array_unref (self->halves[i].games);
    g_string_chunk_free (self->halves[i].chunk);
  }
  g_async_queue_unref (self->changes);
  g_free (self);
}

/* With no @chunk the game owns its moves. */
static SkCachedGame
game_from_row (const SkMoveCache *self, const SkRow *row, GStringChunk *chunk)
{
  const SkSummary *summary = &row->summary;
  const char *moves = (const char *) row->moves.bytes;
  gsize bytes = summary->plies * sizeof (SkMove);
  SkPosition start;

  if (row->damaged || row->deleted || summary->plies == 0 ||
      (row->start != NULL && !sk_position_parse (row->start, &start, SK_ENGLISH, NULL)))
    return (SkCachedGame){ row->number };
  if (row->start == NULL)
    start = self->starts[summary->rules.size];
  return (SkCachedGame){
    .number = row->number,
    .mover = start.pieces[start.turn],
    .waiter = start.pieces[sk_side_other (start.turn)],
    .moves = chunk ? (SkMove *) g_string_chunk_insert_len (chunk, moves, (gssize) bytes)
                   : g_memdup2 (moves, bytes),
    .plies = summary->plies,
    .size = summary->rules.size,
    .steps = summary->rules.steps,
    .turn = start.turn,
    .pieces = __builtin_popcountll (sk_position_occupied (&start)),
    .decided = summary->result.reason != SK_ENDING_NONE && !sk_result_is_void (summary->result),
    .winner = summary->result.winner,
    .owns_moves = chunk == NULL,
  };
}

static void
read_new (const SkMoveCache *self, SkCachedRange *range, SkReader *reader)
{
  g_auto (SkRows) rows =
      sk_reader_select (reader, PARTS, "number > ?1 ORDER BY number", range->after);

  /* Each page is read once, so a larger cache of them would only be more memory to touch. */
  if (reader->error == NULL)
    sqlite3_exec (reader->database, "PRAGMA cache_size = 16", NULL, NULL, NULL);
  while (sk_rows_next (&rows) && rows.row.number <= range->last) {
    SkCachedGame game = game_from_row (self, &rows.row, range->chunk);

    g_array_append_val (range->games, game);
    range->after = game.number;
  }
}

/* An error is ignored here, since the next update continues from the same row. */
void
sk_move_cache_preload (SkMoveCache *self, const char *path)
{
  if (g_once_init_enter (&self->preloaded)) {
    g_auto (SkReader) reader = { path };

    read_new (self, &self->halves[1], &reader);
    g_once_init_leave (&self->preloaded, TRUE);
  }
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  gint64 first = *(const gint64 *) a, second = *(const gint64 *) b;

  return (first > second) - (first < second);
}

static void
read_changed (SkMoveCache *self, GHashTable *numbers, SkReader *reader)
{
  g_auto (SkRows) rows = sk_reader_select (reader, PARTS, "number = ?1", 0);
  GHashTableIter iterator;
  gint64 *number;

  g_hash_table_iter_init (&iterator, numbers);
  while (g_hash_table_iter_next (&iterator, (gpointer *) &number, NULL)) {
    GArray *games = self->halves[*number > self->halves[0].last].games;
    guint index;

    if (g_array_binary_search (games, number, compare_numbers, &index) &&
        sk_rows_find (&rows, *number)) {
      game_clear (&g_array_index (games, SkCachedGame, index));
      g_array_index (games, SkCachedGame, index) = game_from_row (self, &rows.row, NULL);
    }
  }
}

void
sk_move_cache_update (SkMoveCache *self, SkReader *reader)
{
  GHashTable *numbers;

  read_new (self, &self->halves[0], reader);
  sk_move_cache_preload (self, reader->path); /* Waits, if another thread has begun it */
  read_new (self, &self->halves[1], reader);
  while (reader->error == NULL && (numbers = g_async_queue_try_pop (self->changes))) {
    read_changed (self, numbers, reader);
    if (reader->error == NULL)
      g_hash_table_unref (numbers);
    else
      g_async_queue_push (self->changes, numbers);
  }
}
