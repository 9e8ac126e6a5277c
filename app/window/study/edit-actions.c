#include "app/window/study/edit-actions.h"

#include "app/window/text/move-text.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/action-helpers.h"
#include "core/coach/review-comments.h"

static void
update (SkStudy *study, GActionGroup *actions)
{
  const SkRecord *record = sk_study_record (study);
  const SkNode *node = sk_study_node (study);

  g_action_group_change_action_state (actions, "mark", g_variant_new_int32 (node->mark));
  sk_enable_action (actions, "mark", study->node != SK_ROOT);
  sk_enable_action (actions, "undo", sk_record_editor_can_undo (study->editor));
  sk_enable_action (actions, "redo", sk_record_editor_can_redo (study->editor));
  sk_enable_action (actions, "promote", sk_record_can_promote (record, study->node));
  sk_enable_action (actions, "delete-line", !node->played);
  sk_enable_action (actions, "rejoin", !node->played && sk_game_ply (record->game) > 0);
  sk_enable_action (actions, "clear-arrows", node->shapes != NULL);
  sk_enable_action (actions, "annotate", study->review != NULL);
}

/* Announces the edit, and the move that is now in view. */
static void
announce_edit (SkStudy *study, const char *edit)
{
  g_autofree char *move = sk_node_speech (sk_study_record (study), study->node);
  g_autofree char *speech = g_strjoin (" ", edit, move, NULL);

  g_signal_emit_by_name (study, "said", speech);
}

static void
undo (SkStudy *study)
{
  sk_study_undo (study);
  announce_edit (study, _ ("Undone."));
}

static void
redo (SkStudy *study)
{
  sk_study_redo (study);
  announce_edit (study, _ ("Redone."));
}

static void
promote (SkStudy *study)
{
  sk_record_promote (sk_study_begin_edit (study, NULL), study->node);
  sk_study_end_edit (study, study->node);
  announce_edit (study, _ ("Promoted."));
}

static void
delete_line (SkStudy *study)
{
  SkRecord *record = sk_study_begin_edit (study, NULL);

  sk_study_end_edit (study, sk_record_delete (record, study->node));
  announce_edit (study, _ ("Deleted."));
}

static void
rejoin (SkStudy *study)
{
  sk_study_go_to (study, sk_study_fork (study));
}

/* Somebody who analyses crosses to another line, and somebody who reviews to another error. */
static void
cross (SkStudy *study, int direction)
{
  SkNodeId line = direction > 0 ? sk_study_next_line (study) : sk_study_previous_line (study);
  gboolean played = sk_study_node (study)->played;
  int error = study->review && played ? sk_study_find_error (study, direction) : -1;

  if (line != SK_NO_NODE && (study->engine || !played))
    sk_study_go_to (study, line);
  else if (error >= 0)
    sk_study_show_fault (study, error);
}

static void
cross_down (SkStudy *study)
{
  cross (study, 1);
}

static void
cross_up (SkStudy *study)
{
  cross (study, -1);
}

static void
toggle_mark (SkStudy *study, GVariant *choice)
{
  SkMark mark = g_variant_get_int32 (choice);

  if (mark >= SK_N_MARKS || mark == sk_study_node (study)->mark)
    mark = SK_MARK_NONE;
  sk_record_set_mark (sk_study_begin_edit (study, NULL), study->node, mark);
  sk_study_end_edit (study, study->node);
  g_signal_emit_by_name (study, "said", sk_mark_name (mark));
}

static guint
count_shapes (SkStudy *study)
{
  const GArray *shapes = sk_study_node (study)->shapes;

  return shapes ? shapes->len : 0;
}

static void
on_drawn (SkStudy *study, char colour, guint from, guint to)
{
  g_autofree char *name = sk_arrow_name ((SkArrow){ colour, (SkPoint) from, (SkPoint) to });
  guint before = count_shapes (study);

  if (study->setting_up)
    return;
  sk_record_toggle_shape (sk_study_begin_edit (study, NULL), study->node,
                          (SkShape){ colour, (SkPoint) from, (SkPoint) to });
  sk_study_end_edit (study, study->node);
  g_signal_emit_by_name (study, "said", count_shapes (study) < before ? _ ("Deleted.") : name);
}

static void
clear_arrows (SkStudy *study)
{
  sk_record_clear_shapes (sk_study_begin_edit (study, NULL), study->node);
  sk_study_end_edit (study, study->node);
  g_signal_emit_by_name (study, "said", _ ("Deleted."));
}

static void
annotate (SkStudy *study)
{
  sk_review_annotate (study->review, sk_study_begin_edit (study, NULL), sk_language_current ());
  sk_study_end_edit (study, study->node);
  g_signal_emit_by_name (study, "said", _ ("Each error now has a comment."));
}

void
sk_add_edit_actions (GActionGroup *actions, GtkWidget *pane, SkStudy *study, SkBoardView *board)
{
  static const SkActionEntry entries[] = {
    { "undo", G_CALLBACK (undo), "<Control>z" },
    { "redo", G_CALLBACK (redo), "<Control><Shift>z|<Control>y" },
    { "promote", G_CALLBACK (promote), "<Control>u" },
    { "delete-line", G_CALLBACK (delete_line), "Delete" },
    { "rejoin", G_CALLBACK (rejoin), "<Control>g" },
    { "cross-down", G_CALLBACK (cross_down), "<Alt>Down" },
    { "cross-up", G_CALLBACK (cross_up), "<Alt>Up" },
    { "mark", G_CALLBACK (toggle_mark), .parameter = "i", .state = "0" },
    { "clear-arrows", G_CALLBACK (clear_arrows), "<Shift>Delete" },
    { "annotate", G_CALLBACK (annotate) },
    { "play-on", G_CALLBACK (sk_study_play_on) },
  };

  sk_add_actions (actions, study, entries, G_N_ELEMENTS (entries));
  sk_add_action_keys (pane, entries, G_N_ELEMENTS (entries));
  sk_board_view_allow_drawing (board);
  g_signal_connect_swapped (board, "drawn", G_CALLBACK (on_drawn), study);
  g_signal_connect_object (study, "edited", G_CALLBACK (update), actions, 0);
  g_signal_connect_object (study, "changed", G_CALLBACK (update), actions, 0);
  g_signal_connect_object (study, "reviewed", G_CALLBACK (update), actions, 0);
  update (study, actions);
}
