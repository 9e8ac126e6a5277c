#include "app/window/play/beginner-help.h"

#include "app/window/dialogs/help-dialogs.h"
#include "app/window/text/move-text.h"
#include "app/window/text/wording.h"
#include "core/coach/reason-sentences.h"
#include "core/coach/threats-and-giveaways.h"
#include "core/rules/moves.h"

static gboolean
is_active (SkBeginnerHelp *self, const char *key)
{
  return self->applies && g_settings_get_boolean (self->settings, key);
}

static gboolean
marks_threats (SkBeginnerHelp *self)
{
  return is_active (self, SK_HELP_THREATS) && self->question == NULL;
}

void
sk_beginner_help_update (SkBeginnerHelp *self, SkTable *table, gboolean can_move, gboolean moved)
{
  self->applies = can_move && !sk_table_has_seat (table, SK_SEAT_REMOTE);
  if (moved || !is_active (self, SK_HELP_GIVEAWAYS))
    g_clear_pointer (&self->question, g_free);
  if (moved || !marks_threats (self)) {
    g_clear_pointer (&self->threat, g_free);
    sk_board_view_show_threat (self->board, NULL);
  }
}

void
sk_beginner_help_mark_threats (SkBeginnerHelp *self, SkTable *table)
{
  const SkPosition *position = sk_game_position (sk_table_game (table));

  g_object_set (self->board, "show-threats", marks_threats (self), NULL);
  /* A mark has helped even if the setting is turned off before the move. */
  if (marks_threats (self) && sk_threatened_pieces (position, position->turn) != 0)
    sk_table_note_hint (table);
}

gboolean
sk_beginner_help_explain_threat (SkBeginnerHelp *self, SkTable *table, SkPoint point)
{
  const SkGame *game = sk_table_game (table);
  const SkPosition *position = sk_game_position (game);
  SkThreat threat;
  gboolean found = marks_threats (self) &&
                   sk_threat_find (position, sk_game_rules (game), position->turn, point, &threat);

  if (!found && self->threat == NULL)
    return FALSE;

  g_clear_pointer (&self->threat, g_free);
  if (found)
    self->threat =
        sk_threat_sentence (&threat, position, sk_lone_person (table), sk_language_current ());
  sk_board_view_show_threat (self->board, found ? &threat.route : NULL);
  return TRUE;
}

SkReason
sk_beginner_help_check_move (SkBeginnerHelp *self, SkTable *table, SkMove move)
{
  const SkGame *game = sk_table_game (table);
  SkPosition position = *sk_game_position (game);
  SkReason reason = { 0 };

  if (is_active (self, SK_HELP_GIVEAWAYS))
    reason = sk_giveaway_find (&position, sk_game_rules (game), move);
  if (is_active (self, SK_HELP_GIVEAWAYS) || is_active (self, SK_HELP_THREATS))
    sk_table_note_hint (table);
  if (reason.kind != SK_REASON_NONE) {
    self->move = move;
    self->question = sk_typeset (
        sk_reason_sentence (&reason, &position, sk_lone_person (table), sk_language_current ()));
  }
  return reason;
}
