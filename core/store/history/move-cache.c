#include "core/store/history/move-cache.h"

#include "core/rules/notation/codes.h"
#include "core/rules/notation/notation.h"
#include "core/store/archive/database.h"

#define STORE_BYTES 1048576

enum {
  NUMBER,
  SIZE,
  STEPS,
  DECIDED,
  WINNER,
  PLIES,
  START,
  MOVES
};

#define SELECT_LINES                                                                               \
  "SELECT number, size, steps = 'forward',"                                                        \
  "  winner NOT NULL OR ending NOT IN ('aborted', 'no-show'), winner, iif(deleted, 0, plies),"     \
  "  start, moves FROM games WHERE "

/* Setting it out anew for each game would take a twentieth of the time. */
static const SkPosition *
usual_start (int size)
{
  static SkPosition starts[SK_MAX_SIZE + 1];
  static gsize made[SK_MAX_SIZE + 1];

  if (g_once_init_enter (&made[size])) {
    starts[size] = sk_position_start (size);
    g_once_init_leave (&made[size], TRUE);
  }
  return &starts[size];
}

/* @store may be NULL. */
static SkCachedGame
read_line (sqlite3_stmt *row, GStringChunk *store)
{
  SkCachedGame line = { sqlite3_column_int64 (row, NUMBER) };
  const char *text = sk_database_text (row, START);
  const char *winner = sk_database_text (row, WINNER);
  int size = sqlite3_column_int (row, SIZE);
  int plies = sqlite3_column_int (row, PLIES);
  const void *moves = sqlite3_column_blob (row, MOVES);
  SkPosition start;

  if (!sk_size_is_valid (size) || plies <= 0 ||
      plies > sqlite3_column_bytes (row, MOVES) / (int) sizeof (SkMove) ||
      (text != NULL && !sk_position_parse (text, &start, SK_ENGLISH, NULL)))
    return line;
  if (text == NULL)
    start = *usual_start (size);

  line.mover = start.pieces[start.turn];
  line.waiter = start.pieces[sk_side_other (start.turn)];
  line.moves = store ? (SkMove *) g_string_chunk_insert_len (store, moves, plies * sizeof (SkMove))
                     : g_memdup2 (moves, plies * sizeof (SkMove));
  line.owns_moves = store == NULL;
  line.plies = plies;
  line.size = size;
  line.steps = sqlite3_column_int (row, STEPS) ? SK_STEPS_FORWARD : SK_STEPS_ANY;
  line.turn = start.turn;
  line.pieces = __builtin_popcountll (sk_position_occupied (&start));
  line.decided = sqlite3_column_int (row, DECIDED);
  while (line.winner < SK_NOBODY && g_strcmp0 (winner, sk_side_code (line.winner)) != 0)
    line.winner++;
  return line;
}

static void
line_clear (gpointer data)
{
  SkCachedGame *line = data;

  if (line->owns_moves)
    g_free (line->moves);
}

void
sk_move_cache_init (SkMoveCache *self)
{
  *self = (SkMoveCache){ g_array_new (FALSE, FALSE, sizeof (SkCachedGame)),
                         { g_string_chunk_new (STORE_BYTES), g_string_chunk_new (STORE_BYTES) } };
  g_array_set_clear_func (self->list, line_clear);
}

void
sk_move_cache_clear (SkMoveCache *self)
{
  g_array_unref (self->list);
  g_string_chunk_free (self->stores[0]);
  g_string_chunk_free (self->stores[1]);
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  gint64 first = *(const gint64 *) a, second = *(const gint64 *) b;

  return (first > second) - (first < second);
}

static void
read_again (GArray *lines, sqlite3 *database, GHashTable *numbers, GError **error)
{
  g_autoptr (sqlite3_stmt) row = sk_database_prepare (database, SELECT_LINES "number = ?1", error);
  GHashTableIter iterator;
  gpointer number;
  guint place;

  g_hash_table_iter_init (&iterator, numbers);
  while (*error == NULL && g_hash_table_iter_next (&iterator, &number, NULL)) {
    sqlite3_bind_int64 (row, 1, *(gint64 *) number);
    if (g_array_binary_search (lines, number, compare_numbers, &place) &&
        sk_database_next (row, error)) {
      line_clear (&g_array_index (lines, SkCachedGame, place));
      g_array_index (lines, SkCachedGame, place) = read_line (row, NULL);
      sqlite3_reset (row);
    }
  }
}

/* The games whose numbers are above @after and up to @last, and where they go. */
typedef struct {
  gint64 after, last;
  GArray *lines;
  GStringChunk *store;
} Range;

static void
read_range (const Range *range, sqlite3 *database, GError **error)
{
  g_autoptr (sqlite3_stmt) row = sk_database_prepare (
      database, SELECT_LINES "number > ?1 AND number <= ?2 ORDER BY number", error);

  if (row == NULL)
    return;
  /* Each page is wanted once, and a cache of them would only be more memory to touch. */
  sqlite3_exec (database, "PRAGMA cache_size = 16", NULL, NULL, NULL);
  sqlite3_bind_int64 (row, 1, range->after);
  sqlite3_bind_int64 (row, 2, range->last);
  while (sk_database_next (row, error)) {
    SkCachedGame line = read_line (row, range->store);

    g_array_append_val (range->lines, line);
  }
}

typedef struct {
  const char *path;
  Range range;
} Errand;

/* Returns its error, or NULL. */
static gpointer
run_errand (gpointer data)
{
  const Errand *errand = data;
  GError *error = NULL;
  g_autoptr (sqlite3) database = sk_database_open_to_read (errand->path, &error);

  if (database != NULL)
    read_range (&errand->range, database, &error);
  return error;
}

/* Somebody is waiting, and the time goes on SQLite's unpacking of rows, so two threads share it. */
static void
read_all (SkMoveCache *self, sqlite3 *database, const char *path, GError **error)
{
  gint64 middle = sk_database_number (database, "SELECT max(number) FROM games", error) / 2;
  g_autoptr (GArray) later = g_array_new (FALSE, FALSE, sizeof (SkCachedGame));
  Errand errand = { path, { middle, G_MAXINT64, later, self->stores[1] } };
  g_autoptr (GError) failure = NULL;
  GThread *thread;

  if (*error != NULL)
    return;
  thread = g_thread_new ("explorer", run_errand, &errand);
  read_range (&(Range){ 0, middle, self->list, self->stores[0] }, database, error);
  failure = g_thread_join (thread);
  g_array_append_vals (self->list, later->data, later->len);
  if (*error == NULL)
    *error = g_steal_pointer (&failure);
}

static void
read_new (SkMoveCache *self, sqlite3 *database, const char *path, GError **error)
{
  GArray *list = self->list;

  if (list->len == 0)
    read_all (self, database, path, error);
  else
    read_range (
        &(Range){ g_array_index (list, SkCachedGame, list->len - 1).number, G_MAXINT64, list },
        database, error);
}

void
sk_move_cache_catch_up (SkMoveCache *self, const char *path, GAsyncQueue *changes, GError **error)
{
  g_autoptr (sqlite3) database = sk_database_open_to_read (path, error);
  GHashTable *numbers;

  while (*error == NULL && (numbers = g_async_queue_try_pop (changes))) {
    read_again (self->list, database, numbers, error);
    g_hash_table_unref (numbers);
  }
  if (*error == NULL)
    read_new (self, database, path, error);
  /* A change may have been missed. */
  if (*error != NULL) {
    sk_move_cache_clear (self);
    sk_move_cache_init (self);
  }
}
