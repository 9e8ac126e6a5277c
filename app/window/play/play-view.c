#include "config.h"

#include "app/window/announce.h"
#include "app/window/board-layout.h"
#include "app/window/keys.h"
#include "app/window/online/seat-panel.h"
#include "app/window/play/play-view-private.h"
#include "app/window/play/status.h"
#include "app/window/sounds.h"
#include "app/window/wording.h"
#include "core/text/notation.h"
#include "core/text/sentences.h"

/* After the player's piece has landed, so that the reply reads as a separate move. */
#define REPLY_PAUSE_MS 500

#define NOTHING_DRAWN (-2)

G_DEFINE_FINAL_TYPE (SkPlayView, sk_play_view, ADW_TYPE_BIN)

int
sk_play_view_shown_ply (SkPlayView *self)
{
  return MIN (self->looked_at_ply, sk_game_ply (sk_table_game (self->table)));
}

static gboolean
shows_latest (SkPlayView *self)
{
  return self->looked_at_ply >= sk_game_ply (sk_table_game (self->table));
}

/* Also while paused: picking up a piece resumes the game. */
static gboolean
takes_moves (SkPlayView *self)
{
  SkSide turn = sk_game_position (sk_table_game (self->table))->turn;

  return shows_latest (self) && sk_table_status (self->table) == SK_STATUS_PLAYING &&
         sk_table_seat (self->table, turn)->kind == SK_SEAT_PERSON;
}

static void
play_sound (SkPlayView *self, const char *name)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    sk_sound_play (sk_session_settings (self->session), name);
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

/* Returns whether a move has just been played on the board. */
static gboolean
refresh_board (SkPlayView *self)
{
  const SkGame *game = sk_table_game (self->table);
  int ply = sk_play_view_shown_ply (self);
  gboolean follows_on = ply == self->drawn_ply + 1;

  if (ply != self->drawn_ply) {
    self->drawn_ply = ply;
    g_clear_pointer (&self->notice, g_free);
    sk_board_view_show_game (self->board, game, ply, follows_on);
    sk_table_set_reply_delay (self->table,
                              (int) sk_board_view_get_busy_ms (self->board) + REPLY_PAUSE_MS);
  }
  sk_board_view_set_input (self->board,
                           takes_moves (self) ? SK_BOARD_INPUT_MOVES : SK_BOARD_INPUT_NONE);
  return follows_on && shows_latest (self);
}

static void
set_optional_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), *text != '\0');
}

static void
refresh_status (SkPlayView *self, gboolean moved)
{
  const SkGame *game = sk_table_game (self->table);
  int ply = sk_play_view_shown_ply (self);
  g_auto (SkStatusText) text = sk_status_text (self->table, ply);
  g_autofree char *status =
      g_strdup_printf ("%s. %s %s", text.headline, text.detail, text.countdown);
  g_autofree char *move =
      moved ? sk_move_speech (sk_game_position_at (game, ply - 1), sk_game_move_at (game, ply - 1))
            : NULL;
  g_autofree char *speech = g_strstrip (g_strjoin (" ", move ? move : "", status, NULL));

  gtk_label_set_text (self->headline, text.headline);
  set_optional_text (self->detail, self->notice ? self->notice : text.detail);
  set_optional_text (self->countdown, text.countdown);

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
                         sk_play_view_shown_ply (self));
  sk_player_card_update (self->bottom_card, self->table, bottom, sk_play_view_shown_ply (self));
}

/* Hidden as well as turned away from, or a screen reader would still find it. */
static void
show_empty_seat (SkPlayView *self, gboolean shown)
{
  GtkWidget *seat = gtk_stack_get_child_by_name (self->middle, "seat");

  if (seat == NULL)
    return;
  gtk_widget_set_visible (seat, shown);
  gtk_stack_set_visible_child_name (self->middle, shown ? "seat" : "moves");
}

void
sk_play_view_refresh (SkPlayView *self)
{
  gboolean over = sk_table_status (self->table) == SK_STATUS_OVER;
  gboolean waiting = sk_table_status (self->table) == SK_STATUS_WAITING &&
                     sk_table_has_seat (self->table, SK_SEAT_PERSON);

  if (over && !self->was_over) {
    self->end_sound_due = TRUE;
    self->looked_at_ply = SK_LATEST_PLY;
    g_clear_pointer (&self->notice, g_free);
  }
  self->was_over = over;

  refresh_status (self, refresh_board (self));
  refresh_sides (self);
  sk_move_list_view_update (self->moves, sk_table_game (self->table), sk_play_view_shown_ply (self),
                            NULL);
  show_empty_seat (self, waiting);
  gtk_widget_set_visible (self->buttons,
                          !waiting && sk_table_has_seat (self->table, SK_SEAT_PERSON));
  sk_play_actions_update (self);
  sound_the_end (self);
}

void
sk_play_view_look_at (SkPlayView *self, int ply)
{
  self->looked_at_ply =
      ply >= sk_game_ply (sk_table_game (self->table)) ? SK_LATEST_PLY : MAX (ply, 0);
  sk_play_view_refresh (self);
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

static gboolean
submit (SkPlayView *self, SkVerdict verdict)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *refusal = NULL;

  if (verdict.refusal != SK_REFUSAL_NONE) {
    refusal = sk_verdict_sentence (&verdict, sk_language_current ());
    sk_board_view_show_refusal (self->board, &verdict);
    sk_play_view_say (self, refusal);
    return FALSE;
  }

  sk_table_set_paused (self->table, FALSE);
  if (!sk_table_move (self->table, sk_table_person (self->table), verdict.move, &error))
    sk_play_view_say (self, sk_play_error_sentence (error, sk_language_current ()));
  return error == NULL;
}

static void
on_move_tried (SkPlayView *self, guint from, guint to)
{
  submit (self, sk_game_judge (sk_table_game (self->table), (SkMove){ from, to }));
}

static void
on_move_typed (SkPlayView *self)
{
  const SkGame *game = sk_table_game (self->table);
  SkVerdict verdict = sk_judge_text (sk_game_position (game), sk_game_rules (game)->steps,
                                     gtk_editable_get_text (self->entry));

  /* The focus goes first, so that a screen reader's news is not cut off by the move to the board.
   */
  gtk_editable_set_text (self->entry, "");
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  /* On a small screen the entry lies below the status, which has the answer. */
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (
                                GTK_SCROLLABLE (gtk_widget_get_parent (GTK_WIDGET (self->panel)))),
                            0);
  sk_play_view_look_at (self, SK_LATEST_PLY);
  if (takes_moves (self))
    submit (self, verdict);
  else
    sk_play_view_say (self, sk_game_is_over (game) ? _ ("The game is over.")
                                                   : _ ("It is not your turn."));
}

static void
on_selection_changed (SkPlayView *self)
{
  SkPoint selected = sk_board_view_get_selected (self->board);
  g_autofree char *captures = NULL;

  if (selected != SK_NO_POINT) {
    sk_table_set_paused (self->table, FALSE);
    if (g_settings_get_boolean (sk_session_settings (self->session), "show-markers"))
      captures = sk_captures_text (sk_board_view_get_position (self->board), selected);
  }
  if (captures != NULL || self->notice != NULL)
    sk_play_view_say (self, captures);
}

static void
on_count_declined (SkPlayView *self, int side)
{
  if ((SkSide) side != sk_lone_person (self->table))
    sk_play_view_say (self, _ ("The count was declined. Play goes on."));
}

static void
on_table_replaced (SkPlayView *self)
{
  if (self->table != NULL)
    g_signal_handlers_disconnect_by_data (self->table, self);
  g_set_object (&self->table, sk_session_table (self->session));
  g_signal_connect_object (self->table, "count-declined", G_CALLBACK (on_count_declined), self,
                           G_CONNECT_SWAPPED);

  self->looked_at_ply = SK_LATEST_PLY;
  self->drawn_ply = NOTHING_DRAWN;
  self->was_over = sk_table_status (self->table) == SK_STATUS_OVER;
  self->turned = self->end_sound_due = self->paused_by_leaving = FALSE;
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
sk_play_view_unmap (GtkWidget *widget)
{
  SkPlayView *self = SK_PLAY_VIEW (widget);

  GTK_WIDGET_CLASS (sk_play_view_parent_class)->unmap (widget);
  if (self->table && sk_clock_is_used (sk_table_clock (self->table)) &&
      !sk_table_is_paused (self->table)) {
    self->paused_by_leaving = TRUE;
    sk_table_set_paused (self->table, TRUE);
  }
}

static void
sk_play_view_map (GtkWidget *widget)
{
  SkPlayView *self = SK_PLAY_VIEW (widget);

  GTK_WIDGET_CLASS (sk_play_view_parent_class)->map (widget);
  if (self->paused_by_leaving)
    sk_table_set_paused (self->table, FALSE);
  self->paused_by_leaving = FALSE;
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

  if (self->session != NULL)
    g_signal_handlers_disconnect_by_data (self->session, self);
  G_OBJECT_CLASS (sk_play_view_parent_class)->dispose (object);
  g_clear_object (&self->actions);
  g_clear_object (&self->table);
  g_clear_object (&self->session);
  g_clear_pointer (&self->notice, g_free);
  g_clear_pointer (&self->spoken, g_free);
}

static void
sk_play_view_class_init (SkPlayViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_play_view_dispose;
  widget_class->map = sk_play_view_map;
  widget_class->unmap = sk_play_view_unmap;
  widget_class->grab_focus = sk_play_view_grab_focus;
  widget_class->focus = sk_focus_child;

  g_type_ensure (SK_TYPE_BOARD_LAYOUT);
  g_type_ensure (SK_TYPE_BOARD_VIEW);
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
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, entry);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, buttons);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, status);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, headline);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, detail);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, countdown);
  gtk_widget_class_bind_template_child (widget_class, SkPlayView, answers);
  gtk_widget_class_bind_template_callback (widget_class, arrange_panel);
  gtk_widget_class_bind_template_callback (widget_class, on_landed);
  gtk_widget_class_bind_template_callback (widget_class, on_move_tried);
  gtk_widget_class_bind_template_callback (widget_class, on_move_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
}

static void
sk_play_view_init (SkPlayView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  arrange_panel (self);
  sk_play_actions_init (self);
}

SkPlayView *
sk_play_view_new (SkSession *session, SkHosting *hosting)
{
  SkPlayView *self = g_object_new (SK_TYPE_PLAY_VIEW, NULL);
  GSettings *settings = sk_session_settings (session);

  self->session = g_object_ref (session);
  sk_board_view_bind_settings (self->board, settings);
  g_settings_bind (settings, "show-threats", self->board, "show-threats", G_SETTINGS_BIND_GET);
  if (SK_HAVE_API)
    gtk_stack_add_named (self->middle, sk_seat_panel_new (hosting), "seat");

  g_signal_connect_swapped (session, "table-replaced", G_CALLBACK (on_table_replaced), self);
  g_signal_connect_swapped (session, "changed", G_CALLBACK (sk_play_view_refresh), self);
  on_table_replaced (self);
  sk_play_view_refresh (self);
  return self;
}

GActionGroup *
sk_play_view_get_actions (SkPlayView *self)
{
  return G_ACTION_GROUP (self->actions);
}
