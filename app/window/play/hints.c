#include "app/window/play/hints.h"

#include "app/window/model/game-session.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/coach-marks.h"

typedef struct {
  SkGame *game;
  SkHint hint;
} Search;

static void
show (SkHints *self)
{
  g_autofree char *advice = sk_show_hint (self->board, self->hint.move, self->presses > 1);
  g_autofree char *reason = sk_hint_sentence (&self->hint, sk_language_current ());
  g_autofree char *words = g_strjoin (" ", advice, reason, NULL);

  sk_status_panel_set_notice (self->status, words);
}

static void
search_run (gpointer data, SkJob *job)
{
  Search *search = data;

  search->hint = sk_hint_find (search->game, sk_job_cancellable (job));
}

static void
search_done (gpointer owner, gpointer data)
{
  SkHints *self = owner;

  self->hint = ((Search *) data)->hint;
  show (self);
}

static void
search_free (gpointer search)
{
  sk_game_free (((Search *) search)->game);
  g_free (search);
}

void
sk_hints_show_next (SkHints *self, SkTable *table)
{
  static const SkJobFuncs funcs = { search_run, search_done, search_free };

  sk_table_note_hint (table);
  if (self->presses++ == 0) {
    Search search = { sk_game_copy (sk_table_game (table)) };

    self->position = *sk_board_view_get_position (self->board);
    sk_status_panel_set_notice (self->status, _ ("Looking for a good move…"));
    sk_job_start (&self->job, &funcs, g_memdup2 (&search, sizeof search), self);
  } else if (self->job == NULL) {
    show (self);
  }
}

void
sk_hints_reset (SkHints *self)
{
  sk_job_cancel (&self->job);
  self->presses = 0;
}

gboolean
sk_hints_update (SkHints *self, SkTable *table, int shown_ply)
{
  const SkPosition *position = sk_game_position (sk_table_game (table));
  gboolean possible = sk_table_status (table) == SK_STATUS_PLAYING &&
                      sk_table_seat (table, position->turn)->kind == SK_SEAT_PERSON &&
                      shown_ply == sk_game_ply (sk_table_game (table)) &&
                      !sk_table_is_live_remote (table);

  if (self->presses > 0 && !(possible && sk_position_equal (position, &self->position))) {
    sk_hints_reset (self);
    sk_board_view_set_highlights (self->board, 0);
    sk_board_view_set_guides (self->board, NULL, 0);
  }
  return possible;
}

void
sk_hints_interrupt (SkHints *self)
{
  if (self->job != NULL) {
    sk_hints_reset (self);
    sk_status_panel_set_notice (self->status, NULL);
  }
}
