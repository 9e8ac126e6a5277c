#include "app/window/play/hints.h"

#include "app/window/model/session.h"
#include "app/window/model/wording.h"
#include "app/window/widgets/coach-marks.h"
#include "core/base/job.h"
#include "core/coach/hint.h"

struct SkHints {
  SkBoardView *board;
  SkSayFunc say;
  gpointer data;

  SkJob *job;
  int presses;
  /* What the presses asked about */
  char *table_id;
  SkPosition position;
  SkHint hint;
};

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

  self->say (self->data, words);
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
sk_hints_ask (SkHints *self, SkTable *table)
{
  static const SkJobFuncs funcs = { search_run, search_done, search_free };

  sk_table_note_hint (table);
  if (self->presses++ == 0) {
    Search search = { sk_game_copy (sk_table_game (table)) };

    self->table_id = g_strdup (sk_table_id (table));
    self->position = *sk_board_view_get_position (self->board);
    self->say (self->data, _ ("Looking for a good move…"));
    sk_job_start (&self->job, &funcs, g_memdup2 (&search, sizeof search), self);
  } else if (self->job == NULL) {
    show (self);
  }
}

static void
forget (SkHints *self)
{
  sk_job_cancel (&self->job);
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
  if (self->job != NULL) {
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
