/* The "game" actions and their keys. Each asks the table, and the view shows what follows. */
#include "app/window/dialogs/end-game-dialog.h"
#include "app/window/dialogs/program-chooser.h"
#include "app/window/files/picture-actions.h"
#include "app/window/files/save.h"
#include "app/window/model/next-step.h"
#include "app/window/model/programs.h"
#include "app/window/model/study.h"
#include "app/window/model/wording.h"
#include "app/window/play/play-view-private.h"
#include "app/window/play/status-text.h"
#include "app/window/widgets/actions.h"
#include "app/window/widgets/click-guard.h"
#include "app/window/widgets/messages.h"

static void
report (SkPlayView *self, const GError *error)
{
  if (error != NULL)
    sk_play_view_say (self, sk_play_error_sentence (error, sk_language_current ()));
}

static void
undo (SkPlayView *self)
{
  g_autoptr (SkTable) next = NULL;
  gboolean turned = self->turned;

  sk_cursor_put (self->cursor, SK_LATEST_PLY);
  g_clear_pointer (&self->news, g_free);
  next = sk_lobby_undo (sk_session_lobby (self->session), self->table);
  sk_session_show (self->session, next);
  self->turned = turned;
  sk_play_view_refresh (self);
}

static void
redo (SkPlayView *self)
{
  sk_cursor_put (self->cursor, SK_LATEST_PLY);
  sk_table_redo (self->table);
}

static void
resign (SkPlayView *self)
{
  sk_ask_ending (GTK_WIDGET (self), self->session, self->table, SK_QUESTION_RESIGN);
}

static void
count (SkPlayView *self)
{
  sk_ask_ending (GTK_WIDGET (self), self->session, self->table, SK_QUESTION_COUNT);
}

static void
decline_count (SkPlayView *self)
{
  g_autoptr (GError) error = NULL;

  sk_table_answer_count (self->table, sk_side_other (sk_table_count_offer (self->table)), FALSE,
                         &error);
  report (self, error);
}

static void
answer_resignation (SkPlayView *self, gboolean accept)
{
  g_autoptr (GError) error = NULL;

  sk_table_answer_resignation (self->table, accept, &error);
  report (self, error);
}

static void
accept_resignation (SkPlayView *self)
{
  answer_resignation (self, TRUE);
}

static void
decline_resignation (SkPlayView *self)
{
  answer_resignation (self, FALSE);
}

static void
take_next_step (SkPlayView *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "shell.next-step", NULL);
}

static void
show_failure (SkPlayView *self)
{
  sk_show_program_failure (GTK_WIDGET (self), self->table);
}

static void
rematch (SkPlayView *self)
{
  g_autoptr (GError) error = NULL;

  sk_session_rematch (self->session, &error);
  report (self, error);
}

static void
decline_rematch (SkPlayView *self)
{
  g_autoptr (GError) error = NULL;

  sk_table_decline_rematch (self->table, &error);
  report (self, error);
}

static void
toggle_pause (SkPlayView *self)
{
  sk_session_set_held (self->session, !sk_table_is_paused (self->table));
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
return_to_own_game (SkPlayView *self)
{
  sk_session_show (self->session, sk_session_own_table (self->session));
}

static void
flip (SkPlayView *self)
{
  self->turned = !self->turned;
  sk_play_view_refresh (self);
}

static void
copy_game (SkPlayView *self)
{
  g_autoptr (SkRecord) record = sk_reviewed_record (self->table);

  sk_copy_game (GTK_WIDGET (self), record);
}

static void
copy_position (SkPlayView *self)
{
  sk_copy_position (GTK_WIDGET (self), sk_board_view_get_position (self->board));
}

static void
hint (SkPlayView *self)
{
  sk_session_set_held (self->session, FALSE);
  sk_hints_ask (self->hints, self->table);
}

static void
rethink (SkPlayView *self)
{
  sk_beginner_help_drop_question (self);
  sk_play_view_refresh (self);
}

static void
insist (SkPlayView *self)
{
  rethink (self);
  sk_session_set_held (self->session, FALSE);
  sk_play_view_move (self, self->questioned);
}

static void
say_hint (gpointer self, const char *words)
{
  sk_play_view_say (self, words);
}

static void
study (SkPlayView *self, const char *action)
{
  gtk_widget_activate_action (GTK_WIDGET (self), action, "(sib)", sk_table_id (self->table),
                              sk_cursor_ply (self->cursor), self->turned);
}

static void
review (SkPlayView *self)
{
  study (self, "win.review");
}

static void
analyse (SkPlayView *self)
{
  study (self, "win.analyse");
}

static const SkGameAction actions[] = {
  { "undo", G_CALLBACK (undo), "<Control>z" },
  { "redo", G_CALLBACK (redo), "<Control><Shift>z|<Control>y" },
  { "hint", G_CALLBACK (hint), "<Control>h" },
  { "rethink", G_CALLBACK (rethink), "Escape|<Control>z" },
  { "insist", G_CALLBACK (insist) },
  { "offer-help", G_CALLBACK (sk_beginner_help_offer) },
  { "cancel-premove", G_CALLBACK (sk_premove_cancel), "Escape" },
  { "review", G_CALLBACK (review), "<Control>r" },
  { "review-finished", G_CALLBACK (review) },
  { "analyse", G_CALLBACK (analyse), "<Control>e" },
  { "resign", G_CALLBACK (resign) },
  { "offer-count", G_CALLBACK (count) },
  { "accept-count", G_CALLBACK (count) },
  { "decline-count", G_CALLBACK (decline_count) },
  { "accept-resignation", G_CALLBACK (accept_resignation) },
  { "decline-resignation", G_CALLBACK (decline_resignation) },
  { "next-step", G_CALLBACK (take_next_step) },
  { "show-failure", G_CALLBACK (show_failure) },
  { "rematch", G_CALLBACK (rematch) },
  { "decline-rematch", G_CALLBACK (decline_rematch) },
  { "pause", G_CALLBACK (toggle_pause), "<Control>p|Pause" },
  { "pause-watched", G_CALLBACK (toggle_pause) },
  { "resume", G_CALLBACK (toggle_pause), "<Control>p|Pause" },
  { "return", G_CALLBACK (return_to_own_game) },
  { "flip", G_CALLBACK (flip), "<Control>f" },
  { "copy-game", G_CALLBACK (copy_game), "<Control>c" },
  { "copy-position", G_CALLBACK (copy_position), "<Control><Shift>c" },
};

static void
enable (SkPlayView *self, const char *name, gboolean enabled)
{
  sk_enable_action (self->actions, name, enabled);
}

static gboolean
is_person (SkTable *table, SkSide side)
{
  return sk_table_seat (table, side)->kind == SK_SEAT_PERSON;
}

static void
update_rematch (SkPlayView *self)
{
  SkTable *table = self->table;
  SkSide asking = sk_table_rematch_offer (table);
  gboolean possible =
      sk_table_status (table) == SK_STATUS_OVER &&
      (sk_table_has_seat (table, SK_SEAT_PERSON) || sk_table_has_seat (table, SK_SEAT_PROGRAM)) &&
      sk_seat_is_taken (sk_table_seat (table, SK_WHITE)) &&
      sk_seat_is_taken (sk_table_seat (table, SK_BLACK));

  if (sk_table_has_seat (table, SK_SEAT_REMOTE))
    possible = possible && !sk_table_rematch_id (table) &&
               !sk_table_terms (table)->starts_at_once && sk_play_view_is_reachable (self) &&
               table == sk_session_own_table (self->session);
  enable (self, "rematch", possible && (asking == SK_NOBODY || !is_person (table, asking)));
  enable (self, "decline-rematch", possible && asking != SK_NOBODY && !is_person (table, asking));
}

static void
update_coaching (SkPlayView *self)
{
  SkTable *table = self->table;
  gboolean allowed = sk_study_is_allowed (table);
  gboolean reviewable = allowed && sk_game_ply (sk_table_game (table)) > 0;
  gboolean asking = self->question != NULL;

  enable (self, "hint",
          sk_hints_follow (self->hints, table, sk_cursor_ply (self->cursor)) && !asking);
  enable (self, "rethink", asking);
  enable (self, "insist", asking);
  enable (self, "offer-help", sk_beginner_help_are_offered (self));
  enable (self, "review", reviewable);
  enable (self, "review-finished", reviewable && sk_table_status (table) == SK_STATUS_OVER);
  enable (self, "analyse", allowed);
}

/* It may change a few seconds after the end, when the game has been reviewed. */
static void
update_next_step (SkPlayView *self)
{
  SkEnding ending = sk_game_result (sk_table_game (self->table)).reason;
  gboolean offered = ending != SK_ENDING_NONE && ending != SK_ENDING_ABORTED &&
                     ending != SK_ENDING_FORFEIT && sk_lone_person (self->table) != SK_NOBODY &&
                     self->table == sk_session_own_table (self->session);
  g_autofree char *title = NULL;
  GtkButton *button;

  enable (self, "next-step", offered);
  if (!offered)
    return;
  title = sk_next_step_title (self->session);
  button = GTK_BUTTON (sk_status_buttons_get (self, "next-step"));
  if (g_str_equal (title, gtk_button_get_label (button)))
    return;
  sk_guard_clicks (button);
  gtk_button_set_label (button, title);
  gtk_label_set_wrap (GTK_LABEL (gtk_button_get_child (button)), TRUE);
  gtk_widget_set_tooltip_text (GTK_WIDGET (button), sk_next_step_reason (self->session));
}

void
sk_play_actions_update (SkPlayView *self)
{
  SkTable *table = self->table;
  SkTable *own = sk_session_own_table (self->session);
  SkSide offering = sk_table_count_offer (table);
  gboolean playing = sk_table_status (table) == SK_STATUS_PLAYING;
  gboolean seated = playing && sk_table_has_seat (table, SK_SEAT_PERSON);
  gboolean asked = playing && offering != SK_NOBODY && is_person (table, sk_side_other (offering));
  gboolean pausable = playing && !sk_table_has_seat (table, SK_SEAT_REMOTE) &&
                      (sk_clock_is_used (sk_table_clock (table)) || !seated);

  enable (self, "undo", sk_table_can_undo (table) && self->question == NULL);
  enable (self, "redo", sk_table_can_redo (table));
  enable (self, "cancel-premove", self->premove_ply != 0);
  enable (self, "resign", seated);
  enable (self, "offer-count", seated && offering == SK_NOBODY);
  enable (self, "accept-count", asked);
  enable (self, "decline-count", asked);
  enable (self, "accept-resignation", sk_table_resignation_offer (table) != SK_NOBODY);
  enable (self, "decline-resignation", sk_table_resignation_offer (table) != SK_NOBODY);
  enable (self, "pause", pausable && !sk_table_is_paused (table));
  enable (self, "resume",
          playing && sk_table_is_paused (table) && sk_programs_missing (table) == SK_NOBODY);
  enable (self, "pause-watched", pausable && !seated && !sk_table_is_paused (table));
  enable (self, "show-failure", sk_programs_failed (table) != SK_NOBODY);
  enable (self, "return", own != table && sk_table_status (own) != SK_STATUS_OVER);
  update_rematch (self);
  update_coaching (self);
  update_next_step (self);
  sk_status_buttons_update (self);
}

void
sk_play_actions_init (SkPlayView *self)
{
  self->hints = sk_hints_new (self->board, say_hint, self);
  self->actions = sk_game_actions_new (self, actions, G_N_ELEMENTS (actions));
  sk_add_picture_actions (self->actions, self->board);
  sk_add_key (self, "<Control>v", "win.paste", NULL);
}
