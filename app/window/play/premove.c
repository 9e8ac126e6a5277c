#include "app/window/play/premove.h"

#include "app/window/text/wording.h"
#include "core/rules/moves.h"
#include "core/rules/notation/notation.h"

gboolean
sk_premove_is_possible (const SkPremove *self, SkTable *table)
{
  return sk_clock_is_used (sk_table_clock (table)) && sk_lone_person (table) != SK_NOBODY &&
         sk_table_status (table) == SK_STATUS_PLAYING && !sk_table_is_paused (table) &&
         !sk_table_awaits_person (table) && sk_cursor_is_latest (self->cursor);
}

/* Whether @move could be legal after some reply, if no other piece were in its way. */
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
show (SkPremove *self, const char *notice)
{
  sk_board_view_set_guides (self->board, &self->move, self->ply != 0);
  sk_board_view_set_highlights (self->board, self->ply ? sk_point_bit (self->move.from) : 0);
  self->changed (self->owner);
  sk_status_panel_set_notice (self->status, notice);
}

void
sk_premove_set (SkPremove *self, SkTable *table, SkMove move)
{
  const SkGame *game = sk_table_game (table);
  g_autofree char *notice = NULL;

  sk_board_view_select (self->board, SK_NO_POINT);
  self->table = table;
  self->move = move;
  self->ply = is_conceivable (game, sk_lone_person (table), move) ? sk_game_ply (game) + 1 : 0;
  if (self->ply != 0)
    notice = g_strdup_printf (_ ("Premove: %s to %s"), sk_point_name (move.from).text,
                              sk_point_name (move.to).text);
  show (self, notice ? notice : _ ("That could not be your next move."));
}

void
sk_premove_cancel (SkPremove *self)
{
  if (self->ply == 0)
    return;
  self->ply = 0;
  show (self, NULL);
}

/* The computer offers to resign only once, and a premove would decline that offer unseen. */
static gboolean
is_due (SkPremove *self)
{
  return self->ply != 0 && self->ply == sk_cursor_ply (self->cursor) &&
         sk_cursor_is_latest (self->cursor) && sk_table_awaits_person (self->table) &&
         sk_table_resignation_offer (self->table) == SK_NOBODY;
}

static void
play (gpointer data)
{
  SkPremove *self = data;
  gboolean due = is_due (self);

  self->source = 0;
  sk_premove_cancel (self);
  if (due && sk_game_judge (sk_table_game (self->table), self->move).refusal == SK_REFUSAL_NONE)
    self->play (self->owner, self->move);
  else if (due)
    sk_status_panel_set_notice (self->status,
                                _ ("Your premove is not legal now, so it was not played."));
}

/* The move is played from the main loop, so that every handler sees the other side's move first. */
void
sk_premove_update (SkPremove *self)
{
  if (self->ply == 0 || self->source != 0)
    return;
  if (is_due (self))
    self->source = g_timeout_add_once (0, play, self);
  else if (!sk_premove_is_possible (self, self->table) ||
           self->ply != sk_cursor_ply (self->cursor) + 1)
    sk_premove_cancel (self);
}

void
sk_premove_reset (SkPremove *self)
{
  g_clear_handle_id (&self->source, g_source_remove);
  self->ply = 0;
}
