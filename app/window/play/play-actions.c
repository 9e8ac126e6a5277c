/* The "game" actions and their keys. Each asks the table, and the view shows what follows. */
#include "app/window/coach/kept-review.h"
#include "app/window/dialogs.h"
#include "app/window/keys.h"
#include "app/window/play/play-view-private.h"
#include "app/window/play/status.h"
#include "app/window/records.h"
#include "app/window/wording.h"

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

  self->looked_at_ply = SK_LATEST_PLY;
  next = sk_lobby_undo (sk_session_lobby (self->session), self->table);
  sk_session_show (self->session, next);
  self->turned = turned;
  sk_play_view_refresh (self);
}

static void
redo (SkPlayView *self)
{
  self->looked_at_ply = SK_LATEST_PLY;
  sk_table_redo (self->table);
}

static void
resign_now (SkPlayView *self)
{
  g_autoptr (GError) error = NULL;

  sk_table_resign (self->table, sk_table_person (self->table), &error);
  report (self, error);
}

static void
resign (SkPlayView *self)
{
  gboolean begun = sk_game_ply (sk_table_game (self->table)) >= 2;
  AdwMessageDialog *question =
      sk_confirm (GTK_WIDGET (self), _ ("Resign This Game?"),
                  begun ? _ ("The other side wins.")
                        : _ ("Both sides have not yet moved, so the game ends with no result."),
                  _ ("_Resign"));

  g_signal_connect_object (question, "response::confirm", G_CALLBACK (resign_now), self,
                           G_CONNECT_SWAPPED);
}

static void
offer_count (SkPlayView *self)
{
  g_autoptr (GError) error = NULL;

  sk_play_view_say (self, NULL);
  sk_table_set_paused (self->table, FALSE);
  sk_table_offer_count (self->table, sk_table_person (self->table), &error);
  report (self, error);
}

static void
answer_count (SkPlayView *self, gboolean accept)
{
  g_autoptr (GError) error = NULL;

  sk_table_set_paused (self->table, FALSE);
  sk_table_answer_count (self->table, sk_side_other (sk_table_count_offer (self->table)), accept,
                         &error);
  report (self, error);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
accept_count (SkPlayView *self)
{
  answer_count (self, TRUE);
}

static void
decline_count (SkPlayView *self)
{
  answer_count (self, FALSE);
}

static void
rematch (SkPlayView *self)
{
  SkSide side = sk_lone_person (self->table) == SK_BLACK ? SK_BLACK : SK_WHITE;
  g_autoptr (SkTable) next = NULL;
  g_autoptr (GError) error = NULL;

  sk_lobby_rematch (sk_session_lobby (self->session), self->table, side, NULL, &next, &error);
  report (self, error);
  if (next != NULL)
    sk_session_show (self->session, next);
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
  sk_table_set_paused (self->table, !sk_table_is_paused (self->table));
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
look_at_first (SkPlayView *self)
{
  sk_play_view_look_at (self, 0);
}

static void
look_back (SkPlayView *self)
{
  sk_play_view_look_at (self, sk_play_view_shown_ply (self) - 1);
}

static void
look_forward (SkPlayView *self)
{
  sk_play_view_look_at (self, sk_play_view_shown_ply (self) + 1);
}

static void
look_at_latest (SkPlayView *self)
{
  sk_play_view_look_at (self, SK_LATEST_PLY);
}

static void
on_ply_chosen (SkPlayView *self, GVariant *ply)
{
  sk_play_view_look_at (self, g_variant_get_int32 (ply));
}

static void
copy_game (SkPlayView *self)
{
  g_autoptr (SkRecord) record = sk_reviewed_record (self->table);

  sk_records_copy_game (GTK_WIDGET (self), record);
}

static void
copy_position (SkPlayView *self)
{
  sk_records_copy_position (GTK_WIDGET (self), sk_board_view_get_position (self->board));
}

static void
hint (SkPlayView *self)
{
  sk_hinter_ask (self->hinter, self->table);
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
                              sk_play_view_shown_ply (self), self->turned);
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

static const struct {
  const char *name;
  void (*run) (SkPlayView *self);
  const char *keys;
} actions[] = {
  { "undo", undo, "<Control>z" },
  { "redo", redo, "<Control><Shift>z|<Control>y" },
  { "hint", hint, "<Control>h" },
  { "review", review, "<Control>r" },
  { "review-finished", review },
  { "analyse", analyse, "<Control>e" },
  { "resign", resign },
  { "offer-count", offer_count },
  { "accept-count", accept_count },
  { "decline-count", decline_count },
  { "rematch", rematch },
  { "decline-rematch", decline_rematch },
  { "pause", toggle_pause, "<Control>p|Pause" },
  { "resume", toggle_pause, "<Control>p|Pause" },
  { "return", return_to_own_game },
  { "flip", flip, "<Control>f" },
  { "first", look_at_first, "Home" },
  { "back", look_back, "Page_Up|<Alt>Left|Left" },
  { "forward", look_forward, "Page_Down|<Alt>Right|Right" },
  { "latest", look_at_latest, "End" },
  { "copy-game", copy_game, "<Control>c" },
  { "copy-position", copy_position, "<Control><Shift>c" },
};

static GSimpleAction *
action_named (SkPlayView *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name));
}

static void
enable (SkPlayView *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (action_named (self, name), enabled);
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
  gboolean possible = sk_table_status (table) == SK_STATUS_OVER &&
                      sk_table_has_seat (table, SK_SEAT_PERSON) &&
                      sk_seat_is_taken (sk_table_seat (table, SK_WHITE)) &&
                      sk_seat_is_taken (sk_table_seat (table, SK_BLACK));

  if (sk_table_has_seat (table, SK_SEAT_REMOTE))
    possible =
        possible && !sk_table_rematch_id (table) && table == sk_session_own_table (self->session);
  enable (self, "rematch", possible && (asking == SK_NOBODY || !is_person (table, asking)));
  enable (self, "decline-rematch", possible && asking != SK_NOBODY && !is_person (table, asking));
}

static void
update_coaching (SkPlayView *self)
{
  SkTable *table = self->table;
  gboolean allowed = !sk_table_is_live_remote (table);
  gboolean reviewable = allowed && sk_game_ply (sk_table_game (table)) > 0;

  enable (self, "hint", sk_hinter_follow (self->hinter, table, sk_play_view_shown_ply (self)));
  enable (self, "review", reviewable);
  enable (self, "review-finished", reviewable && sk_table_status (table) == SK_STATUS_OVER);
  enable (self, "analyse", allowed);
}

/* The buttons under the status are answers to it, and are there only while they apply. */
static gboolean
show_answers (SkPlayView *self, GtkWidget *widget)
{
  gboolean applies = FALSE;

  if (GTK_IS_BUTTON (widget)) {
    const char *name = gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)) + strlen ("game.");

    applies = g_action_get_enabled (G_ACTION (action_named (self, name)));
  } else {
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
         child = gtk_widget_get_next_sibling (child))
      applies |= show_answers (self, child);
  }
  gtk_widget_set_visible (widget, applies);
  return applies;
}

void
sk_play_actions_update (SkPlayView *self)
{
  SkTable *table = self->table;
  SkTable *own = sk_session_own_table (self->session);
  SkSide offering = sk_table_count_offer (table);
  int ply = sk_play_view_shown_ply (self);
  gboolean playing = sk_table_status (table) == SK_STATUS_PLAYING;
  gboolean seated = playing && sk_table_has_seat (table, SK_SEAT_PERSON);
  gboolean asked = playing && offering != SK_NOBODY && is_person (table, sk_side_other (offering));
  gboolean pausable = playing && !sk_table_has_seat (table, SK_SEAT_REMOTE) &&
                      sk_clock_is_used (sk_table_clock (table));

  enable (self, "undo", sk_table_can_undo (table));
  enable (self, "redo", sk_table_can_redo (table));
  enable (self, "resign", seated);
  enable (self, "offer-count", seated && offering == SK_NOBODY);
  enable (self, "accept-count", asked);
  enable (self, "decline-count", asked);
  enable (self, "pause", pausable && !sk_table_is_paused (table));
  enable (self, "resume", playing && sk_table_is_paused (table));
  enable (self, "return", own != table && sk_table_status (own) != SK_STATUS_OVER);
  enable (self, "first", ply > 0);
  enable (self, "back", ply > 0);
  enable (self, "forward", ply < sk_game_ply (sk_table_game (table)));
  enable (self, "latest", ply < sk_game_ply (sk_table_game (table)));
  update_rematch (self);
  update_coaching (self);
  g_simple_action_set_state (action_named (self, "ply"), g_variant_new_int32 (ply));
  show_answers (self, self->answers);
}

/* A column's letter, typed anywhere, begins a move. */
static gboolean
begin_typing (GtkWidget *widget, GVariant *letter, gpointer unused)
{
  SkPlayView *self = SK_PLAY_VIEW (widget);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  if (GTK_IS_EDITABLE (focus) || !gtk_widget_get_mapped (GTK_WIDGET (self->entry)))
    return FALSE;
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  gtk_editable_set_text (self->entry, g_variant_get_string (letter, NULL));
  gtk_editable_set_position (self->entry, -1);
  return TRUE;
}

void
sk_play_actions_init (SkPlayView *self)
{
  g_autoptr (GSimpleAction) ply =
      g_simple_action_new_stateful ("ply", G_VARIANT_TYPE_INT32, g_variant_new_int32 (0));

  self->hinter = sk_hinter_new (self->board, say_hint, self);
  self->actions = g_simple_action_group_new ();
  g_signal_connect_object (ply, "activate", G_CALLBACK (on_ply_chosen), self, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (ply));

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++) {
    g_autoptr (GSimpleAction) action = g_simple_action_new (actions[i].name, NULL);
    g_autofree char *name = g_strconcat ("game.", actions[i].name, NULL);

    g_signal_connect_object (action, "activate", G_CALLBACK (actions[i].run), self,
                             G_CONNECT_SWAPPED);
    g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
    if (actions[i].keys != NULL)
      sk_add_key (self, actions[i].keys, name, NULL);
  }
  sk_add_key (self, "<Control>v", "win.paste", NULL);
  for (char letter[] = "a"; letter[0] < 'a' + SK_MAX_SIZE; letter[0]++)
    sk_add_key_action (self, letter, gtk_callback_action_new (begin_typing, NULL, NULL),
                       g_variant_new_string (letter));
}
