#include "config.h"

#include "app/window/play/play-view.h"

#include "app/window/dialogs/help-dialogs.h"
#include "app/window/dialogs/program-failure.h"
#include "app/window/model/local-programs.h"
#include "app/window/model/study-state.h"
#include "app/window/moves/move-field.h"
#include "app/window/moves/move-list.h"
#include "app/window/moves/step-buttons.h"
#include "app/window/online/empty-seat-panel.h"
#include "app/window/play/beginner-help.h"
#include "app/window/play/game-actions.h"
#include "app/window/play/hints.h"
#include "app/window/play/player-card.h"
#include "app/window/play/premove.h"
#include "app/window/play/sounds.h"
#include "app/window/play/status-text.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/action-helpers.h"
#include "app/window/widgets/board-layout.h"
#include "app/window/widgets/click-guard.h"
#include "app/window/widgets/coach-marks.h"
#include "app/window/widgets/screen-reader.h"
#include "app/window/widgets/toasts.h"
#include "app/window/widgets/widget-utils.h"
#include "core/rules/notation/notation.h"

/* The computer replies this long after the player's piece lands, so the moves look separate. */
#define REPLY_PAUSE_MS 500

/* The height of the players and the buttons, above and below the card on a phone. */
#define AROUND_CARD 118

#define NOTHING_DRAWN (-2)

struct _SkPlayView {
  AdwBin parent_instance;
  SkSession *session;
  SkHosting *hosting; /* NULL in a build with no API */
  SkTable *table;
  SkCursor *cursor;
  GActionGroup *actions;
  SkHints hints;
  SkBeginnerHelp help;
  SkPremove premove;
  SkSounds sounds;

  int drawn_ply;
  SkSide drawn_offer;
  gboolean turned;   /* The player has flipped the board */
  gboolean was_over; /* At the last refresh */
  char *notice; /* The other side's response to an offer, until the player moves or offers again */

  GtkWidget *layout, *sidebar, *panel, *undo_button, *hint_button;
  SkBoardView *board;
  SkPlayerCard *top_card, *bottom_card;
  GtkBox *middle, *moves_card;
  SkMoveListView *moves;
  GtkWidget *empty_seat; /* NULL until it is needed */
  SkStatusPanel *status;
};

G_DEFINE_FINAL_TYPE (SkPlayView, sk_play_view, ADW_TYPE_BIN)

static void refresh (SkPlayView *self);

/* This holds while the game is paused too, since picking up a piece resumes it. */
static gboolean
can_move (SkPlayView *self)
{
  SkSide turn = sk_game_position (sk_table_game (self->table))->turn;

  return sk_cursor_is_latest (self->cursor) && sk_table_status (self->table) == SK_STATUS_PLAYING &&
         sk_table_seat (self->table, turn)->kind == SK_SEAT_PERSON &&
         sk_programs_missing (self->table) == SK_NOBODY;
}

static SkBoardInput
board_input (SkPlayView *self)
{
  if (sk_premove_is_possible (&self->premove, self->table))
    return SK_BOARD_INPUT_PREMOVES;
  return can_move (self) && self->help.question == NULL ? SK_BOARD_INPUT_MOVES
                                                        : SK_BOARD_INPUT_NONE;
}

/* Returns whether a move has just been played on the board. */
static gboolean
refresh_board (SkPlayView *self)
{
  const SkGame *game = sk_table_game (self->table);
  int ply = sk_cursor_ply (self->cursor);
  gboolean follows_on = ply == self->drawn_ply + 1;

  if (ply != self->drawn_ply) {
    self->drawn_ply = ply;
    sk_status_panel_set_notice (self->status, NULL);
    sk_board_view_show_game (self->board, game, ply, follows_on);
    sk_table_set_reply_delay (self->table,
                              (int) sk_board_view_get_busy_ms (self->board) + REPLY_PAUSE_MS);
  }
  sk_board_view_set_input (self->board, board_input (self));
  return follows_on && sk_cursor_is_latest (self->cursor);
}

/* Whether the holder of a remote seat can connect. */
static gboolean
is_reachable (SkPlayView *self)
{
  return sk_table_outage (self->table) == NULL &&
         (!SK_HAVE_API || sk_hosting_serves (self->hosting, self->table));
}

static void
refresh_actions (SkPlayView *self)
{
  SkTable *table = self->table;
  GActionGroup *actions = self->actions;
  gboolean can_study = sk_study_is_allowed (table);
  gboolean can_hint = sk_hints_update (&self->hints, table, sk_cursor_ply (self->cursor));
  gboolean asking = self->help.question != NULL;
  gboolean over = sk_table_status (table) == SK_STATUS_OVER;
  gboolean local =
      sk_table_has_seat (table, SK_SEAT_PERSON) && !sk_table_has_seat (table, SK_SEAT_REMOTE);

  sk_enable_action (actions, "undo", sk_table_can_undo (table) && !asking);
  sk_enable_action (actions, "redo", sk_table_can_redo (table));
  sk_enable_action (actions, "cancel-premove", self->premove.ply != 0);
  sk_enable_action (actions, "hint", can_hint && !asking);
  sk_enable_action (actions, "rethink", asking);
  sk_enable_action (actions, "insist", asking);
  sk_enable_action (actions, "review", can_study);
  sk_enable_action (actions, "review-finished",
                    can_study && over && sk_game_ply (sk_table_game (table)) > 0);
  sk_enable_action (actions, "analyse", can_study);
  sk_game_actions_update (SK_GAME_ACTIONS (actions), table, is_reachable (self));
  gtk_widget_set_visible (self->undo_button, over ? sk_table_can_undo (table) : local);
  gtk_widget_set_visible (self->hint_button, local && !over);
}

static void
refresh_status (SkPlayView *self, gboolean moved)
{
  g_autofree char *notes = sk_move_list_view_speak_notes (self->moves);
  SkPlayStatus status = {
    .table = self->table,
    .progress = sk_progress_model_progress (sk_session_progress_model (self->session)),
    .actions = self->actions,
    .ply = sk_cursor_ply (self->cursor),
    .reachable = is_reachable (self),
    .moved = moved,
    .notes = notes,
    .notice = self->notice,
    .question = self->help.question,
    .threat = self->help.threat,
  };

  refresh_actions (self);
  sk_status_panel_update (self->status, &status);
}

static void
refresh_card (gpointer view)
{
  refresh_status (view, FALSE);
}

static void
refresh_sides (SkPlayView *self)
{
  gboolean flipped = (sk_lone_person (self->table) == SK_BLACK) != self->turned;
  SkSide bottom = flipped ? SK_BLACK : SK_WHITE;

  g_object_set (self->board, "flipped", flipped, NULL);
  sk_player_card_update (self->top_card, self->table, sk_side_other (bottom),
                         sk_cursor_ply (self->cursor));
  sk_player_card_update (self->bottom_card, self->table, bottom, sk_cursor_ply (self->cursor));
}

static void
show_empty_seat (SkPlayView *self, gboolean shown)
{
  if (SK_HAVE_API && shown && self->empty_seat == NULL) {
    self->empty_seat = sk_empty_seat_panel_new (self->hosting);
    gtk_box_append (self->middle, self->empty_seat);
  }
  if (self->empty_seat != NULL && shown != gtk_widget_get_visible (self->empty_seat))
    sk_guard_clicks (self->sidebar);
  if (self->empty_seat != NULL)
    gtk_widget_set_visible (self->empty_seat, shown);
  sk_set_css_class (self->status, "waiting", shown);
  sk_board_layout_keep_in_view (SK_BOARD_LAYOUT (self->layout),
                                shown ? self->empty_seat : GTK_WIDGET (self->status), AROUND_CARD);
}

/* A notice must not hide a new offer, and the response to an earlier offer is then out of date. */
static void
drop_stale_messages (SkPlayView *self, gboolean over)
{
  SkSide offering =
      over ? sk_table_rematch_offer (self->table) : sk_table_count_offer (self->table);

  if (offering == SK_NOBODY)
    offering = sk_table_resignation_offer (self->table);
  if (offering != self->drawn_offer || over != self->was_over) {
    sk_status_panel_set_notice (self->status, NULL);
    g_clear_pointer (&self->notice, g_free);
  }
  self->drawn_offer = offering;
}

static void
play_move (SkPlayView *self, SkMove move)
{
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->notice, g_free);
  if (sk_table_move (self->table, sk_table_person (self->table), move, &error))
    return;
  refresh_status (self, FALSE);
  sk_status_panel_set_notice (self->status, sk_play_error_sentence (error, sk_language_current ()));
}

/* Plays the legal @move, unless the beginner's help has a question about it. */
static void
play_or_ask (gpointer view, SkMove move)
{
  SkPlayView *self = view;
  SkReason reason = sk_beginner_help_check_move (&self->help, self->table, move);
  const SkGame *game = sk_table_game (self->table);
  SkPosition position = *sk_game_position (game);

  if (reason.kind == SK_REASON_NONE) {
    play_move (self, move);
    return;
  }
  sk_status_panel_set_notice (self->status, NULL);
  refresh (self);
  sk_show_reason (self->board, &reason, &position, sk_game_rules (game)->steps);
  gtk_widget_grab_focus (GTK_WIDGET (self->status));
  sk_announce (GTK_WIDGET (self), self->help.question);
}

static void
cancel_premove (SkPlayView *self)
{
  sk_premove_cancel (&self->premove);
}

/* A question shows its move on the board, so the board is redrawn when the question goes. */
static void
refresh_help (SkPlayView *self)
{
  gboolean was_asking = self->help.question != NULL;

  sk_beginner_help_update (&self->help, self->table, can_move (self),
                           sk_cursor_ply (self->cursor) != self->drawn_ply);
  if (was_asking && self->help.question == NULL)
    self->drawn_ply = NOTHING_DRAWN;
}

static void
drop_question (SkPlayView *self)
{
  if (self->help.question != NULL)
    self->drawn_ply = NOTHING_DRAWN;
  g_clear_pointer (&self->help.question, g_free);
}

static void
refresh (SkPlayView *self)
{
  gboolean over = sk_table_status (self->table) == SK_STATUS_OVER;
  gboolean waiting = sk_table_status (self->table) == SK_STATUS_WAITING &&
                     sk_table_has_seat (self->table, SK_SEAT_PERSON);

  sk_cursor_follow (self->cursor, sk_table_game (self->table));
  if (over && !self->was_over) {
    /* The button that has the focus may be about to go. */
    if (gtk_widget_get_focus_child (self->sidebar) != NULL)
      gtk_widget_grab_focus (GTK_WIDGET (self->board));
    self->sounds.end_due = TRUE;
    sk_show_program_failure (GTK_WIDGET (self), self->table);
    sk_cursor_put (self->cursor, SK_LATEST_PLY);
  }
  drop_stale_messages (self, over);
  refresh_help (self);
  self->was_over = over;

  gtk_widget_set_visible (GTK_WIDGET (self->moves_card),
                          sk_game_ply (sk_table_game (self->table)) > 0);
  sk_move_list_view_show_table (self->moves, self->table, sk_cursor_ply (self->cursor));
  refresh_status (self, refresh_board (self));
  refresh_sides (self);
  show_empty_seat (self, waiting);
  sk_sounds_play_end (&self->sounds);
  sk_beginner_help_mark_threats (&self->help, self->table);
  sk_premove_update (&self->premove);
}

static void
submit (SkPlayView *self, SkVerdict verdict)
{
  g_autofree char *refusal = sk_show_if_refused (self->board, &verdict);

  if (refusal != NULL) {
    sk_status_panel_set_notice (self->status, refusal);
    return;
  }
  sk_session_set_held (self->session, FALSE);
  play_or_ask (self, verdict.move);
}

static void
on_move_tried (SkPlayView *self, guint from, guint to)
{
  if (sk_premove_is_possible (&self->premove, self->table))
    sk_premove_set (&self->premove, self->table, (SkMove){ from, to });
  else
    submit (self, sk_game_judge (sk_table_game (self->table), (SkMove){ from, to }));
}

static void
on_move_typed (SkPlayView *self, const char *text)
{
  const SkGame *game = sk_table_game (self->table);
  SkVerdict verdict = sk_judge_text (sk_game_position (game), sk_game_rules (game)->steps, text);

  /* On a small screen the status, which shows any refusal, may be scrolled out of view. */
  gtk_adjustment_set_value (
      gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (gtk_widget_get_parent (self->panel))), 0);
  drop_question (self);
  sk_cursor_go (self->cursor, SK_LATEST_PLY);
  if (can_move (self))
    submit (self, verdict);
  else if (sk_premove_is_possible (&self->premove, self->table))
    sk_premove_set (&self->premove, self->table, verdict.move);
  else
    sk_status_panel_set_notice (self->status, sk_game_is_over (game) ? _ ("The game is over.")
                                                                     : _ ("It is not your turn."));
}

static void
on_selection_changed (SkPlayView *self)
{
  SkPoint selected = sk_board_view_get_selected (self->board);
  g_autofree char *words = NULL;

  if (selected != SK_NO_POINT) {
    cancel_premove (self);
    sk_session_set_held (self->session, FALSE);
    if (g_settings_get_boolean (sk_session_settings (self->session), "show-markers"))
      words = sk_selection_text (sk_board_view_get_position (self->board),
                                 sk_game_rules (sk_table_game (self->table))->steps, selected);
  }
  sk_status_panel_set_notice (self->status, words);
}

/* Arrows drawn in play are for thinking, and last until the position changes. */
static void
on_drawn (SkPlayView *self, char colour, guint from, guint to)
{
  if (self->premove.ply != 0)
    cancel_premove (self);
  else
    sk_board_view_toggle_arrow (self->board, (SkArrow){ colour, (SkPoint) from, (SkPoint) to });
}

static void
on_point_hovered (SkPlayView *self, guint point)
{
  if (!sk_beginner_help_explain_threat (&self->help, self->table, (SkPoint) point))
    return;
  refresh (self);
  if (self->help.threat != NULL)
    sk_announce (GTK_WIDGET (self), self->help.threat);
}

static void
on_notice (SkPlayView *self, const char *notice, SkTable *unseen)
{
  if (unseen != NULL) {
    sk_toast_game (GTK_WIDGET (self), notice, sk_table_id (unseen));
    return;
  }
  g_free (self->notice);
  self->notice = g_strdup (notice);
  sk_status_panel_set_notice (self->status, NULL);
  refresh_status (self, FALSE);
}

static void
on_table_replaced (SkPlayView *self)
{
  g_set_object (&self->table, sk_session_table (self->session));
  g_clear_pointer (&self->notice, g_free);

  sk_cursor_put (self->cursor, SK_LATEST_PLY);
  self->drawn_ply = NOTHING_DRAWN;
  self->was_over = sk_table_status (self->table) == SK_STATUS_OVER;
  sk_premove_reset (&self->premove);
  sk_hints_reset (&self->hints);
  self->turned = self->sounds.end_due = FALSE;
}

static gboolean
warn_unrated (SkPlayView *self, const char *action)
{
  return sk_warn_unrated (GTK_WIDGET (self), sk_session_settings (self->session), self->table,
                          action, NULL);
}

static void
undo (SkPlayView *self)
{
  g_autoptr (SkTable) next = NULL;
  gboolean turned = self->turned;

  if (warn_unrated (self, "game.undo"))
    return;
  sk_cursor_put (self->cursor, SK_LATEST_PLY);
  g_clear_pointer (&self->notice, g_free);
  next = sk_lobby_undo (sk_session_lobby (self->session), self->table);
  sk_session_show (self->session, next);
  self->turned = turned;
  refresh (self);
}

static void
redo (SkPlayView *self)
{
  sk_cursor_put (self->cursor, SK_LATEST_PLY);
  sk_table_redo (self->table);
}

static void
flip (SkPlayView *self)
{
  self->turned = !self->turned;
  refresh (self);
}

static void
hint (SkPlayView *self)
{
  if (warn_unrated (self, "game.hint"))
    return;
  sk_session_set_held (self->session, FALSE);
  sk_hints_show_next (&self->hints, self->table);
}

static void
rethink (SkPlayView *self)
{
  drop_question (self);
  refresh (self);
}

static void
insist (SkPlayView *self)
{
  rethink (self);
  sk_session_set_held (self->session, FALSE);
  play_move (self, self->help.move);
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

static const SkActionEntry actions[] = {
  { "undo", G_CALLBACK (undo), "<Control>z" },
  { "redo", G_CALLBACK (redo), "<Control><Shift>z|<Control>y" },
  { "hint", G_CALLBACK (hint), "<Control>h" },
  { "rethink", G_CALLBACK (rethink), "Escape|<Control>z" },
  { "insist", G_CALLBACK (insist) },
  { "cancel-premove", G_CALLBACK (cancel_premove), "Escape" },
  { "review", G_CALLBACK (review), "<Control>r" },
  { "review-finished", G_CALLBACK (review) },
  { "analyse", G_CALLBACK (analyse), "<Control>e" },
  { "flip", G_CALLBACK (flip), "<Control>f" },
};

static void
set_cell (SkPlayView *self, gpointer widget, int column, int row, int columns)
{
  GtkLayoutManager *grid = gtk_widget_get_layout_manager (self->panel);

  g_object_set (gtk_layout_manager_get_layout_child (grid, widget), "column", column, "row", row,
                "column-span", columns, NULL);
}

/* Under the board there is little height, so the players share a row. */
static void
arrange_panel (SkPlayView *self)
{
  gboolean narrow = gtk_widget_has_css_class (self->layout, "narrow");

  set_cell (self, self->top_card, narrow ? 1 : 0, 0, narrow ? 1 : 2);
  set_cell (self, self->status, 0, 1, 2);
  set_cell (self, self->middle, 0, 2, 2);
  set_cell (self, self->bottom_card, 0, narrow ? 0 : 3, narrow ? 1 : 2);
  sk_player_card_set_compact (self->top_card, narrow);
  sk_player_card_set_compact (self->bottom_card, narrow);
}

/* A local game is paused while the view is hidden, so nobody loses on time while reading. */
static void
on_mapped_changed (SkPlayView *self)
{
  gboolean mapped = gtk_widget_get_mapped (GTK_WIDGET (self));

  if (!mapped)
    sk_hints_interrupt (&self->hints);
  if (self->session != NULL)
    sk_session_set_in_sight (self->session, mapped);
}

static gboolean
sk_play_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SK_PLAY_VIEW (widget)->board));
}

static void
sk_play_view_dispose (GObject *object)
{
  SkPlayView *self = SK_PLAY_VIEW (object);

  if (self->session != NULL) {
    g_signal_handlers_disconnect_by_data (self->session, self);
    g_signal_handlers_disconnect_by_data (sk_session_settings (self->session), self);
    g_signal_handlers_disconnect_by_data (self->board, self);
    g_signal_handlers_disconnect_by_data (self->board, &self->sounds);
  }
  sk_hints_reset (&self->hints);
  sk_premove_reset (&self->premove);
  G_OBJECT_CLASS (sk_play_view_parent_class)->dispose (object);
  g_clear_object (&self->actions);
  g_clear_object (&self->cursor);
  g_clear_object (&self->table);
  g_clear_object (&self->session);
  g_clear_pointer (&self->notice, g_free);
  g_clear_pointer (&self->help.threat, g_free);
  g_clear_pointer (&self->help.question, g_free);
}

static void
sk_play_view_class_init (SkPlayViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_play_view_dispose;
  widget_class->grab_focus = sk_play_view_grab_focus;
  widget_class->focus = sk_focus_child;

  g_type_ensure (SK_TYPE_BOARD_LAYOUT);
  g_type_ensure (SK_TYPE_BOARD_VIEW);
  g_type_ensure (SK_TYPE_MOVE_FIELD);
  g_type_ensure (SK_TYPE_MOVE_LIST_VIEW);
  g_type_ensure (SK_TYPE_PLAYER_CARD);
  g_type_ensure (SK_TYPE_STATUS_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/Surakarta/play/play-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, layout);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, board);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, panel);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, top_card);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, bottom_card);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, middle);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, moves);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, moves_card);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, sidebar);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, undo_button);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, hint_button);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, status);
  gtk_widget_class_bind_template_callback (widget_class, arrange_panel);
  gtk_widget_class_bind_template_callback (widget_class, on_drawn);
  gtk_widget_class_bind_template_callback (widget_class, on_move_tried);
  gtk_widget_class_bind_template_callback (widget_class, on_move_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_point_hovered);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
}

static void
sk_play_view_init (SkPlayView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  arrange_panel (self);
  sk_move_list_view_set_up (self->moves, self->board, FALSE);
  gtk_box_append (self->moves_card, sk_step_buttons_new (self->board));
  sk_board_view_allow_drawing (self->board);
  gtk_widget_add_css_class (GTK_WIDGET (self), "play");
  self->cursor = g_object_new (SK_TYPE_CURSOR, NULL);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "cursor", G_ACTION_GROUP (self->cursor));
  g_signal_connect_object (self->cursor, "moved", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (on_mapped_changed), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (on_mapped_changed), NULL);
}

SkPlayView *
sk_play_view_new (SkSession *session, SkHosting *hosting)
{
  SkPlayView *self = g_object_new (SK_TYPE_PLAY_VIEW, NULL);
  GSettings *settings = sk_session_settings (session);

  self->session = g_object_ref (session);
  sk_board_view_bind_settings (self->board, settings);
  self->hosting = hosting;
  self->hints = (SkHints){ self->board, self->status };
  self->help = (SkBeginnerHelp){ self->board, settings };
  self->sounds = (SkSounds){ GTK_WIDGET (self), self->board, settings };
  self->premove =
      (SkPremove){ self->board, self->status, self->cursor, refresh_card, play_or_ask, self };
  self->actions = sk_game_actions_new (session, self->board, self->status);
  sk_add_actions (self->actions, self, actions, G_N_ELEMENTS (actions));

  if (SK_HAVE_API)
    g_signal_connect_object (hosting, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (sk_session_progress_model (session), "changed",
                           G_CALLBACK (refresh_card), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (settings, "changed::lessons-done", G_CALLBACK (refresh_card), self);
  g_signal_connect_swapped (settings, "changed::lessons-offered", G_CALLBACK (refresh_card), self);
  g_signal_connect_swapped (settings, "changed::" SK_HELP_THREATS, G_CALLBACK (refresh), self);
  g_signal_connect_swapped (settings, "changed::" SK_HELP_GIVEAWAYS, G_CALLBACK (refresh), self);
  g_signal_connect_swapped (self->board, "landed", G_CALLBACK (sk_sounds_play_move), &self->sounds);
  g_signal_connect_swapped (session, "notice", G_CALLBACK (on_notice), self);
  g_signal_connect_swapped (session, "table-replaced", G_CALLBACK (on_table_replaced), self);
  g_signal_connect_swapped (session, "changed", G_CALLBACK (refresh), self);
  on_table_replaced (self);
  refresh (self);
  return self;
}

GActionGroup *
sk_play_view_get_actions (SkPlayView *self)
{
  return self->actions;
}
