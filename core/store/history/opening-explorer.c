/* Replaying a move on two bitboards takes a nanosecond or two. That is fast enough to replay every
 * game, so there is no index of positions to keep in step with the archive. */
#include "core/store/history/opening-explorer.h"

#include "core/rules/symmetry.h"

#define FILTER_BITS 12

typedef struct {
  SkPosition position;
  SkSteps steps;
  struct {
    guint64 mover, waiter;
    SkPoint original[SK_MAX_POINTS]; /* The point of @position that each point stands for */
  } images[SK_N_SYMMETRIES];
  guint8 filter[1 << FILTER_BITS]; /* Rejects nearly every other position with one look-up */
  struct {
    SkPlayed played;
    const SkCachedGame *last; /* The last game counted */
  } counts[SK_MAX_POINTS][SK_MAX_POINTS];
} Search;

static guint
filter_index (guint64 mover)
{
  return mover * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> (64 - FILTER_BITS);
}

static void
add_image (Search *search, int symmetry)
{
  const SkPosition *position = &search->position;
  int size = position->board->size;
  guint64 mover = sk_symmetry_points (symmetry, size, position->pieces[position->turn]);

  search->filter[filter_index (mover)] = TRUE;
  search->images[symmetry].mover = mover;
  search->images[symmetry].waiter =
      sk_symmetry_points (symmetry, size, position->pieces[sk_side_other (position->turn)]);
  for (guint64 points = position->board->points; points;) {
    SkPoint point = sk_points_pop (&points);

    search->images[symmetry].original[sk_symmetry_point (symmetry, size, point)] = point;
  }
}

static int
sort_key (SkMove move)
{
  return move.from << 8 | move.to;
}

/* Counts the move at @ply of @game, if the pieces then stood as in one of the images. */
static void
count_move (Search *search, const SkCachedGame *game, int ply, guint64 mover, guint64 waiter)
{
  SkSide side = (game->turn + ply) % 2;
  SkMove made = game->moves[ply], move = SK_NO_MOVE;
  SkPlayed *played;

  for (int symmetry = 0; symmetry < SK_N_SYMMETRIES; symmetry++) {
    const SkPoint *original = search->images[symmetry].original;
    SkMove twin = { original[made.from % SK_MAX_POINTS], original[made.to % SK_MAX_POINTS] };

    if (search->images[symmetry].mover == mover && search->images[symmetry].waiter == waiter &&
        sk_symmetry_holds (symmetry, search->steps, side != search->position.turn) &&
        sort_key (twin) < sort_key (move))
      move = twin;
  }
  if (move.from == SK_NO_POINT || search->counts[move.from][move.to].last == game)
    return;
  search->counts[move.from][move.to].last = game;
  played = &search->counts[move.from][move.to].played;
  played->move = move;
  played->games++;
  if (game->decided)
    sk_tally_add (&played->tally, sk_score_for (side, game->winner));
}

/* Pieces never come back, so it stops after @captures. A damaged move may name any point. */
static void
search_game (Search *search, const SkCachedGame *game, int captures)
{
  guint64 mover = game->mover, waiter = game->waiter;

  for (int ply = 0; ply < game->plies && captures >= 0; ply++) {
    guint64 to = sk_point_bit (game->moves[ply].to % SK_MAX_POINTS);
    guint64 moved = mover ^ sk_point_bit (game->moves[ply].from % SK_MAX_POINTS) ^ to;

    if (G_UNLIKELY (search->filter[filter_index (mover)]))
      count_move (search, game, ply, mover, waiter);
    captures -= (waiter & to) != 0;
    mover = waiter & ~to;
    waiter = moved;
  }
}

static int
compare_played (gconstpointer first, gconstpointer second)
{
  const SkPlayed *a = first, *b = second;

  return a->games != b->games ? b->games - a->games : sort_key (a->move) - sort_key (b->move);
}

GArray *
sk_explorer_search (const SkMoveCache *cache, const SkPosition *position, SkSteps steps)
{
  g_autofree Search *search = g_new0 (Search, 1);
  GArray *found = g_array_new (FALSE, FALSE, sizeof (SkPlayed));
  int pieces = __builtin_popcountll (sk_position_occupied (position));
  SkMoveList legal;

  search->position = *position;
  search->steps = steps;
  for (int symmetry = 0; symmetry < SK_N_SYMMETRIES; symmetry++)
    add_image (search, symmetry);
  for (int half = 0; half < 2; half++)
    for (guint i = 0; i < cache->halves[half].games->len; i++) {
      const SkCachedGame *game = &g_array_index (cache->halves[half].games, SkCachedGame, i);

      if (game->size == position->board->size && game->steps == steps)
        search_game (search, game, game->pieces - pieces);
    }

  sk_list_moves (position, steps, &legal);
  for (int i = 0; i < legal.length; i++) {
    const SkPlayed *played = &search->counts[legal.moves[i].from][legal.moves[i].to].played;

    if (played->games > 0)
      g_array_append_val (found, *played);
  }
  g_array_sort (found, compare_played);
  return found;
}
