#include "app/window/study/analysis-toolbar.h"

#include "app/window/study/comment-editor.h"
#include "app/window/study/details-dialog.h"
#include "app/window/text/move-text.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/action-helpers.h"
#include "app/window/widgets/move-field.h"
#include "app/window/widgets/screen-reader.h"
#include "app/window/widgets/toasts.h"
#include "app/window/widgets/widget-utils.h"

struct _SkAnalysisToolbar {
  GtkBox parent_instance;
  SkStudyView *view;
  SkStudy *study; /* Owned by the view */
  GActionGroup *actions;
  GtkWidget *editor;

  GtkToggleButton *editing;
  GMenuModel *move_menu;
};

G_DEFINE_FINAL_TYPE (SkAnalysisToolbar, sk_analysis_toolbar, GTK_TYPE_BOX)

static void
set_state (SkAnalysisToolbar *self, const char *action, GVariant *state)
{
  g_action_group_change_action_state (self->actions, action, state);
}

static void
show_node (SkAnalysisToolbar *self)
{
  SkStudy *study = self->study;
  const SkRecord *record = sk_study_record (study);
  const SkNode *node = sk_study_node (study);
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;

  sk_move_list_view_set_current (self->view->moves, study->node);
  set_state (self, "mark", g_variant_new_int32 (node->mark));
  sk_enable_action (self->actions, "mark", study->node != SK_ROOT);
  sk_enable_action (self->actions, "undo", sk_record_editor_can_undo (study->editor));
  sk_enable_action (self->actions, "redo", sk_record_editor_can_redo (study->editor));
  sk_enable_action (self->actions, "promote", sk_record_can_promote (record, study->node));
  sk_enable_action (self->actions, "delete-line", !node->played);
  sk_enable_action (self->actions, "rejoin", !node->played && sk_game_ply (record->game) > 0);
  sk_enable_action (self->actions, "next-line", sk_study_next_line (study) != SK_NO_NODE);
  sk_enable_action (self->actions, "previous-line", sk_study_previous_line (study) != SK_NO_NODE);
  sk_enable_action (self->actions, "clear-arrows", node->shapes != NULL);
  if (focus != NULL && !gtk_widget_is_sensitive (focus))
    gtk_widget_grab_focus (GTK_WIDGET (self->view->board));
}

static void
show_tree (SkAnalysisToolbar *self)
{
  sk_move_list_view_show_tree (self->view->moves, sk_study_record (self->study), self->study->node);
  show_node (self);
}

/* Announces the edit, and the move that is now in view. */
static void
announce_edit (SkAnalysisToolbar *self, const char *edit)
{
  g_autofree char *move = sk_node_speech (sk_study_record (self->study), self->study->node);
  g_autofree char *speech = g_strjoin (" ", edit, move, NULL);

  sk_announce (GTK_WIDGET (self), speech);
}

static void
undo (SkAnalysisToolbar *self)
{
  sk_study_undo (self->study);
  announce_edit (self, _ ("Undone."));
}

static void
redo (SkAnalysisToolbar *self)
{
  sk_study_redo (self->study);
  announce_edit (self, _ ("Redone."));
}

static void
promote (SkAnalysisToolbar *self)
{
  sk_record_promote (sk_study_begin_edit (self->study, NULL), self->study->node);
  sk_study_end_edit (self->study, self->study->node);
  announce_edit (self, _ ("Promoted."));
}

static void
delete_line (SkAnalysisToolbar *self)
{
  SkRecord *record = sk_study_begin_edit (self->study, NULL);

  sk_study_end_edit (self->study, sk_record_delete (record, self->study->node));
  announce_edit (self, _ ("Deleted."));
}

static void
rejoin (SkAnalysisToolbar *self)
{
  const SkRecord *record = sk_study_record (self->study);
  SkNodeId id = self->study->node;

  while (!sk_record_node (record, id)->played)
    id = sk_record_node (record, id)->parent;
  sk_study_go_to (self->study, id);
}

static void
next_line (SkAnalysisToolbar *self)
{
  sk_study_go_to (self->study, sk_study_next_line (self->study));
}

static void
previous_line (SkAnalysisToolbar *self)
{
  sk_study_go_to (self->study, sk_study_previous_line (self->study));
}

static void
toggle_mark (SkAnalysisToolbar *self, GVariant *choice)
{
  SkMark mark = g_variant_get_int32 (choice);

  if (mark >= SK_N_MARKS || mark == sk_study_node (self->study)->mark)
    mark = SK_MARK_NONE;
  sk_record_set_mark (sk_study_begin_edit (self->study, NULL), self->study->node, mark);
  sk_study_end_edit (self->study, self->study->node);
  sk_announce (GTK_WIDGET (self), sk_mark_name (mark));
}

static guint
count_shapes (SkAnalysisToolbar *self)
{
  const GArray *shapes = sk_study_node (self->study)->shapes;

  return shapes ? shapes->len : 0;
}

static void
on_drawn (SkAnalysisToolbar *self, char colour, guint from, guint to)
{
  g_autofree char *name = sk_arrow_name ((SkArrow){ colour, (SkPoint) from, (SkPoint) to });
  guint before = count_shapes (self);

  sk_record_toggle_shape (sk_study_begin_edit (self->study, NULL), self->study->node,
                          (SkShape){ colour, (SkPoint) from, (SkPoint) to });
  sk_study_end_edit (self->study, self->study->node);
  sk_announce (GTK_WIDGET (self), count_shapes (self) < before ? _ ("Deleted.") : name);
}

static void
clear_arrows (SkAnalysisToolbar *self)
{
  sk_record_clear_shapes (sk_study_begin_edit (self->study, NULL), self->study->node);
  sk_study_end_edit (self->study, self->study->node);
  sk_announce (GTK_WIDGET (self), _ ("Deleted."));
}

static void
comment (SkAnalysisToolbar *self)
{
  gtk_toggle_button_set_active (self->editing, TRUE);
  gtk_widget_grab_focus (self->editor);
}

static void
on_editing_toggled (SkAnalysisToolbar *self)
{
  gboolean editing = gtk_toggle_button_get_active (self->editing);

  if (!editing)
    gtk_widget_grab_focus (GTK_WIDGET (self->view->board));
  gtk_widget_set_visible (self->editor, editing);
  sk_set_css_class (self->view->sidebar, "editing", editing);
  if (editing)
    gtk_widget_grab_focus (self->editor);
}

static void
edit_details (SkAnalysisToolbar *self)
{
  sk_details_dialog_show (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), self->study);
}

static void
toggle_engine (SkAnalysisToolbar *self)
{
  self->study->engine_off = !self->study->engine_off;
  set_state (self, "engine", g_variant_new_boolean (!self->study->engine_off));
  sk_study_go_to (self->study, self->study->node);
}

static void
on_move_typed (SkAnalysisToolbar *self, const char *text)
{
  sk_analysis_view_type_move (SK_ANALYSIS_VIEW (self->view), text);
}

static const SkActionEntry tools[] = {
  { "undo", G_CALLBACK (undo), "<Control>z" },
  { "redo", G_CALLBACK (redo), "<Control><Shift>z|<Control>y" },
  { "promote", G_CALLBACK (promote), "<Control>u" },
  { "delete-line", G_CALLBACK (delete_line), "Delete" },
  { "rejoin", G_CALLBACK (rejoin), "<Control>g" },
  { "next-line", G_CALLBACK (next_line), "<Alt>Down" },
  { "previous-line", G_CALLBACK (previous_line), "<Alt>Up" },
  { "comment", G_CALLBACK (comment), "<Control>m" },
  { "mark", G_CALLBACK (toggle_mark), .parameter = "i", .state = "0" },
  { "clear-arrows", G_CALLBACK (clear_arrows), "<Shift>Delete" },
  { "details", G_CALLBACK (edit_details), "<Control>i" },
  { "engine", G_CALLBACK (toggle_engine), "<Control>l", .state = "true" },
};

static void
sk_analysis_toolbar_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), SK_TYPE_ANALYSIS_TOOLBAR);
  G_OBJECT_CLASS (sk_analysis_toolbar_parent_class)->dispose (object);
}

static void
sk_analysis_toolbar_class_init (SkAnalysisToolbarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_analysis_toolbar_dispose;
  g_type_ensure (SK_TYPE_MOVE_FIELD);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/games/surakarta/Surakarta/study/analysis-toolbar.ui");
  gtk_widget_class_bind_template_child (widget_class, SkAnalysisToolbar, editing);
  gtk_widget_class_bind_template_child (widget_class, SkAnalysisToolbar, move_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_move_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_editing_toggled);
}

static void
sk_analysis_toolbar_init (SkAnalysisToolbar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_editor (SkAnalysisToolbar *self)
{
  self->editor = sk_comment_editor_new (self->study, GTK_WIDGET (self), self->editing);
  gtk_widget_set_visible (self->editor, FALSE);
  gtk_box_prepend (GTK_BOX (self), self->editor);
}

GtkWidget *
sk_analysis_toolbar_new (SkStudyView *view)
{
  SkAnalysisToolbar *self = g_object_new (SK_TYPE_ANALYSIS_TOOLBAR, NULL);

  self->view = view;
  self->study = view->study;
  self->actions = view->actions;
  sk_add_actions (self->actions, self, tools, G_N_ELEMENTS (tools));
  set_state (self, "engine", g_variant_new_boolean (!self->study->engine_off));
  add_editor (self);

  sk_board_view_allow_drawing (view->board);
  sk_move_list_view_set_menu (view->moves, self->move_menu);
  g_signal_connect_object (view->board, "drawn", G_CALLBACK (on_drawn), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (view->moves, "chosen", G_CALLBACK (sk_study_go_to), self->study,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->study, "edited", G_CALLBACK (show_tree), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->study, "changed", G_CALLBACK (show_node), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->study, "save-failed", G_CALLBACK (sk_toast_error), self,
                           G_CONNECT_SWAPPED);
  show_tree (self);
  return GTK_WIDGET (self);
}
