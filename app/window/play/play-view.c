#include "config.h"

#include "app/window/dialogs/program-chooser.h"
#include "app/window/model/programs.h"
#include "app/window/model/wording.h"
#include "app/window/online/seat-panel.h"
#include "app/window/play/play-view-private.h"
#include "app/window/play/status-text.h"
#include "app/window/widgets/actions.h"
#include "app/window/widgets/board-layout.h"
#include "app/window/widgets/click-guard.h"
#include "app/window/widgets/coach-marks.h"
#include "app/window/widgets/lazy-pages.h"
#include "app/window/widgets/messages.h"
#include "app/window/widgets/move-field.h"
#include "app/window/widgets/screen-reader.h"
#include "app/window/widgets/sounds.h"
#include "app/window/widgets/widget-utils.h"
#include "core/rules/notation/notation.h"
#include "core/rules/notation/sentences.h"

/* After the player's piece has landed, so that the reply reads as a separate move. */
#define REPLY_PAUSE_MS 500

G_DEFINE_FINAL_TYPE (SkPlayView, sk_play_view, ADW_TYPE_BIN)

gboolean
sk_play_view_takes_moves (SkPlayView *self)
{
  SkSide turn = sk_game_position (sk_table_game (self->table))->turn;

  return sk_cursor_is_latest (self->cursor) && sk_table_status (self->table) == SK_STATUS_PLAYING &&
         sk_table_seat (self->table, turn)->kind == SK_SEAT_PERSON &&
         sk_programs_missing (self->table) == SK_NOBODY;
}

static void
play_sound (SkPlayView *self, const char *name)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      g_settings_get_boolean (sk_session_settings (self->session), "sound"))
    sk_sound_play (name);
}

static void
sound_the_end (SkPlayView *self)
{
  if (self->end_sound_due && sk_board_view_get_busy_ms (self->board) == 0) {
    self->end_sound_due = FALSE;
    play_sound (self, "end");
  }
}

static void
on_landed (SkPlayView *self, gboolean capture)
{
  play_sound (self, capture ? "capture" : "step");
  sound_the_end (self);
}

static SkBoardInput
board_input (SkPlayView *self)
{
  if (sk_premove_is_possible (self))
    return SK_BOARD_INPUT_PREMOVES;
  return sk_play_view_takes_moves (self) && self->question == NULL ? SK_BOARD_INPUT_MOVES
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
    g_clear_pointer (&self->notice, g_free);
    sk_board_view_show_game (self->board, game, ply, follows_on);
    sk_table_set_reply_delay (self->table,
                              (int) sk_board_view_get_busy_ms (self->board) + REPLY_PAUSE_MS);
  }
  sk_board_view_set_input (self->board, board_input (self));
  return follows_on && sk_cursor_is_latest (self->cursor);
}

gboolean
sk_play_view_is_reachable (SkPlayView *self)
{
  return sk_table_outage (self->table) == NULL &&
         (!SK_HAVE_API || sk_hosting_serves (self->hosting, self->table));
}

static void
show_countdown (SkPlayView *self, const SkStatusText *text)
{
  sk_set_optional_text (self->countdown, text->countdown->str);
  gtk_widget_set_visible (GTK_WIDGET (self->countdown_bar), text->countdown->len > 0);
  gtk_progress_bar_set_fraction (self->countdown_bar, text->way_to_count);
  sk_set_css_class (self->status, "count-is-near", text->count_is_near);
}

/* It ticks only while it can be seen. */
static gboolean
show_deadline (gpointer view)
{
  SkPlayView *self = view;
  guint good_for_ms;
  g_autofree char *warning = sk_first_move_warning (self->table, &good_for_ms);

  sk_set_optional_text (self->deadline, warning);
  g_clear_handle_id (&self->deadline_source, g_source_remove);
  if (good_for_ms > 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->deadline_source = g_timeout_add (good_for_ms, show_deadline, self);
  return G_SOURCE_REMOVE;
}

static void
refresh_status (SkPlayView *self, gboolean moved)
{
  const SkGame *game = sk_table_game (self->table);
  int ply = sk_cursor_ply (self->cursor);
  g_auto (SkStatusText) text =
      sk_status_text (self->table, ply, self->news, sk_play_view_is_reachable (self));
  /* Until it is near, the countdown would be too much to hear at every move. */
  g_autofree char *status = g_strdup_printf ("%s. %s %s", text.headline, text.detail->str,
                                             text.count_is_near ? text.countdown->str : "");
  g_autofree char *move =
      moved ? sk_move_speech (sk_game_position_at (game, ply - 1), sk_game_move_at (game, ply - 1))
            : NULL;
  g_autofree char *notes = sk_move_list_view_speak_notes (self->moves);
  g_autofree char *speech = NULL;
  const char *aid = self->question ? self->question : self->threat;

  gtk_label_set_text (self->headline, self->question ? _ ("Give a piece away?") : text.headline);
  sk_set_optional_text (self->detail, self->notice ? self->notice : aid ? aid : text.detail->str);
  sk_set_optional_text (self->footnote, text.footnote);
  show_countdown (self, &text);
  show_deadline (self);
  speech = g_strstrip (g_strconcat (move ? move : "", " ", status, " ", notes,
                                    gtk_label_get_text (self->deadline), NULL));

  /* That a game waits while it is out of sight is no news. */
  if (sk_table_is_paused (self->table) && !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (moved || g_strcmp0 (status, self->spoken) != 0)
    sk_announce (GTK_WIDGET (self), speech);
  g_free (self->spoken);
  self->spoken = g_steal_pointer (&status);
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

void
sk_play_view_reveal (SkPlayView *self, GtkWidget *part, gboolean shown)
{
  if (gtk_widget_get_visible (part) != shown && gtk_widget_get_mapped (GTK_WIDGET (self)))
    sk_guard_clicks (self->panel);
  gtk_widget_set_visible (part, shown);
}

/* Hidden as well as turned away from, or a screen reader would still find it. */
static void
show_empty_seat (SkPlayView *self, gboolean shown)
{
  GtkWidget *seat = gtk_stack_get_child_by_name (self->middle, "seat");

  if (seat == NULL)
    return;
  sk_play_view_reveal (self, seat, shown);
  gtk_stack_set_visible_child_name (self->middle, shown ? "seat" : "moves");
}

/* A hint or a refusal must not hide an offer, and an answer is old once there is a new offer. */
static void
drop_stale_words (SkPlayView *self, gboolean over)
{
  SkSide offering =
      over ? sk_table_rematch_offer (self->table) : sk_table_count_offer (self->table);

  if (offering == SK_NOBODY)
    offering = sk_table_resignation_offer (self->table);
  if (offering != self->drawn_offer || over != self->was_over) {
    g_clear_pointer (&self->notice, g_free);
    g_clear_pointer (&self->news, g_free);
  }
  self->drawn_offer = offering;
}

void
sk_play_view_refresh (SkPlayView *self)
{
  gboolean over = sk_table_status (self->table) == SK_STATUS_OVER;
  gboolean waiting = sk_table_status (self->table) == SK_STATUS_WAITING &&
                     sk_table_has_seat (self->table, SK_SEAT_PERSON);

  sk_cursor_follow (self->cursor, sk_table_game (self->table));
  if (over && !self->was_over) {
    self->end_sound_due = TRUE;
    sk_show_program_failure (GTK_WIDGET (self), self->table);
    sk_cursor_put (self->cursor, SK_LATEST_PLY);
  }
  drop_stale_words (self, over);
  sk_beginner_help_drop_stale (self);
  self->was_over = over;

  sk_move_list_view_show_table (self->moves, self->table, sk_cursor_ply (self->cursor));
  refresh_status (self, refresh_board (self));
  refresh_sides (self);
  show_empty_seat (self, waiting);
  sk_play_view_reveal (self, self->buttons,
                       !waiting && sk_table_has_seat (self->table, SK_SEAT_PERSON));
  sk_play_actions_update (self);
  sound_the_end (self);
  sk_beginner_help_mark (self);
  sk_premove_follow (self);
}

void
sk_play_view_say (SkPlayView *self, const char *notice)
{
  g_free (self->notice);
  self->notice = g_strdup (notice);
  refresh_status (self, FALSE);
  if (notice != NULL)
    sk_announce (GTK_WIDGET (self), notice);
}

void
sk_play_view_move (SkPlayView *self, SkMove move)
{
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->news, g_free);
  if (!sk_table_move (self->table, sk_table_person (self->table), move, &error))
    sk_play_view_say (self, sk_play_error_sentence (error, sk_language_current ()));
}

static void
submit (SkPlayView *self, SkVerdict verdict)
{
  g_autofree char *refusal = sk_show_if_refused (self->board, &verdict);

  if (refusal != NULL) {
    sk_play_view_say (self, refusal);
    return;
  }
  sk_session_set_held (self->session, FALSE);
  if (!sk_beginner_help_question (self, verdict.move))
    sk_play_view_move (self, verdict.move);
}

static void
on_move_tried (SkPlayView *self, guint from, guint to)
{
  if (sk_premove_is_possible (self))
    sk_premove_set (self, (SkMove){ from, to });
  else
    submit (self, sk_game_judge (sk_table_game (self->table), (SkMove){ from, to }));
}

static void
on_move_typed (SkPlayView *self, const char *text)
{
  const SkGame *game = sk_table_game (self->table);
  SkVerdict verdict = sk_judge_text (sk_game_position (game), sk_game_rules (game)->steps, text);

  /* The focus goes first, so that a screen reader's news is not cut off by the move to the board.
   */
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  /* On a small screen the entry lies below the status, which has the answer. */
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (
                                GTK_SCROLLABLE (gtk_widget_get_parent (GTK_WIDGET (self->panel)))),
                            0);
  sk_beginner_help_drop_question (self);
  sk_cursor_go (self->cursor, SK_LATEST_PLY);
  if (sk_play_view_takes_moves (self))
    submit (self, verdict);
  else if (sk_premove_is_possible (self))
    sk_premove_set (self, verdict.move);
  else
    sk_play_view_say (self, sk_game_is_over (game) ? _ ("The game is over.")
                                                   : _ ("It is not your turn."));
}

static void
on_selection_changed (SkPlayView *self)
{
  SkPoint selected = sk_board_view_get_selected (self->board);
  g_autofree char *words = NULL;

  if (selected != SK_NO_POINT) {
    sk_premove_cancel (self);
    sk_session_set_held (self->session, FALSE);
    if (g_settings_get_boolean (sk_session_settings (self->session), "show-markers"))
      words = sk_selection_text (sk_board_view_get_position (self->board),
                                 sk_game_rules (sk_table_game (self->table))->steps, selected);
  }
  if (words != NULL || self->notice != NULL)
    sk_play_view_say (self, words);
}

static void
on_news (SkPlayView *self, const char *news, SkTable *unseen)
{
  if (unseen != NULL) {
    sk_toast_game (GTK_WIDGET (self), news, sk_table_id (unseen));
    return;
  }
  g_free (self->news);
  self->news = g_strdup (news);
  sk_play_view_say (self, NULL);
}

static void
on_table_replaced (SkPlayView *self)
{
  g_set_object (&self->table, sk_session_table (self->session));
  g_clear_pointer (&self->news, g_free);

  sk_cursor_put (self->cursor, SK_LATEST_PLY);
  self->drawn_ply = SK_NOTHING_DRAWN;
  self->was_over = sk_table_status (self->table) == SK_STATUS_OVER;
  self->premove_ply = 0;
  self->turned = self->end_sound_due = FALSE;
}

static void
place (SkPlayView *self, gpointer widget, int column, int row, int columns)
{
  GtkLayoutManager *grid = gtk_widget_get_layout_manager (GTK_WIDGET (self->panel));

  g_object_set (gtk_layout_manager_get_layout_child (grid, widget), "column", column, "row", row,
                "column-span", columns, NULL);
}

/* Under the board there is little height, so what matters at every move comes first. */
static void
arrange_panel (SkPlayView *self)
{
  gboolean narrow;

  g_object_get (self->layout, "narrow", &narrow, NULL);
  place (self, self->top_card, narrow ? 1 : 0, 0, narrow ? 1 : 2);
  place (self, self->bottom_card, 0, narrow ? 0 : 4, narrow ? 1 : 2);
  place (self, self->status, 0, narrow ? 1 : 3, 2);
  place (self, self->buttons, 0, 2, 2);
  place (self, self->middle, 0, narrow ? 3 : 1, 2);
  gtk_widget_set_size_request (self->status, -1, narrow ? 64 : 112);
  sk_player_card_set_compact (self->top_card, narrow);
  sk_player_card_set_compact (self->bottom_card, narrow);
}

/* Nobody loses on time while reading the rules. */
static void
tell_sight (SkPlayView *self)
{
  if (self->session == NULL)
    return;
  sk_session_set_in_sight (self->session, gtk_widget_get_mapped (GTK_WIDGET (self)));
  show_deadline (self);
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
  }
  g_clear_handle_id (&self->premove_source, g_source_remove);
  G_OBJECT_CLASS (sk_play_view_parent_class)->dispose (object);
  g_clear_handle_id (&self->deadline_source, g_source_remove);
  g_clear_object (&self->actions);
  g_clear_object (&self->cursor);
  g_clear_object (&self->table);
  g_clear_object (&self->session);
  g_clear_pointer (&self->notice, g_free);
  g_clear_pointer (&self->news, g_free);
  g_clear_pointer (&self->spoken, g_free);
  g_clear_pointer (&self->threat, g_free);
  g_clear_pointer (&self->question, g_free);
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
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/Surakarta/play/play-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, layout);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, board);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, panel);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, top_card);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, bottom_card);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, middle);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, moves);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, steps);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, buttons);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, status);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, headline);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, deadline);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, detail);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, footnote);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, countdown);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, countdown_bar);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, answers);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, short_answers);
  gtk_widget_class_bind_template_callback (widget_class, arrange_panel);
  gtk_widget_class_bind_template_callback (widget_class, on_landed);
  gtk_widget_class_bind_template_callback (widget_class, on_move_tried);
  gtk_widget_class_bind_template_callback (widget_class, on_move_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, sk_premove_cancel);
}

static void
sk_play_view_init (SkPlayView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  arrange_panel (self);
  sk_play_actions_init (self);
  sk_add_step_buttons (self->steps);
  self->cursor = g_object_new (SK_TYPE_CURSOR, NULL);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "cursor", G_ACTION_GROUP (self->cursor));
  g_signal_connect_object (self->cursor, "moved", G_CALLBACK (sk_play_view_refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (tell_sight), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (tell_sight), NULL);
}

SkPlayView *
sk_play_view_new (SkSession *session, SkHosting *hosting)
{
  SkPlayView *self = g_object_new (SK_TYPE_PLAY_VIEW, NULL);
  GSettings *settings = sk_session_settings (session);

  self->session = g_object_ref (session);
  sk_board_view_bind_settings (self->board, settings);
  sk_beginner_help_init (self);
  self->hosting = hosting;
  if (SK_HAVE_API) {
    gtk_stack_add_named (self->middle, sk_page_new ((SkPageFunc) sk_seat_panel_new, hosting),
                         "seat");
    g_signal_connect_object (hosting, "changed", G_CALLBACK (sk_play_view_refresh), self,
                             G_CONNECT_SWAPPED);
  }
  g_signal_connect_object (sk_session_progress_model (session), "changed",
                           G_CALLBACK (sk_play_actions_update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::lessons-done", G_CALLBACK (sk_play_actions_update),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (session, "news", G_CALLBACK (on_news), self);

  g_signal_connect_swapped (session, "table-replaced", G_CALLBACK (on_table_replaced), self);
  g_signal_connect_swapped (session, "changed", G_CALLBACK (sk_play_view_refresh), self);
  on_table_replaced (self);
  sk_play_view_refresh (self);
  return self;
}

GActionGroup *
sk_play_view_get_actions (SkPlayView *self)
{
  return self->actions;
}
