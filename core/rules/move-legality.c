#include "core/rules/move-legality.h"

#include "core/rules/capture-route.h"
#include "core/rules/moves.h"

static gboolean
is_neighbour (const SkPosition *position, SkMove move)
{
  return (position->board->neighbours[move.from] & sk_point_bit (move.to)) != 0;
}

static SkRefusal
judge_ends (const SkPosition *position, SkMove move)
{
  if (!sk_board_has_point (position->board, move.from) ||
      !sk_board_has_point (position->board, move.to))
    return SK_REFUSAL_OFF_BOARD;
  if (sk_position_side_at (position, move.from) == SK_NOBODY)
    return SK_REFUSAL_NO_PIECE;
  if (sk_position_side_at (position, move.from) != position->turn)
    return SK_REFUSAL_NOT_YOUR_PIECE;
  if (sk_position_side_at (position, move.to) == position->turn)
    return SK_REFUSAL_OWN_PIECE;
  return SK_REFUSAL_NONE;
}

static SkRefusal
judge_step (const SkPosition *position, SkSteps steps, SkMove move)
{
  if (!is_neighbour (position, move))
    return SK_REFUSAL_TOO_FAR;
  if (!(sk_step_targets (position, steps, move.from) & sk_point_bit (move.to)))
    return SK_REFUSAL_NOT_FORWARD;
  return SK_REFUSAL_NONE;
}

SkVerdict
sk_judge (const SkPosition *position, SkSteps steps, SkMove move)
{
  SkVerdict verdict = { judge_ends (position, move), move, SK_NO_POINT, FALSE };
  SkRoute route;

  if (verdict.refusal != SK_REFUSAL_NONE)
    return verdict;
  if (!sk_position_is_capture (position, move)) {
    verdict.refusal = judge_step (position, steps, move);
    return verdict;
  }

  route = sk_route_find (position, move);
  if (!sk_route_is_open (&route)) {
    verdict.refusal = route.length > 0 ? SK_REFUSAL_ROUTE_BLOCKED : SK_REFUSAL_NO_CIRCUIT;
    verdict.blocker = route.blocker;
    verdict.enemy_next_door = is_neighbour (position, move);
  }
  return verdict;
}
