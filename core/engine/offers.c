#include "core/engine/offers.h"

/* Scores that promise a draw, and a win. */
#define DRAWN 60
#define WON 150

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

#define JUDGING_NODES 60000

/* An ending may be dead when the side that does not lead has so few pieces, and none has been taken
 * for so many plies. A side that is ahead gets longer to make something of it. */
#define FEW_PIECES 3
#define LEVEL_PATIENCE 4 /* For each piece a side after the first */
#define AHEAD_PATIENCE 20

#define LEAST_LEVEL_TO_RESIGN 5
#define HOPELESS (-500)
/* Nobody wants to be robbed of the last move or two. */
#define FINISHING_PLIES 4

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
  return other->score >= MIN (best->score - PRICE_OF_PROGRESS, WON);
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

/* The best line, scored for @side. It is the same at every level: an offer is not a move. */
static SkLine
judge (const SkGame *game, SkSide side, GCancellable *cancellable)
{
  SkLine line =
      sk_analyse (game, &(SkSearch){ .nodes = JUDGING_NODES }, NULL, NULL, cancellable).lines[0];

  if (sk_game_position (game)->turn != side)
    line.score = -line.score;
  return line;
}

gboolean
sk_computer_offers_count (const SkGame *game, int last_offer, GCancellable *cancellable)
{
  const SkPosition *position = sk_game_position (game);
  SkSide leader = sk_count_winner (position);
  int fewest = MIN (sk_position_count (position, SK_WHITE), sk_position_count (position, SK_BLACK));
  int patience = leader == SK_NOBODY ? LEVEL_PATIENCE * (fewest - 1) : AHEAD_PATIENCE;
  gboolean asked =
      last_offer != SK_NEVER_OFFERED && last_offer >= sk_game_ply (game) - position->quiet_plies;
  SkLine line;

  if (sk_game_is_over (game) || asked || fewest > FEW_PIECES || position->quiet_plies < patience)
    return FALSE;
  line = judge (game, leader == SK_NOBODY ? SK_WHITE : leader, cancellable);
  if (g_cancellable_is_cancelled (cancellable))
    return FALSE;
  if (leader == SK_NOBODY)
    return ABS (line.score) <= DRAWN;
  return line.score >= WON && !sk_position_is_capture (position, line.moves[0]);
}

gboolean
sk_computer_offers_resignation (const SkGame *game, SkSide side, int level,
                                GCancellable *cancellable)
{
  int lead = sk_position_lead (sk_game_position (game), side);
  int score;

  if (level < LEAST_LEVEL_TO_RESIGN || sk_game_is_over (game) || lead >= 0)
    return FALSE;
  score = judge (game, side, cancellable).score;
  if (score > HOPELESS || g_cancellable_is_cancelled (cancellable))
    return FALSE;
  /* A person who is one piece up can still let it slip, whatever the network thinks. */
  return sk_score_is_decided (score) ? sk_score_plies_to_end (score) > FINISHING_PLIES : lead < -1;
}
