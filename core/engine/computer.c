#include "core/engine/computer.h"

/* Hunger sets in after so many plies without a capture, and then grows. */
#define FASTING_PLIES 6
#define HUNGER_A_PLY 4
#define MOST_HUNGER 80
/* A count as near as this is worth waiting for. */
#define COUNT_AT_HAND 10
/* How many of its own moves it remembers, so as not to undo them. */
#define RECENT_MOVES 6
/* What it will give up to avoid that. It gives up more if the game is still won. */
#define PRICE_OF_PROGRESS 50
#define STILL_WON 150

static SkMove
best_move (const SkGame *game, SkSearch search, const SkTimeLeft *clock, GCancellable *cancellable)
{
  SkAnalysis analysis;

  search.clock = clock;
  analysis = sk_analyse (game, &search, NULL, NULL, cancellable);
  return analysis.n_lines > 0 ? analysis.lines[0].moves[0] : SK_NO_MOVE;
}

SkMove
sk_computer_move (const SkGame *game, int level, guint32 seed, const SkTimeLeft *clock,
                  GCancellable *cancellable)
{
  return best_move (game, sk_level_search (game, level, seed), clock, cancellable);
}

SkMove
sk_computer_rated_move (const SkGame *game, int rating, guint32 seed, const SkTimeLeft *clock,
                        GCancellable *cancellable)
{
  return best_move (game, sk_rated_search (game, rating, seed), clock, cancellable);
}

/* The steps that would undo a recent one, or put all of the mover's pieces as they lately stood. */
static void
list_returns (const SkGame *game, SkMoveList *returns)
{
  const SkPosition *position = sk_game_position (game);
  int reach = MIN (MIN (position->quiet_plies, sk_game_ply (game)), 2 * RECENT_MOVES);
  SkMoveList steps = { 0 };

  sk_add_steps (position, sk_game_rules (game)->steps, &steps);
  returns->length = 0;
  for (int i = 0; i < steps.length; i++) {
    SkMove step = steps.moves[i];
    guint64 after =
        position->pieces[position->turn] ^ sk_point_bit (step.from) ^ sk_point_bit (step.to);

    for (int ply = sk_game_ply (game) - 2; ply >= sk_game_ply (game) - reach; ply -= 2)
      if (sk_move_equal (sk_game_move_at (game, ply), (SkMove){ step.to, step.from }) ||
          sk_game_position_at (game, ply)->pieces[position->turn] == after)
        sk_move_list_add_once (returns, step.from, step.to);
  }
}

static int
hunger_in (const SkGame *game)
{
  const SkPosition *position = sk_game_position (game);
  int plies = sk_plies_to_count (position, sk_game_rules (game));

  if (plies >= 0 && plies <= COUNT_AT_HAND)
    return 0;
  return CLAMP (HUNGER_A_PLY * (position->quiet_plies - FASTING_PLIES), 0, MOST_HUNGER);
}

/* A win by capture that is in sight is progress already. */
static gboolean
is_about_as_good (const SkLine *other, const SkLine *best, const SkSearch *search)
{
  if (sk_score_is_decided (best->score) && search->style.hunger > 0)
    return other->score >= best->score;
  return other->score >= MIN (best->score - PRICE_OF_PROGRESS, STILL_WON);
}

SkMove
sk_computer_move_against_person (const SkGame *game, int rating, guint32 seed,
                                 const SkTimeLeft *clock, GCancellable *cancellable)
{
  const SkPosition *position = sk_game_position (game);
  gboolean ahead = sk_position_lead (position, position->turn) > 0;
  SkSearch search = sk_rated_search (game, rating, seed);
  SkTimeLeft left = clock ? *clock : (SkTimeLeft){ 0 };
  SkAnalysis best, other;
  SkMoveList returns;

  if (sk_game_is_over (game))
    return SK_NO_MOVE;
  search.clock = clock ? &left : NULL;
  search.style.hunger = ahead ? hunger_in (game) : 0;
  best = sk_analyse (game, &search, NULL, NULL, cancellable);
  list_returns (game, &returns);
  if (!ahead || !sk_move_list_has (&returns, best.lines[0].moves[0]))
    return best.lines[0].moves[0];

  left.left_ms -= best.time_ms;
  search.shunned = &returns;
  search.hurry_if_forced = FALSE;
  other = sk_analyse (game, &search, NULL, NULL, cancellable);
  /* A search that was cut short at once has no score to compare. */
  if (other.lines[0].depth > 0 && is_about_as_good (other.lines, best.lines, &search))
    return other.lines[0].moves[0];
  return best.lines[0].moves[0];
}
