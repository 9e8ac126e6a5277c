#include "core/engine/computer.h"

/* The exchange bonus starts after this many plies without a capture, and grows with each ply. */
#define PLIES_BEFORE_BONUS 6
#define BONUS_PER_PLY 4
#define MAX_BONUS 80
/* A count within this many plies is worth waiting for. */
#define COUNT_IS_NEAR 10
/* The computer avoids undoing this many of its own latest moves. */
#define RECENT_MOVES 6
/* It gives up this much score to avoid that, or more if the game is still won. */
#define PRICE_OF_PROGRESS 50
#define STILL_WON 150

SkMove
sk_computer_rated_move (const SkGame *game, int rating, guint32 seed, const SkTimeLeft *clock,
                        GCancellable *cancellable)
{
  SkSearch search = sk_rated_search (game, rating, seed);

  if (sk_game_is_over (game))
    return SK_NO_MOVE;
  search.clock = clock;
  return sk_analyse (game, &search, NULL, NULL, cancellable).lines[0].moves[0];
}

SkMove
sk_computer_move (const SkGame *game, int level, guint32 seed, const SkTimeLeft *clock,
                  GCancellable *cancellable)
{
  return sk_computer_rated_move (game, sk_level_rating (sk_game_rules (game), level), seed, clock,
                                 cancellable);
}

/* Lists the steps that would undo a recent one, or put the mover's pieces as they lately stood. */
static void
list_reversals (const SkGame *game, SkMoveList *reversals)
{
  const SkPosition *position = sk_game_position (game);
  int reach = MIN (MIN (position->quiet_plies, sk_game_ply (game)), 2 * RECENT_MOVES);
  SkMoveList steps = { 0 };

  sk_add_steps (position, sk_game_rules (game)->steps, &steps);
  reversals->length = 0;
  for (int i = 0; i < steps.length; i++) {
    SkMove step = steps.moves[i];
    guint64 after =
        position->pieces[position->turn] ^ sk_point_bit (step.from) ^ sk_point_bit (step.to);

    for (int ply = sk_game_ply (game) - 2; ply >= sk_game_ply (game) - reach; ply -= 2)
      if (sk_move_equal (sk_game_move_at (game, ply), (SkMove){ step.to, step.from }) ||
          sk_game_position_at (game, ply)->pieces[position->turn] == after)
        sk_move_list_add_once (reversals, step.from, step.to);
  }
}

static int
exchange_bonus (const SkGame *game)
{
  const SkPosition *position = sk_game_position (game);
  int plies = sk_plies_to_count (position, sk_game_rules (game));

  if (plies >= 0 && plies <= COUNT_IS_NEAR)
    return 0;
  return CLAMP (BONUS_PER_PLY * (position->quiet_plies - PLIES_BEFORE_BONUS), 0, MAX_BONUS);
}

/* A forced win by capture is progress already, so only an equally quick win will do. */
static gboolean
is_about_as_good (const SkLine *other, const SkLine *best, const SkSearch *search)
{
  if (sk_score_is_decided (best->score) && search->style.exchange_bonus > 0)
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
  SkMoveList reversals;

  if (sk_game_is_over (game))
    return SK_NO_MOVE;
  search.clock = clock ? &left : NULL;
  search.style.exchange_bonus = ahead ? exchange_bonus (game) : 0;
  best = sk_analyse (game, &search, NULL, NULL, cancellable);
  list_reversals (game, &reversals);
  if (!ahead || !sk_move_list_has (&reversals, best.lines[0].moves[0]))
    return best.lines[0].moves[0];

  left.left_ms -= best.time_ms;
  search.excluded = &reversals;
  search.hurry_if_forced = FALSE;
  other = sk_analyse (game, &search, NULL, NULL, cancellable);
  /* A search that was cut short at once has no score to compare. */
  if (other.lines[0].depth > 0 && is_about_as_good (other.lines, best.lines, &search))
    return other.lines[0].moves[0];
  return best.lines[0].moves[0];
}
