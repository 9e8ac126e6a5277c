/* When the computer accepts a count, offers one, or offers to resign. */
#include "core/engine/computer.h"

/* The scores within which a draw is expected, and from which a win is. */
#define DRAWN 60
#define WON 150

#define OFFER_NODES 60000
#define ANSWER_NODES 300000

/* It accepts a count when its score is no higher than this. */
#define ACCEPT_WHEN_LEVEL 30
#define ACCEPT_WHEN_BEHIND (-400)

/* An ending may be dead when the side that does not lead has this few pieces, and there has been no
 * capture for this many plies. A side that is ahead is given longer to make progress. */
#define FEW_PIECES 3
#define QUIET_PLIES_LEVEL 4 /* For each piece a side after the first */
#define QUIET_PLIES_AHEAD 20

#define LEAST_LEVEL_TO_RESIGN 5
#define HOPELESS (-500)
/* A person should be allowed to play the last move or two of a win. */
#define FINISHING_PLIES 4

/* The best line, scored for @side. */
static SkLine
best_line (const SkGame *game, SkSide side, guint64 nodes, GCancellable *cancellable)
{
  SkLine line = sk_analyse (game, &(SkSearch){ .nodes = nodes }, NULL, NULL, cancellable).lines[0];

  if (sk_game_position (game)->turn != side)
    line.score = -line.score;
  return line;
}

gboolean
sk_computer_accepts_count (const SkGame *game, SkSide side, int rating, GCancellable *cancellable)
{
  SkSide winner = sk_count_winner (sk_game_position (game));
  guint64 usual_nodes = sk_rated_search (game, rating, 0).nodes;
  guint64 nodes = CLAMP (usual_nodes, ANSWER_NODES / 30, ANSWER_NODES);

  if (winner == side || sk_game_is_over (game))
    return TRUE;
  return best_line (game, side, nodes, cancellable).score <=
         (winner == SK_NOBODY ? ACCEPT_WHEN_LEVEL : ACCEPT_WHEN_BEHIND);
}

gboolean
sk_computer_offers_count (const SkGame *game, int last_offer, GCancellable *cancellable)
{
  const SkPosition *position = sk_game_position (game);
  SkSide leader = sk_count_winner (position);
  int fewest = MIN (sk_position_count (position, SK_WHITE), sk_position_count (position, SK_BLACK));
  int quiet_plies = leader == SK_NOBODY ? QUIET_PLIES_LEVEL * (fewest - 1) : QUIET_PLIES_AHEAD;
  gboolean asked =
      last_offer != SK_NEVER_OFFERED && last_offer >= sk_game_ply (game) - position->quiet_plies;
  SkLine line;

  if (sk_game_is_over (game) || asked || fewest > FEW_PIECES || position->quiet_plies < quiet_plies)
    return FALSE;
  line = best_line (game, leader == SK_NOBODY ? SK_WHITE : leader, OFFER_NODES, cancellable);
  if (g_cancellable_is_cancelled (cancellable))
    return FALSE;
  if (leader == SK_NOBODY)
    return ABS (line.score) <= DRAWN;
  return line.score >= WON && !sk_position_is_capture (position, line.moves[0]);
}

gboolean
sk_computer_offers_resignation (const SkGame *game, SkSide side, int rating,
                                GCancellable *cancellable)
{
  int lead = sk_position_lead (sk_game_position (game), side);
  int score;

  if (rating < sk_level_rating (sk_game_rules (game), LEAST_LEVEL_TO_RESIGN) ||
      sk_game_is_over (game) || lead >= 0)
    return FALSE;
  score = best_line (game, side, OFFER_NODES, cancellable).score;
  if (score > HOPELESS || g_cancellable_is_cancelled (cancellable))
    return FALSE;
  /* A person who is one piece up can still lose the lead, whatever the score. */
  return sk_score_is_decided (score) ? sk_score_plies_to_end (score) > FINISHING_PLIES : lead < -1;
}
