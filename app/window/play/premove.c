/* In a game with a clock the player may choose a move while the other side thinks. It is played as
 * soon as their turn comes, if it is legal then. */
#include "app/window/model/wording.h"
#include "app/window/play/play-view-private.h"
#include "core/rules/moves.h"
#include "core/rules/notation/notation.h"

gboolean
sk_premove_is_possible (SkPlayView *self)
{
  SkTable *table = self->table;

  return sk_clock_is_used (sk_table_clock (table)) && sk_lone_person (table) != SK_NOBODY &&
         sk_table_status (table) == SK_STATUS_PLAYING && !sk_table_is_paused (table) &&
         !sk_table_awaits_person (table) && sk_cursor_is_latest (self->cursor);
}

/* Whether some move of the other side's could make @move legal, other pieces aside. */
static gboolean
is_conceivable (const SkGame *game, SkSide side, SkMove move)
{
  const SkPosition *now = sk_game_position (game);
  SkPosition bare = sk_position_empty (now->board->size);

  if (!sk_board_has_point (now->board, move.from) || !sk_board_has_point (now->board, move.to) ||
      move.from == move.to || sk_position_side_at (now, move.from) != side)
    return FALSE;
  bare.turn = side;
  sk_position_put (&bare, move.from, side);
  return (sk_step_targets (&bare, sk_game_rules (game)->steps, move.from) &
          sk_point_bit (move.to)) ||
         sk_route_find (&bare, move).length > 0;
}

static void
show (SkPlayView *self, const char *words)
{
  const SkMove *move = &self->premove;

  sk_board_view_set_guides (self->board, move, self->premove_ply != 0);
  sk_board_view_set_highlights (self->board, self->premove_ply ? sk_point_bit (move->from) : 0);
  sk_play_actions_update (self);
  sk_play_view_say (self, words);
}

void
sk_premove_cancel (SkPlayView *self)
{
  if (self->premove_ply == 0)
    return;
  self->premove_ply = 0;
  show (self, NULL);
}

void
sk_premove_set (SkPlayView *self, SkMove move)
{
  const SkGame *game = sk_table_game (self->table);
  g_autofree char *words = NULL;

  sk_board_view_select (self->board, SK_NO_POINT);
  if (!is_conceivable (game, sk_lone_person (self->table), move)) {
    self->premove_ply = 0;
    show (self, _ ("That could not be your next move."));
    return;
  }
  self->premove = move;
  self->premove_ply = sk_game_ply (game) + 1;
  words = g_strdup_printf (_ ("Premove: %s to %s"), sk_point_name (move.from).text,
                           sk_point_name (move.to).text);
  show (self, words);
}

/* The computer offers to resign only once, and a move would turn that down unseen. */
static gboolean
is_due (SkPlayView *self)
{
  return sk_table_awaits_person (self->table) &&
         self->premove_ply == sk_cursor_ply (self->cursor) && sk_cursor_is_latest (self->cursor) &&
         sk_table_resignation_offer (self->table) == SK_NOBODY;
}

static gboolean
play (gpointer view)
{
  SkPlayView *self = view;
  gboolean due = self->premove_ply != 0 && is_due (self);

  self->premove_source = 0;
  sk_premove_cancel (self);
  if (!due)
    return G_SOURCE_REMOVE;
  if (sk_game_judge (sk_table_game (self->table), self->premove).refusal != SK_REFUSAL_NONE)
    sk_play_view_say (self, _ ("Your premove is not legal now, so it was not played."));
  else if (!sk_beginner_help_question (self, self->premove))
    sk_play_view_move (self, self->premove);
  return G_SOURCE_REMOVE;
}

/* The move waits until every listener has heard of the other side's. */
void
sk_premove_follow (SkPlayView *self)
{
  if (self->premove_ply == 0 || self->premove_source != 0)
    return;
  if (is_due (self))
    self->premove_source = g_idle_add_full (G_PRIORITY_DEFAULT, play, self, NULL);
  else if (!sk_premove_is_possible (self) || self->premove_ply != sk_cursor_ply (self->cursor) + 1)
    sk_premove_cancel (self);
}
