#include "app/window/study/study-view.h"

#include "app/window/files/export-position.h"
#include "app/window/files/save-or-copy.h"
#include "app/window/moves/move-field.h"
#include "app/window/moves/move-list.h"
#include "app/window/moves/step-buttons.h"
#include "app/window/study/comment-editor.h"
#include "app/window/study/details-dialog.h"
#include "app/window/study/edit-actions.h"
#include "app/window/study/engine-panel.h"
#include "app/window/study/explorer-view.h"
#include "app/window/study/review-card.h"
#include "app/window/study/review-summary.h"
#include "app/window/study/setup-panel.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/action-helpers.h"
#include "app/window/widgets/board-layout.h"
#include "app/window/widgets/coach-marks.h"
#include "app/window/widgets/menus.h"
#include "app/window/widgets/screen-reader.h"
#include "app/window/widgets/toasts.h"
#include "app/window/widgets/widget-utils.h"
#include "core/rules/notation/notation.h"

/* The height of the step buttons and the margins, round the card on a phone. */
#define AROUND_CARD 50

struct _SkStudyView {
  AdwBin parent_instance;
  SkStudy *study;
  GActionGroup *actions;
  guint enter_source;

  GtkWidget *layout;
  SkBoardView *board;
  GtkBox *sidebar, *pane, *columns, *coach, *lists, *toolbar;
  GtkScrolledWindow *scroller;
  AdwBin *summary;
  SkMoveListView *moves;
  GtkMenuButton *menu_button;
  SkReviewCard *card;
  SkEnginePanel *engine;
  SkSetupPanel *setup; /* Shown in place of the pane; or NULL */
};

G_DEFINE_FINAL_TYPE (SkStudyView, sk_study_view, ADW_TYPE_BIN)

static void
refresh (SkStudyView *self)
{
  SkStudy *study = self->study;
  int ply = sk_study_ply (study);
  gboolean follows_on = ply > 0 && sk_position_equal (sk_game_position_at (study->game, ply - 1),
                                                      sk_board_view_get_position (self->board));
  g_autoptr (SkGame) game = sk_study_game_so_far (study);

  if (study->setting_up)
    return;
  sk_board_view_show_game (self->board, study->game, ply, follows_on);
  sk_board_view_set_input (self->board,
                           sk_game_is_over (game) ? SK_BOARD_INPUT_NONE : SK_BOARD_INPUT_MOVES);
  sk_set_css_class (self->board, "variation",
                    !sk_study_node (study)->played &&
                        sk_game_ply (sk_study_record (study)->game) > 0);
  sk_set_css_class (self->card, "tall", !study->engine && (study->review || study->job));
  sk_move_list_view_set_current (self->moves, study->node);
  sk_review_card_refresh (self->card);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    sk_engine_panel_refresh (self->engine);
}

static void
show_tree (SkStudyView *self)
{
  sk_move_list_view_show_tree (self->moves, sk_study_record (self->study), self->study->node);
}

static void
show_review (SkStudyView *self)
{
  const SkReview *review = self->study->review;

  sk_move_list_view_set_review (self->moves, review);
  adw_bin_set_child (self->summary, review ? sk_review_summary_new (self->study) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->summary), review != NULL);
}

/* The card is shown again once it has the focus, so that a screen reader speaks it last. */
static void
focus_and_speak (SkStudyView *self)
{
  if (self->study->card != SK_CARD_STORY || !gtk_widget_grab_focus (GTK_WIDGET (self->card)))
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
  refresh (self);
}

/* The board is left alone, since the player may be holding a piece. */
static void
on_reviewed (SkStudyView *self)
{
  show_review (self);
  if (self->study->setting_up || self->study->review == NULL)
    return;
  sk_review_card_refresh (self->card);
  if (self->study->card == SK_CARD_STORY)
    focus_and_speak (self);
}

static void
on_setting_up_changed (SkStudyView *self)
{
  gboolean setting_up = self->study->setting_up;

  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  gtk_widget_set_visible (GTK_WIDGET (self->pane), !setting_up);
  g_object_set (self->layout, "columns", setting_up ? 1 : 2, NULL);
  sk_enable_action (self->actions, "copy-game", !setting_up);
  if (self->setup != NULL)
    gtk_box_remove (self->sidebar, GTK_WIDGET (self->setup));
  self->setup = setting_up ? sk_setup_panel_new (self->study, self->board) : NULL;
  if (setting_up)
    gtk_box_append (self->sidebar, GTK_WIDGET (self->setup));
  refresh (self);
}

static void
warn (SkStudyView *self, const char *text)
{
  GtkAllocation card;

  if (self->setup != NULL)
    sk_setup_panel_warn (self->setup, text);
  else
    sk_review_card_warn (self->card, text);
  gtk_widget_get_allocation (GTK_WIDGET (self->card), &card);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), card.y);
}

static void
submit (SkStudyView *self, SkVerdict verdict)
{
  g_autoptr (SkGame) game = sk_study_game_so_far (self->study);
  g_autofree char *refusal = sk_game_is_over (game) ? g_strdup (_ ("The game is over."))
                                                    : sk_show_if_refused (self->board, &verdict);

  if (refusal != NULL)
    warn (self, refusal);
  else
    sk_study_add_line (self->study, self->study->node, &verdict.move, 1, 1);
}

static void
on_move_tried (SkStudyView *self, guint from, guint to)
{
  if (!self->study->setting_up)
    submit (self, sk_judge (sk_study_position (self->study),
                            sk_game_rules (self->study->game)->steps, (SkMove){ from, to }));
}

static void
on_move_typed (SkStudyView *self, const char *text)
{
  submit (self, sk_judge_text (sk_study_position (self->study),
                               sk_game_rules (self->study->game)->steps, text));
}

static gboolean
on_wheel (SkStudyView *self, double across, double down)
{
  if (down != 0 && !self->study->setting_up)
    gtk_widget_activate_action (GTK_WIDGET (self), down > 0 ? "cursor.forward" : "cursor.back",
                                NULL);
  return GDK_EVENT_STOP;
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (SkStudyView) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GError) error = NULL;
  SkPosition position;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (text == NULL || !sk_position_parse (text, &position, sk_language_current (), &error))
    warn (self, error ? error->message : _ ("The clipboard holds no text."));
  else if (self->setup != NULL)
    sk_setup_panel_paste (self->setup, &position);
  else
    sk_study_start_from (self->study, &position);
}

static void
paste (SkStudyView *self)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL, on_pasted,
                                 g_object_ref (self));
}

static void
flip (SkStudyView *self)
{
  g_object_set (self->study, "flipped", !self->study->flipped, NULL);
}

static void
copy_game (SkStudyView *self)
{
  g_autoptr (SkRecord) record = sk_study_to_record (self->study);

  sk_copy_game (GTK_WIDGET (self), record);
}

static void
review (SkStudyView *self)
{
  if (sk_game_ply (sk_study_record (self->study)->game) == 0 || self->study->setting_up)
    return;
  sk_study_show (self->study, sk_study_fork (self->study), SK_CARD_STORY);
  focus_and_speak (self);
}

static void
analyse (SkStudyView *self)
{
  g_object_set (self->study, "engine", TRUE, NULL);
}

static void
set_up (SkStudyView *self)
{
  self->study->draft = *sk_study_position (self->study);
  g_object_set (self->study, "setting-up", TRUE, NULL);
}

static void
edit_details (SkStudyView *self)
{
  sk_details_dialog_show (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), self->study);
}

static const SkActionEntry actions[] = {
  { "paste", G_CALLBACK (paste), "<Control>v" },
  { "flip", G_CALLBACK (flip), "<Control>f" },
  { "copy-game", G_CALLBACK (copy_game), "<Control>c" },
  { "review", G_CALLBACK (review), "<Control>r" },
  { "analyse", G_CALLBACK (analyse), "<Control>e" },
  { "set-up", G_CALLBACK (set_up) },
  { "details", G_CALLBACK (edit_details), "<Control>i" },
};

static void
arrange_columns (SkStudyView *self)
{
  gboolean roomy = gtk_widget_has_css_class (self->layout, "roomy");
  gboolean narrow = gtk_widget_has_css_class (self->layout, "narrow");
  GtkWidget *above_engine = GTK_WIDGET (self->summary);

  /* A phone has room for the card or for the engine's lines, and not for both. */
  if (narrow) {
    above_engine = self->study->engine ? NULL : GTK_WIDGET (self->card);
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  }
  gtk_box_reorder_child_after (self->coach, GTK_WIDGET (self->engine), above_engine);
  g_object_set (self->columns, "orientation",
                roomy ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, "homogeneous", roomy,
                NULL);
}

/* This runs once the window has switched views. A screen reader misses focus that a hidden widget
 * took, and the announcement that the game is paused would interrupt it. */
static gboolean
enter (gpointer data)
{
  SK_STUDY_VIEW (data)->enter_source = 0;
  gtk_root_set_focus (gtk_widget_get_root (data), NULL);
  focus_and_speak (data);
  return G_SOURCE_REMOVE;
}

static void
sk_study_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sk_study_view_parent_class)->map (widget);
  SK_STUDY_VIEW (widget)->enter_source = g_idle_add_full (G_PRIORITY_HIGH, enter, widget, NULL);
}

static void
sk_study_view_unmap (GtkWidget *widget)
{
  SkStudyView *self = SK_STUDY_VIEW (widget);

  g_clear_handle_id (&self->enter_source, g_source_remove);
  /* Save now, because the next view reads the notes from the table. */
  sk_record_editor_flush (self->study->editor);
  GTK_WIDGET_CLASS (sk_study_view_parent_class)->unmap (widget);
}

static void
sk_study_view_dispose (GObject *object)
{
  SkStudyView *self = SK_STUDY_VIEW (object);

  G_OBJECT_CLASS (sk_study_view_parent_class)->dispose (object);
  g_clear_object (&self->actions);
  g_clear_object (&self->study);
}

static void
sk_study_view_class_init (SkStudyViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_study_view_dispose;
  widget_class->map = sk_study_view_map;
  widget_class->unmap = sk_study_view_unmap;

  g_type_ensure (SK_TYPE_BOARD_LAYOUT);
  g_type_ensure (SK_TYPE_BOARD_VIEW);
  g_type_ensure (SK_TYPE_MOVE_FIELD);
  g_type_ensure (SK_TYPE_MOVE_LIST_VIEW);
  gtk_widget_class_set_css_name (widget_class, "studyview");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/Surakarta/study/study-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SkStudyView, layout);
  gtk_widget_class_bind_template_child (widget_class, SkStudyView, board);
  gtk_widget_class_bind_template_child (widget_class, SkStudyView, sidebar);
  gtk_widget_class_bind_template_child (widget_class, SkStudyView, pane);
  gtk_widget_class_bind_template_child (widget_class, SkStudyView, scroller);
  gtk_widget_class_bind_template_child (widget_class, SkStudyView, columns);
  gtk_widget_class_bind_template_child (widget_class, SkStudyView, coach);
  gtk_widget_class_bind_template_child (widget_class, SkStudyView, summary);
  gtk_widget_class_bind_template_child (widget_class, SkStudyView, lists);
  gtk_widget_class_bind_template_child (widget_class, SkStudyView, moves);
  gtk_widget_class_bind_template_child (widget_class, SkStudyView, toolbar);
  gtk_widget_class_bind_template_child (widget_class, SkStudyView, menu_button);
  gtk_widget_class_bind_template_callback (widget_class, arrange_columns);
  gtk_widget_class_bind_template_callback (widget_class, on_move_tried);
  gtk_widget_class_bind_template_callback (widget_class, on_move_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_wheel);
}

static void
sk_study_view_init (SkStudyView *self)
{
  g_autoptr (GMenuModel) move_menu = sk_menu_new ("move_menu");

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = G_ACTION_GROUP (g_simple_action_group_new ());
  sk_add_actions (self->actions, self, actions, G_N_ELEMENTS (actions));
  sk_add_position_actions (self->actions, self->board);
  sk_move_list_view_set_up (self->moves, self->board, TRUE);
  sk_move_list_view_set_menu (self->moves, move_menu);
  sk_menu_attach (self->menu_button, "study_menu");
  gtk_box_prepend (self->toolbar, sk_step_buttons_new (self->board));
}

static void
add_parts (SkStudyView *self)
{
  SkStudy *study = self->study;
  g_autoptr (GPropertyAction) engine = g_property_action_new ("engine", study, "engine");

  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (engine));
  sk_add_key (self->pane, "<Control>l", "game.engine", NULL);
  self->card = sk_review_card_new (study, self->board, self->actions);
  self->engine = sk_engine_panel_new (study, self->board);
  sk_board_layout_keep_in_view (SK_BOARD_LAYOUT (self->layout), GTK_WIDGET (self->card),
                                AROUND_CARD);
  gtk_box_prepend (self->coach, GTK_WIDGET (self->card));
  gtk_box_append (self->coach, GTK_WIDGET (self->engine));
  gtk_box_append (self->lists, sk_explorer_view_new (study));
  gtk_box_insert_child_after (self->pane, sk_comment_editor_new (study, self->actions),
                              GTK_WIDGET (self->scroller));
  sk_add_edit_actions (self->actions, GTK_WIDGET (self->pane), study, self->board);
  g_signal_connect_swapped (self->moves, "chosen", G_CALLBACK (sk_study_go_to), study);
}

SkStudyView *
sk_study_view_new (SkStudy *study)
{
  static const struct {
    const char *signal;
    GCallback handler;
  } handlers[] = {
    { "changed", G_CALLBACK (refresh) },
    { "notify::engine", G_CALLBACK (refresh) },
    { "notify::engine", G_CALLBACK (arrange_columns) },
    { "notify::setting-up", G_CALLBACK (on_setting_up_changed) },
    { "edited", G_CALLBACK (show_tree) },
    { "reviewed", G_CALLBACK (on_reviewed) },
    { "said", G_CALLBACK (sk_announce) },
    { "refused", G_CALLBACK (warn) },
    { "save-failed", G_CALLBACK (sk_toast_error) },
  };
  SkStudyView *self = g_object_new (SK_TYPE_STUDY_VIEW, NULL);

  self->study = g_object_ref (study);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "cursor", G_ACTION_GROUP (study->cursor));
  sk_board_view_bind_settings (self->board, sk_session_settings (study->session));
  g_object_bind_property (study, "flipped", self->board, "flipped", G_BINDING_SYNC_CREATE);
  for (gsize i = 0; i < G_N_ELEMENTS (handlers); i++)
    g_signal_connect_object (study, handlers[i].signal, handlers[i].handler, self,
                             G_CONNECT_SWAPPED);
  add_parts (self);
  show_tree (self);
  show_review (self);
  on_setting_up_changed (self);
  return self;
}

GActionGroup *
sk_study_view_get_actions (SkStudyView *self)
{
  return self->actions;
}
