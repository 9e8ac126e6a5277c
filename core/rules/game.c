#include "core/rules/game.h"

#define USUAL_PLIES 64

struct SkGame {
  SkRules rules;
  SkResult result;
  GArray *positions; /* One more than there are moves, so that looking back costs nothing */
  GArray *moves;
};

static void
update_result (SkGame *game)
{
  game->result = sk_position_result (sk_game_position (game), &game->rules, sk_game_ply (game));
}

SkGame *
sk_game_new (const SkRules *rules, const SkPosition *start)
{
  SkPosition first = start ? *start : sk_position_start (rules->size);
  SkGame *game;

  g_return_val_if_fail (first.board->size == rules->size, NULL);

  game = g_new (SkGame, 1);
  game->rules = *rules;
  game->positions = g_array_sized_new (FALSE, FALSE, sizeof (SkPosition), USUAL_PLIES);
  game->moves = g_array_sized_new (FALSE, FALSE, sizeof (SkMove), USUAL_PLIES);
  g_array_append_val (game->positions, first);
  update_result (game);
  return game;
}

SkGame *
sk_game_copy (const SkGame *game)
{
  SkGame *copy = g_memdup2 (game, sizeof *game);

  copy->positions = g_array_copy (game->positions);
  copy->moves = g_array_copy (game->moves);
  return copy;
}

void
sk_game_free (SkGame *game)
{
  if (game == NULL)
    return;
  g_array_unref (game->positions);
  g_array_unref (game->moves);
  g_free (game);
}

const SkRules *
sk_game_rules (const SkGame *game)
{
  return &game->rules;
}

gboolean
sk_game_has_usual_start (const SkGame *game)
{
  SkPosition usual = sk_position_start (game->rules.size);

  return sk_position_equal (sk_game_position_at (game, 0), &usual);
}

int
sk_game_ply (const SkGame *game)
{
  return (int) game->moves->len;
}

const SkPosition *
sk_game_position (const SkGame *game)
{
  return sk_game_position_at (game, sk_game_ply (game));
}

const SkPosition *
sk_game_position_at (const SkGame *game, int ply)
{
  g_assert (ply >= 0 && ply <= sk_game_ply (game));
  return &g_array_index (game->positions, SkPosition, ply);
}

SkMove
sk_game_move_at (const SkGame *game, int ply)
{
  g_assert (ply >= 0 && ply < sk_game_ply (game));
  return g_array_index (game->moves, SkMove, ply);
}

SkResult
sk_game_result (const SkGame *game)
{
  return game->result;
}

gboolean
sk_game_is_over (const SkGame *game)
{
  return game->result.reason != SK_ENDING_NONE;
}

void
sk_game_legal_moves (const SkGame *game, SkMoveList *list)
{
  list->length = 0;
  if (!sk_game_is_over (game))
    sk_list_moves (sk_game_position (game), game->rules.steps, list);
}

SkVerdict
sk_game_judge (const SkGame *game, SkMove move)
{
  return sk_judge (sk_game_position (game), game->rules.steps, move);
}

void
sk_game_play (SkGame *game, SkMove move)
{
  SkPosition next = *sk_game_position (game);

  g_return_if_fail (!sk_game_is_over (game));
#ifndef NDEBUG
  g_assert (sk_position_is_consistent (&next));
  g_assert (sk_game_judge (game, move).refusal == SK_REFUSAL_NONE);
#endif

  sk_position_play (&next, move);
  g_array_append_val (game->positions, next);
  g_array_append_val (game->moves, move);
  update_result (game);
}

void
sk_game_truncate (SkGame *game, int ply)
{
  g_return_if_fail (ply >= 0 && ply <= sk_game_ply (game));

  g_array_set_size (game->moves, (guint) ply);
  g_array_set_size (game->positions, (guint) ply + 1);
  update_result (game);
}

void
sk_game_end (SkGame *game, SkEnding reason, SkSide loser)
{
  g_return_if_fail (!sk_game_is_over (game));
  g_return_if_fail (reason != SK_ENDING_NONE && !sk_endings[reason].on_board);

  game->result = sk_position_ended (sk_game_position (game), reason, loser);
}

gboolean
sk_game_set_result (SkGame *game, SkResult result)
{
  const SkPosition *position = sk_game_position (game);
  SkResult board = sk_position_result (position, &game->rules, sk_game_ply (game));
  gboolean fits;

  if (sk_result_is_ruling (result))
    fits = TRUE;
  else if (board.reason != SK_ENDING_NONE || result.reason == SK_ENDING_NONE ||
           sk_endings[result.reason].on_board)
    fits = sk_result_equal (result, board);
  else if (sk_endings[result.reason].counted)
    fits = result.winner == sk_count_winner (position);
  else
    fits = result.reason != SK_ENDING_ABORTED && result.winner != SK_NOBODY;
  if (fits)
    game->result = result;
  return fits;
}
