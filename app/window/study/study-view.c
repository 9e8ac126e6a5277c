#include "app/window/study/study-view.h"

#include "app/window/files/position-actions.h"
#include "app/window/files/save.h"
#include "app/window/model/wording.h"
#include "app/window/study/analysis-tools.h"
#include "app/window/widgets/actions.h"
#include "app/window/widgets/board-layout.h"
#include "app/window/widgets/messages.h"
#include "app/window/widgets/widget-utils.h"

struct _SkStudyView {
  AdwBin parent_instance;
  SkStudy *study;
  GActionGroup *actions;

  SkBoardView *board;
  GtkWidget *layout;
  GtkBox *column;
  AdwBin *panel, *tools;
  SkMoveListView *moves;
  GtkScrolledWindow *scroller;
  GtkLabel *warning;
  GtkWidget *steps;
};

G_DEFINE_FINAL_TYPE (SkStudyView, sk_study_view, ADW_TYPE_BIN)

static void
flip (SkStudyView *self)
{
  self->study->flipped = !self->study->flipped;
  g_object_set (self->board, "flipped", self->study->flipped, NULL);
}

static void
copy_game (SkStudyView *self)
{
  g_autoptr (SkRecord) record = sk_study_to_record (self->study);

  sk_copy_game (GTK_WIDGET (self), record);
}

static void
analyse (SkStudyView *self)
{
  g_autoptr (SkStudy) next = sk_study_new_from (self->study, SK_STUDY_ANALYSIS);

  sk_study_leave (self->study, next);
}

static const SkActionEntry actions[] = {
  { "flip", G_CALLBACK (flip), "<Control>f" },
  { "copy-game", G_CALLBACK (copy_game), "<Control>c" },
  { "analyse", G_CALLBACK (analyse), "<Control>e" },
};

static void
refresh (SkStudyView *self)
{
  SkStudy *study = self->study;
  int ply = sk_study_ply (study);
  gboolean has_moves = study->kind != SK_STUDY_SETUP;
  gboolean follows_on = has_moves && ply > 0 &&
                        sk_position_equal (sk_game_position_at (study->game, ply - 1),
                                           sk_board_view_get_position (self->board));

  sk_board_view_show_game (self->board, study->game, ply, follows_on);
  sk_enable_action (self->actions, "copy-game", has_moves);
  sk_enable_action (self->actions, "analyse", study->kind == SK_STUDY_REVIEW);
  gtk_widget_set_visible (GTK_WIDGET (self->moves), has_moves);
  gtk_widget_set_visible (self->steps, has_moves);
}

/* The warning is inside the scrolled area. Outside, it would resize a narrow window's board in the
 * middle of a move. */
static void
show_warning (SkStudyView *self)
{
  gboolean any = *gtk_label_get_text (self->warning) != '\0';

  gtk_widget_set_visible (GTK_WIDGET (self->warning), any);
  if (any)
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

/* A narrow window has little room under the board, so an analysis puts its tree first. */
static void
arrange_column (SkStudyView *self)
{
  gboolean narrow =
      gtk_widget_has_css_class (self->layout, "narrow") && self->study->kind == SK_STUDY_ANALYSIS;

  gtk_box_reorder_child_after (self->column, GTK_WIDGET (self->moves),
                               narrow ? GTK_WIDGET (self->warning) : GTK_WIDGET (self->panel));
}

static gboolean
on_wheel (SkStudyView *self, double across, double down)
{
  if (down != 0 && self->study->kind != SK_STUDY_SETUP)
    gtk_widget_activate_action (GTK_WIDGET (self), down > 0 ? "cursor.forward" : "cursor.back",
                                NULL);
  return GDK_EVENT_STOP;
}

/* Left and Right are handled even at the ends of the game, or the window would move the focus. */
static gboolean
on_key (SkStudyView *self, guint key, guint code, GdkModifierType modifiers)
{
  if (self->study->kind != SK_STUDY_REVIEW || (key != GDK_KEY_Left && key != GDK_KEY_Right) ||
      modifiers & gtk_accelerator_get_default_mod_mask ())
    return GDK_EVENT_PROPAGATE;
  gtk_widget_activate_action (GTK_WIDGET (self),
                              key == GDK_KEY_Right ? "cursor.forward" : "cursor.back", NULL);
  return GDK_EVENT_STOP;
}

/* Save now, because the next view reads the notes from the table. */
static void
sk_study_view_unmap (GtkWidget *widget)
{
  SkStudy *study = SK_STUDY_VIEW (widget)->study;

  if (study->editor != NULL)
    sk_record_editor_flush (study->editor);
  GTK_WIDGET_CLASS (sk_study_view_parent_class)->unmap (widget);
}

/* A review takes the focus itself, because a focused board would consume Left and Right. */
static gboolean
sk_study_view_grab_focus (GtkWidget *widget)
{
  if (gtk_widget_get_focusable (widget))
    return GTK_WIDGET_CLASS (sk_study_view_parent_class)->grab_focus (widget);
  return gtk_widget_grab_focus (GTK_WIDGET (SK_STUDY_VIEW (widget)->board));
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
  widget_class->grab_focus = sk_study_view_grab_focus;
  widget_class->unmap = sk_study_view_unmap;
  widget_class->focus = sk_focus_child;

  g_type_ensure (SK_TYPE_BOARD_LAYOUT);
  g_type_ensure (SK_TYPE_BOARD_VIEW);
  g_type_ensure (SK_TYPE_MOVE_LIST_VIEW);
  gtk_widget_class_set_css_name (widget_class, "studyview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/Surakarta/study/study-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SkStudyView, layout);
  gtk_widget_class_bind_template_child (widget_class, SkStudyView, board);
  gtk_widget_class_bind_template_child (widget_class, SkStudyView, column);
  gtk_widget_class_bind_template_child (widget_class, SkStudyView, panel);
  gtk_widget_class_bind_template_child (widget_class, SkStudyView, tools);
  gtk_widget_class_bind_template_child (widget_class, SkStudyView, moves);
  gtk_widget_class_bind_template_child (widget_class, SkStudyView, steps);
  gtk_widget_class_bind_template_child (widget_class, SkStudyView, warning);
  gtk_widget_class_bind_template_child (widget_class, SkStudyView, scroller);
  gtk_widget_class_bind_template_callback (widget_class, show_warning);
  gtk_widget_class_bind_template_callback (widget_class, arrange_column);
  gtk_widget_class_bind_template_callback (widget_class, on_wheel);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
}

static void
sk_study_view_init (SkStudyView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sk_add_step_buttons (GTK_BOX (self->steps));
  self->actions = G_ACTION_GROUP (g_simple_action_group_new ());
  sk_add_actions (self->actions, self, actions, G_N_ELEMENTS (actions));
  sk_add_position_actions (self->actions, self->board);
  sk_move_list_view_set_up (self->moves, self->board, TRUE);
}

SkStudyView *
sk_study_view_new (SkStudy *study)
{
  const GType panels[] = { SK_TYPE_REVIEW_PANEL, SK_TYPE_ANALYSIS_PANEL, SK_TYPE_SETUP_PANEL };
  SkStudyView *self = g_object_new (SK_TYPE_STUDY_VIEW, NULL);
  GtkWidget *panel;

  self->study = g_object_ref (study);
  if (study->kind == SK_STUDY_REVIEW) {
    gtk_widget_add_css_class (GTK_WIDGET (self), "review");
    gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
    sk_set_spoken_name (self, sk_study_title (study));
  }
  gtk_widget_insert_action_group (GTK_WIDGET (self), "cursor", G_ACTION_GROUP (study->cursor));
  sk_board_view_bind_settings (self->board, sk_session_settings (study->session));
  g_object_set (self->board, "flipped", study->flipped, NULL);
  g_signal_connect_object (study, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  panel = sk_study_panel_new (panels[study->kind], study, self->board, self->moves, self->warning);
  adw_bin_set_child (self->panel, panel);
  if (study->kind == SK_STUDY_ANALYSIS) {
    gtk_widget_add_css_class (GTK_WIDGET (self), "analysis");
    adw_bin_set_child (self->tools,
                       sk_analysis_tools_new (SK_ANALYSIS_PANEL (panel), self->actions));
    gtk_widget_set_visible (GTK_WIDGET (self->tools), TRUE);
    g_signal_connect_object (study, "save-failed", G_CALLBACK (sk_toast_error), self,
                             G_CONNECT_SWAPPED);
  }
  return self;
}

GActionGroup *
sk_study_view_get_actions (SkStudyView *self)
{
  return self->actions;
}
