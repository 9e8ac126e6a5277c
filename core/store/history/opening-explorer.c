/* Replaying a move on two bitboards takes a nanosecond or two. So to go through every game is quick
 * enough, and there is no table of positions to keep in step with the archive. */
#include "core/store/history/opening-explorer.h"

#include "core/store/history/move-cache.h"

#define FILTER_BITS 12

struct _SkExplorer {
  GObject parent_instance;
  SkArchive *archive;
  char *path;
  GAsyncQueue *changes; /* Sets of games' numbers, from the archive */
  GMutex mutex;
  SkMoveCache lines;
};

G_DEFINE_FINAL_TYPE (SkExplorer, sk_explorer, G_TYPE_OBJECT)

/* The circuits have all eight symmetries of a square, which are these in any combination. */
enum {
  LEFT_TO_RIGHT = 1,
  TOP_TO_BOTTOM = 2,
  ROWS_TO_COLUMNS = 4,
  N_SYMMETRIES = 8
};

/* The position that is asked about, as a game may have it. */
typedef struct {
  guint64 mover, waiter;
  SkPoint back[SK_MAX_POINTS]; /* The point asked about that each one stands for */
} Image;

typedef struct {
  SkPosition position;
  SkSteps steps;
  Image images[N_SYMMETRIES];
  guint8 filter[1 << FILTER_BITS]; /* Rules out nearly every other position in one look */
  struct {
    SkPlayed played;
    const SkCachedGame *last;
  } counts[SK_MAX_POINTS][SK_MAX_POINTS];
} Search;

static guint
filter_slot (guint64 mover)
{
  return mover * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> (64 - FILTER_BITS);
}

static Image
reflect (const SkPosition *position, int symmetry)
{
  int last = position->board->size - 1;
  Image image = { 0 };

  for (guint64 points = position->board->points; points;) {
    SkPoint point = sk_points_pop (&points), there;
    SkSide side = sk_position_side_at (position, point);
    int column = sk_point_column (point), row = sk_point_row (point);

    column = symmetry & LEFT_TO_RIGHT ? last - column : column;
    row = symmetry & TOP_TO_BOTTOM ? last - row : row;
    there = symmetry & ROWS_TO_COLUMNS ? sk_point (row, column) : sk_point (column, row);
    image.back[there] = point;
    if (side != SK_NOBODY)
      *(side == position->turn ? &image.mover : &image.waiter) |= sk_point_bit (there);
  }
  return image;
}

/* Forward must stay forward, so the board turns over if and only if the colours are swapped. */
static gboolean
holds (const Search *search, int symmetry, SkSide mover)
{
  return search->steps == SK_STEPS_ANY ||
         (symmetry & ~LEFT_TO_RIGHT) == (mover == search->position.turn ? 0 : TOP_TO_BOTTOM);
}

static int
rank (SkMove move)
{
  return move.from << 8 | move.to;
}

/* Counts the move from @ply of @line, if the pieces then stood as in one of the images. */
static void
count_move (Search *search, const SkCachedGame *line, int ply, guint64 mover, guint64 waiter)
{
  SkSide side = (line->turn + ply) % 2;
  SkMove made = line->moves[ply], move = SK_NO_MOVE;
  SkPlayed *played;

  for (int symmetry = 0; symmetry < N_SYMMETRIES; symmetry++) {
    const Image *image = &search->images[symmetry];
    SkMove twin = { image->back[made.from % SK_MAX_POINTS], image->back[made.to % SK_MAX_POINTS] };

    if (image->mover == mover && image->waiter == waiter && holds (search, symmetry, side) &&
        rank (twin) < rank (move))
      move = twin;
  }
  if (move.from == SK_NO_POINT || search->counts[move.from][move.to].last == line)
    return;
  search->counts[move.from][move.to].last = line;
  played = &search->counts[move.from][move.to].played;
  played->move = move;
  played->games++;
  played->tally.wins += line->decided && line->winner == side;
  played->tally.draws += line->decided && line->winner == SK_NOBODY;
  played->tally.losses += line->decided && line->winner == sk_side_other (side);
}

/* Pieces never come back, so it stops after @captures. Moves are unchecked, and may be damaged. */
static void
search_line (Search *search, const SkCachedGame *line, int captures)
{
  guint64 mover = line->mover, waiter = line->waiter;

  for (int ply = 0; ply < line->plies && captures >= 0; ply++) {
    guint64 to = sk_point_bit (line->moves[ply].to % SK_MAX_POINTS);
    guint64 moved = mover ^ sk_point_bit (line->moves[ply].from % SK_MAX_POINTS) ^ to;

    if (G_UNLIKELY (search->filter[filter_slot (mover)]))
      count_move (search, line, ply, mover, waiter);
    captures -= (waiter & to) != 0;
    mover = waiter & ~to;
    waiter = moved;
  }
}

static int
compare_played (gconstpointer first, gconstpointer second)
{
  const SkPlayed *a = first, *b = second;

  return a->games != b->games ? b->games - a->games : rank (a->move) - rank (b->move);
}

static GArray *
search_lines (Search *search, const GArray *lines)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (SkPlayed));
  int pieces = __builtin_popcountll (sk_position_occupied (&search->position));
  SkMoveList legal;

  for (int symmetry = 0; symmetry < N_SYMMETRIES; symmetry++) {
    search->images[symmetry] = reflect (&search->position, symmetry);
    search->filter[filter_slot (search->images[symmetry].mover)] = TRUE;
  }
  for (guint i = 0; i < lines->len; i++) {
    const SkCachedGame *line = &g_array_index (lines, SkCachedGame, i);

    if (line->size == search->position.board->size && line->steps == search->steps)
      search_line (search, line, line->pieces - pieces);
  }

  sk_list_moves (&search->position, search->steps, &legal);
  for (int i = 0; i < legal.length; i++) {
    const SkPlayed *played = &search->counts[legal.moves[i].from][legal.moves[i].to].played;

    if (played->games > 0)
      g_array_append_val (found, *played);
  }
  g_array_sort (found, compare_played);
  return found;
}

static void
answer (GTask *task, gpointer explorer, gpointer search, GCancellable *cancellable)
{
  SkExplorer *self = explorer;
  GArray *found = NULL;
  GError *error = NULL;

  g_mutex_lock (&self->mutex);
  if (!g_cancellable_set_error_if_cancelled (cancellable, &error))
    sk_move_cache_catch_up (&self->lines, self->path, self->changes, &error);
  if (error == NULL)
    found = search_lines (search, self->lines.list);
  g_mutex_unlock (&self->mutex);

  if (found != NULL)
    g_task_return_pointer (task, found, (GDestroyNotify) g_array_unref);
  else
    g_task_return_error (task, error);
}

void
sk_explorer_ask_async (SkExplorer *self, const SkPosition *position, SkSteps steps,
                       GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, data);
  GHashTable *changes = sk_archive_take_changes (self->archive);
  Search *search = g_new0 (Search, 1);

  search->position = *position;
  search->steps = steps;
  if (changes != NULL)
    g_async_queue_push (self->changes, changes);
  g_task_set_task_data (task, search, g_free);
  g_task_run_in_thread (task, answer);
}

GArray *
sk_explorer_ask_finish (SkExplorer *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
sk_explorer_finalize (GObject *object)
{
  SkExplorer *self = SK_EXPLORER (object);

  sk_move_cache_clear (&self->lines);
  g_async_queue_unref (self->changes);
  g_mutex_clear (&self->mutex);
  g_free (self->path);
  G_OBJECT_CLASS (sk_explorer_parent_class)->finalize (object);
}

static void
sk_explorer_class_init (SkExplorerClass *class)
{
  G_OBJECT_CLASS (class)->finalize = sk_explorer_finalize;
}

static void
sk_explorer_init (SkExplorer *self)
{
  g_mutex_init (&self->mutex);
  self->changes = g_async_queue_new_full ((GDestroyNotify) g_hash_table_unref);
  sk_move_cache_init (&self->lines);
}

SkExplorer *
sk_explorer_new (SkArchive *archive, const char *path)
{
  SkExplorer *self = g_object_new (SK_TYPE_EXPLORER, NULL);

  self->archive = archive;
  self->path = g_strdup (path);
  return self;
}
