#include "app/window/play/game-actions.h"

#include "app/window/dialogs/end-game-dialog.h"
#include "app/window/dialogs/program-failure.h"
#include "app/window/files/export-position.h"
#include "app/window/files/save-or-copy.h"
#include "app/window/model/local-programs.h"
#include "app/window/model/next-step-button.h"
#include "app/window/model/study-state.h"
#include "app/window/play/beginner-help.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/action-helpers.h"
#include "app/window/widgets/click-guard.h"
#include "app/window/widgets/message-dialogs.h"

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
resign (SkGameActions *self)
{
  sk_ask_ending (GTK_WIDGET (self->status), self->session, table_of (self), SK_QUESTION_RESIGN);
}

static void
count (SkGameActions *self)
{
  sk_ask_ending (GTK_WIDGET (self->status), self->session, table_of (self), SK_QUESTION_COUNT);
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
take_next_step (SkGameActions *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self->status), "navigation.next-step", NULL);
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
turn_on_help (SkGameActions *self)
{
  g_settings_set_boolean (sk_session_settings (self->session), SK_HELP_THREATS, TRUE);
  g_settings_set_boolean (sk_session_settings (self->session), SK_HELP_GIVEAWAYS, TRUE);
  if (g_action_group_get_action_enabled (G_ACTION_GROUP (self), "rematch"))
    rematch (self);
}

static void
offer_help (SkGameActions *self)
{
  AdwMessageDialog *dialog =
      sk_confirm (GTK_WIDGET (self->status), _ ("Play with Help?"),
                  _ ("Your pieces under attack are marked, and you are asked before a move that "
                     "gives one away. Such games are unrated. You can turn either off in "
                     "Preferences."),
                  _ ("_Turn On Help"));

  adw_message_dialog_set_response_appearance (dialog, "confirm", ADW_RESPONSE_SUGGESTED);
  g_signal_connect_object (dialog, "response::confirm", G_CALLBACK (turn_on_help), self,
                           G_CONNECT_SWAPPED);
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
  g_autoptr (SkRecord) record = sk_reviewed_record (table_of (self));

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

/* The next step may change a few seconds after the end, once the game has been reviewed. */
static void
update_next_step (SkGameActions *self, SkTable *table)
{
  SkEnding ending = sk_game_result (sk_table_game (table)).reason;
  gboolean offered = ending != SK_ENDING_NONE && ending != SK_ENDING_ABORTED &&
                     ending != SK_ENDING_FORFEIT && sk_lone_person (table) != SK_NOBODY &&
                     table == sk_session_own_table (self->session);
  g_autofree char *title = NULL;
  GtkButton *button;

  enable (self, "next-step", offered);
  if (!offered)
    return;
  title = sk_next_step_title (self->session);
  button =
      GTK_BUTTON (sk_status_buttons_get (sk_status_panel_get_buttons (self->status), "next-step"));
  if (g_str_equal (title, gtk_button_get_label (button)))
    return;
  sk_guard_clicks (button);
  gtk_button_set_label (button, title);
  gtk_label_set_wrap (GTK_LABEL (gtk_button_get_child (button)), TRUE);
  gtk_widget_set_tooltip_text (GTK_WIDGET (button), sk_next_step_reason (self->session));
}

void
sk_game_actions_update (SkGameActions *self, SkTable *table, gboolean reachable)
{
  SkTable *own = sk_session_own_table (self->session);
  SkSide offering = sk_table_count_offer (table);
  gboolean playing = sk_table_status (table) == SK_STATUS_PLAYING;
  gboolean seated = playing && sk_table_has_seat (table, SK_SEAT_PERSON);
  gboolean asked = playing && offering != SK_NOBODY && is_person (table, sk_side_other (offering));
  gboolean paused = sk_table_is_paused (table);
  gboolean can_pause = playing && !paused && !sk_table_has_seat (table, SK_SEAT_REMOTE) &&
                       (sk_clock_is_used (sk_table_clock (table)) || !seated);

  enable (self, "resign", seated);
  enable (self, "offer-count", seated && offering == SK_NOBODY);
  enable (self, "accept-count", asked);
  enable (self, "decline-count", asked);
  enable (self, "accept-resignation", sk_table_resignation_offer (table) != SK_NOBODY);
  enable (self, "decline-resignation", sk_table_resignation_offer (table) != SK_NOBODY);
  enable (self, "pause", can_pause);
  enable (self, "pause-watched", can_pause && !seated);
  enable (self, "resume", playing && paused && sk_programs_missing (table) == SK_NOBODY);
  enable (self, "show-failure", sk_programs_failed (table) != SK_NOBODY);
  enable (self, "return", own != table && sk_table_status (own) != SK_STATUS_OVER);
  update_rematch (self, table, reachable);
  update_next_step (self, table);
}

static void
sk_game_actions_class_init (SkGameActionsClass *klass)
{
}

static void
sk_game_actions_init (SkGameActions *self)
{
  static const SkActionEntry actions[] = {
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
    { "offer-help", G_CALLBACK (offer_help) },
    { "return", G_CALLBACK (return_to_own_game) },
    { "pause", G_CALLBACK (toggle_pause) },
    { "pause-watched", G_CALLBACK (toggle_pause) },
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
