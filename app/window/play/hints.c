#include "app/window/play/hints.h"

#include "app/window/model/chore.h"
#include "app/window/model/session.h"
#include "app/window/model/wording.h"
#include "app/window/widgets/coach-marks.h"
#include "core/coach/hint.h"

struct SkHints {
  SkBoardView *board;
  SkSayFunc say;
  gpointer data;

  SkChore chore;
  int presses;
  /* What the presses asked about */
  char *table_id;
  SkPosition position;
  SkHint hint;
};

static void
show (gpointer owner)
{
  SkHints *self = owner;
  g_autofree char *advice = sk_show_hint (self->board, self->hint.move, self->presses > 1);
  g_autofree char *reason = sk_hint_sentence (&self->hint, sk_language_current ());
  g_autofree char *words = g_strjoin (" ", advice, reason, NULL);

  self->say (self->data, words);
}

static void
find (gpointer owner, SkChore *chore)
{
  ((SkHints *) owner)->hint = sk_hint_find (chore->game, chore->cancellable);
}

void
sk_hints_ask (SkHints *self, SkTable *table)
{
  static const SkChoreFuncs funcs = { find, show };

  sk_table_note_hint (table);
  if (self->presses++ == 0) {
    self->table_id = g_strdup (sk_table_id (table));
    self->position = *sk_board_view_get_position (self->board);
    self->say (self->data, _ ("Looking for a good move…"));
    sk_chore_start (&self->chore, &funcs, self, sk_game_copy (sk_table_game (table)));
  } else if (!sk_chore_is_running (&self->chore)) {
    show (self);
  }
}

static void
forget (SkHints *self)
{
  sk_chore_stop (&self->chore);
  g_clear_pointer (&self->table_id, g_free);
  self->presses = 0;
}

gboolean
sk_hints_follow (SkHints *self, SkTable *table, int shown_ply)
{
  const SkPosition *position = sk_game_position (sk_table_game (table));
  gboolean possible = sk_table_status (table) == SK_STATUS_PLAYING &&
                      sk_table_seat (table, position->turn)->kind == SK_SEAT_PERSON &&
                      shown_ply == sk_game_ply (sk_table_game (table)) &&
                      !sk_table_is_live_remote (table);

  if (self->presses > 0 && !(possible && g_str_equal (self->table_id, sk_table_id (table)) &&
                             sk_position_equal (position, &self->position))) {
    forget (self);
    sk_board_view_set_highlights (self->board, 0);
    sk_board_view_set_guides (self->board, NULL, 0);
  }
  return possible;
}

static void
on_hidden (SkHints *self)
{
  if (sk_chore_is_running (&self->chore)) {
    forget (self);
    self->say (self->data, NULL);
  }
}

static void
hints_free (gpointer self)
{
  forget (self);
  g_free (self);
}

SkHints *
sk_hints_new (SkBoardView *board, SkSayFunc say, gpointer data)
{
  SkHints *self = g_new (SkHints, 1);

  *self = (SkHints){ board, say, data };
  g_signal_connect_swapped (board, "unmap", G_CALLBACK (on_hidden), self);
  g_object_set_data_full (G_OBJECT (board), "hinter", self, hints_free);
  return self;
}
