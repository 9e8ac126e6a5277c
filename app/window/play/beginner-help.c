/* Help in play, for a beginner: marks on the pieces under attack, and a question before a move that
 * gives a piece away. The question is asked beside the board, since a dialog would hide the why. */
#include "app/window/model/wording.h"
#include "app/window/play/play-view-private.h"
#include "app/window/widgets/coach-marks.h"
#include "app/window/widgets/messages.h"
#include "app/window/widgets/screen-reader.h"
#include "core/coach/sentences.h"
#include "core/coach/threats.h"
#include "core/rules/moves.h"

#define MARKS "show-threats"
#define QUESTION "ask-before-giveaway"

static gboolean
is_on (SkPlayView *self, const char *key)
{
  return g_settings_get_boolean (sk_session_settings (self->session), key);
}

static gboolean
applies (SkPlayView *self, const char *key)
{
  return is_on (self, key) && !sk_table_has_seat (self->table, SK_SEAT_REMOTE) &&
         sk_play_view_takes_moves (self);
}

static gboolean
marks_threats (SkPlayView *self)
{
  return applies (self, MARKS) && self->question == NULL;
}

void
sk_beginner_help_drop_question (SkPlayView *self)
{
  if (self->question != NULL)
    self->drawn_ply = SK_NOTHING_DRAWN;
  g_clear_pointer (&self->question, g_free);
}

void
sk_beginner_help_drop_stale (SkPlayView *self)
{
  gboolean moved_on = sk_cursor_ply (self->cursor) != self->drawn_ply;

  if (moved_on || !applies (self, QUESTION))
    sk_beginner_help_drop_question (self);
  if (moved_on || !marks_threats (self)) {
    g_clear_pointer (&self->threat, g_free);
    sk_board_view_show_threat (self->board, NULL);
  }
}

void
sk_beginner_help_mark (SkPlayView *self)
{
  const SkPosition *position = sk_game_position (sk_table_game (self->table));

  g_object_set (self->board, "show-threats", marks_threats (self), NULL);
  /* A mark has helped even if the switch is turned off before the move. */
  if (marks_threats (self) && sk_threatened_pieces (position, position->turn) != 0)
    sk_table_note_hint (self->table);
}

static void
explain_threat (SkPlayView *self, guint point)
{
  const SkGame *game = sk_table_game (self->table);
  const SkPosition *position = sk_game_position (game);
  SkThreats threats = { 0 };
  const SkThreat *threat;

  if (marks_threats (self))
    threats = sk_threats_find (position, sk_game_rules (game), position->turn);
  threat = sk_threats_on (&threats, (SkPoint) point);
  if (threat == NULL && self->threat == NULL)
    return;

  g_clear_pointer (&self->threat, g_free);
  if (threat != NULL)
    self->threat =
        sk_threat_sentence (threat, position, sk_lone_person (self->table), sk_language_current ());
  sk_board_view_show_threat (self->board, threat ? &threat->route : NULL);
  sk_play_view_refresh (self);
  if (threat != NULL)
    sk_announce (GTK_WIDGET (self), self->threat);
}

gboolean
sk_beginner_help_question (SkPlayView *self, SkMove move)
{
  const SkGame *game = sk_table_game (self->table);
  SkPosition position = *sk_game_position (game);
  SkReason reason = { 0 };

  if (applies (self, QUESTION))
    reason = sk_giveaway_find (&position, sk_game_rules (game), move);
  if (applies (self, QUESTION) || applies (self, MARKS))
    sk_table_note_hint (self->table);
  if (reason.kind == SK_REASON_NONE)
    return FALSE;

  self->questioned = move;
  self->question = sk_typeset (sk_reason_sentence (&reason, &position, sk_lone_person (self->table),
                                                   sk_language_current ()));
  g_clear_pointer (&self->notice, g_free);
  sk_play_view_refresh (self);
  sk_show_reason (self->board, &reason, &position, sk_game_rules (game)->steps);
  gtk_widget_grab_focus (sk_status_buttons_get (self, "rethink"));
  sk_announce (GTK_WIDGET (self), self->question);
  return TRUE;
}

static gboolean
has_taken_a_lesson (SkPlayView *self)
{
  g_auto (GStrv) done = g_settings_get_strv (sk_session_settings (self->session), "lessons-done");

  return done[0] != NULL;
}

/* Where the lessons lead, and where a beginner loses. */
gboolean
sk_beginner_help_are_offered (SkPlayView *self)
{
  const SkGame *game = sk_table_game (self->table);
  SkSide person = sk_lone_person (self->table);
  const SkSeat *opponent;

  if (person == SK_NOBODY || is_on (self, MARKS) || is_on (self, QUESTION))
    return FALSE;
  opponent = sk_table_seat (self->table, sk_side_other (person));
  if (opponent->kind != SK_SEAT_COMPUTER || opponent->level != 1)
    return FALSE;
  if (sk_game_is_over (game))
    return sk_game_result (game).winner == sk_side_other (person);
  /* A phone has no room for both this and the countdown. */
  return sk_game_ply (game) <= (person != sk_game_position_at (game, 0)->turn) &&
         has_taken_a_lesson (self) && !gtk_widget_get_visible (GTK_WIDGET (self->countdown));
}

static void
accept_offer (SkPlayView *self)
{
  g_settings_set_boolean (sk_session_settings (self->session), MARKS, TRUE);
  g_settings_set_boolean (sk_session_settings (self->session), QUESTION, TRUE);
  if (g_action_group_get_action_enabled (self->actions, "rematch"))
    g_action_group_activate_action (self->actions, "rematch", NULL);
}

void
sk_beginner_help_offer (SkPlayView *self)
{
  AdwMessageDialog *dialog =
      sk_confirm (GTK_WIDGET (self), _ ("Play with Help?"),
                  _ ("Your pieces under attack are marked, and you are asked before a move that "
                     "gives one away. Such games are unrated. You can turn either off in "
                     "Preferences."),
                  _ ("_Turn On Help"));

  adw_message_dialog_set_response_appearance (dialog, "confirm", ADW_RESPONSE_SUGGESTED);
  g_signal_connect_object (dialog, "response::confirm", G_CALLBACK (accept_offer), self,
                           G_CONNECT_SWAPPED);
}

void
sk_beginner_help_init (SkPlayView *self)
{
  GSettings *settings = sk_session_settings (self->session);

  g_signal_connect_swapped (settings, "changed::" MARKS, G_CALLBACK (sk_play_view_refresh), self);
  g_signal_connect_swapped (settings, "changed::" QUESTION, G_CALLBACK (sk_play_view_refresh),
                            self);
  g_signal_connect_swapped (self->board, "point-hovered", G_CALLBACK (explain_threat), self);
}
