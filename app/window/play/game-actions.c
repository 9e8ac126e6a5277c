#include "app/window/play/game-actions.h"

#include "app/window/dialogs/end-game-dialog.h"
#include "app/window/dialogs/help-dialogs.h"
#include "app/window/dialogs/program-failure.h"
#include "app/window/files/export-position.h"
#include "app/window/files/save-or-copy.h"
#include "app/window/model/local-programs.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/action-helpers.h"

struct _SkGameActions {
  GSimpleActionGroup parent_instance;
  SkSession *session;
  SkBoardView *board;
  SkStatusPanel *status;
};

G_DEFINE_FINAL_TYPE (SkGameActions, sk_game_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static SkTable *
table_of (SkGameActions *self)
{
  return sk_session_table (self->session);
}

static void
report (SkGameActions *self, const GError *error)
{
  if (error != NULL)
    sk_status_panel_set_notice (self->status,
                                sk_play_error_sentence (error, sk_language_current ()));
}

static void
end (SkGameActions *self)
{
  sk_ask_ending (GTK_WIDGET (self->status), self->session, table_of (self), SK_QUESTION_END);
}

static void
decline_count (SkGameActions *self)
{
  g_autoptr (GError) error = NULL;

  sk_table_answer_count (table_of (self), sk_side_other (sk_table_count_offer (table_of (self))),
                         FALSE, &error);
  report (self, error);
}

static void
answer_resignation (SkGameActions *self, gboolean accept)
{
  g_autoptr (GError) error = NULL;

  sk_table_answer_resignation (table_of (self), accept, &error);
  report (self, error);
}

static void
accept_resignation (SkGameActions *self)
{
  answer_resignation (self, TRUE);
}

static void
decline_resignation (SkGameActions *self)
{
  answer_resignation (self, FALSE);
}

static void
learn (SkGameActions *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self->status), "win.page", "s", "lessons");
}

static void
show_failure (SkGameActions *self)
{
  sk_show_program_failure (GTK_WIDGET (self->status), table_of (self));
}

static void
rematch (SkGameActions *self)
{
  g_autoptr (GError) error = NULL;

  sk_session_rematch (self->session, &error);
  report (self, error);
}

static void
offer_help (SkGameActions *self)
{
  sk_offer_help (GTK_WIDGET (self->status), sk_session_settings (self->session), table_of (self));
}

static void
decline_rematch (SkGameActions *self)
{
  g_autoptr (GError) error = NULL;

  sk_table_decline_rematch (table_of (self), &error);
  report (self, error);
}

static void
return_to_own_game (SkGameActions *self)
{
  sk_session_show (self->session, sk_session_own_table (self->session));
}

static void
copy_game (SkGameActions *self)
{
  g_autoptr (SkRecord) record = sk_table_to_record (table_of (self), sk_language_current ());

  sk_copy_game (GTK_WIDGET (self->status), record);
}

static void
toggle_pause (SkGameActions *self)
{
  sk_session_set_held (self->session, !sk_table_is_paused (table_of (self)));
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
enable (SkGameActions *self, const char *name, gboolean enabled)
{
  sk_enable_action (G_ACTION_GROUP (self), name, enabled);
}

static gboolean
is_person (SkTable *table, SkSide side)
{
  return sk_table_seat (table, side)->kind == SK_SEAT_PERSON;
}

static void
update_rematch (SkGameActions *self, SkTable *table, gboolean reachable)
{
  SkSide asking = sk_table_rematch_offer (table);
  gboolean possible =
      sk_table_status (table) == SK_STATUS_OVER &&
      (sk_table_has_seat (table, SK_SEAT_PERSON) || sk_table_has_seat (table, SK_SEAT_PROGRAM)) &&
      sk_seat_is_taken (sk_table_seat (table, SK_WHITE)) &&
      sk_seat_is_taken (sk_table_seat (table, SK_BLACK));

  if (sk_table_has_seat (table, SK_SEAT_REMOTE))
    possible = possible && !sk_table_rematch_id (table) &&
               !sk_table_terms (table)->starts_at_once && reachable &&
               table == sk_session_own_table (self->session);
  enable (self, "rematch", possible && (asking == SK_NOBODY || !is_person (table, asking)));
  enable (self, "decline-rematch", possible && asking != SK_NOBODY && !is_person (table, asking));
}

void
sk_game_actions_update (SkGameActions *self, SkTable *table, gboolean reachable)
{
  GSettings *settings = sk_session_settings (self->session);
  SkTable *own = sk_session_own_table (self->session);
  SkSide offering = sk_table_count_offer (table);
  gboolean playing = sk_table_status (table) == SK_STATUS_PLAYING;
  gboolean seated = playing && sk_table_has_seat (table, SK_SEAT_PERSON);
  gboolean asked = playing && offering != SK_NOBODY && is_person (table, sk_side_other (offering));
  gboolean paused = sk_table_is_paused (table);
  gboolean can_pause = playing && !paused && !sk_table_has_seat (table, SK_SEAT_REMOTE) &&
                       (sk_clock_is_used (sk_table_clock (table)) || !seated);

  enable (self, "end", seated);
  enable (self, "learn",
          seated && sk_table_awaits_person (table) && !sk_table_has_seat (table, SK_SEAT_REMOTE) &&
              sk_game_ply (sk_table_game (table)) < 2 &&
              !g_settings_get_boolean (settings, "lessons-offered"));
  enable (self, "offer-help", playing && sk_help_is_offered (settings, table));
  enable (self, "accept-count", asked);
  enable (self, "decline-count", asked);
  enable (self, "accept-resignation", sk_table_resignation_offer (table) != SK_NOBODY);
  enable (self, "decline-resignation", sk_table_resignation_offer (table) != SK_NOBODY);
  enable (self, "pause", can_pause);
  enable (self, "resume", playing && paused && sk_programs_missing (table) == SK_NOBODY);
  enable (self, "show-failure", sk_programs_failed (table) != SK_NOBODY);
  enable (self, "return", own != table && sk_table_status (own) != SK_STATUS_OVER);
  update_rematch (self, table, reachable);
}

static void
sk_game_actions_class_init (SkGameActionsClass *klass)
{
}

static void
sk_game_actions_init (SkGameActions *self)
{
  static const SkActionEntry actions[] = {
    { "end", G_CALLBACK (end) },
    { "accept-count", G_CALLBACK (end) },
    { "decline-count", G_CALLBACK (decline_count) },
    { "accept-resignation", G_CALLBACK (accept_resignation) },
    { "decline-resignation", G_CALLBACK (decline_resignation) },
    { "learn", G_CALLBACK (learn) },
    { "show-failure", G_CALLBACK (show_failure) },
    { "rematch", G_CALLBACK (rematch) },
    { "decline-rematch", G_CALLBACK (decline_rematch) },
    { "offer-help", G_CALLBACK (offer_help) },
    { "return", G_CALLBACK (return_to_own_game) },
    { "pause", G_CALLBACK (toggle_pause) },
    { "resume", G_CALLBACK (toggle_pause) },
    { "copy-game", G_CALLBACK (copy_game) },
  };

  sk_add_actions (G_ACTION_GROUP (self), self, actions, G_N_ELEMENTS (actions));
}

GActionGroup *
sk_game_actions_new (SkSession *session, SkBoardView *board, SkStatusPanel *status)
{
  SkGameActions *self = g_object_new (SK_TYPE_GAME_ACTIONS, NULL);

  self->session = session;
  self->board = board;
  self->status = status;
  sk_add_position_actions (G_ACTION_GROUP (self), board);
  sk_add_key (board, "<Control>p|Pause", "game.pause", NULL);
  sk_add_key (board, "<Control>p|Pause", "game.resume", NULL);
  sk_add_key (board, "<Control>c", "game.copy-game", NULL);
  sk_add_key (board, "<Control>v", "win.paste", NULL);
  return G_ACTION_GROUP (self);
}
