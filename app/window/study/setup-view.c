/* The view that sets up a position, piece by piece or from its text. */
#include "app/window/study/study-view.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/action-helpers.h"
#include "app/window/widgets/screen-reader.h"
#include "app/window/widgets/widget-utils.h"
#include "core/rules/notation/notation.h"

struct _SkSetupView {
  SkStudyView base;
  gboolean filling; /* The controls are being set from the draft */

  GtkGrid *choices;
  GtkToggleButton *colour[2], *turn[2]; /* By side */
  GtkToggleButton *size[2];             /* The smaller first */
  GtkEditable *entry;
};

G_DEFINE_FINAL_TYPE (SkSetupView, sk_setup_view, SK_TYPE_STUDY_VIEW)

static SkPosition *
draft_of (SkSetupView *self)
{
  return &self->base.study->draft;
}

static void
show_draft (SkSetupView *self)
{
  const SkPosition *draft = draft_of (self);

  sk_board_view_show_position (self->base.board, draft,
                               sk_game_rules (self->base.study->game)->steps);
  sk_study_view_warn (&self->base, NULL);
  self->filling = TRUE;
  gtk_toggle_button_set_active (self->turn[draft->turn], TRUE);
  gtk_toggle_button_set_active (self->size[draft->board->size == SK_MAX_SIZE], TRUE);
  self->filling = FALSE;
}

static void
refresh (SkStudyView *view)
{
  SkSetupView *self = SK_SETUP_VIEW (view);

  self->filling = TRUE;
  gtk_editable_set_text (self->entry, sk_position_text (draft_of (self)).text);
  sk_board_view_set_input (view->board, SK_BOARD_INPUT_POINTS);
  show_draft (self);
}

static void
replace_draft (SkSetupView *self, SkPosition position)
{
  *draft_of (self) = position;
  refresh (&self->base);
}

static void
edit_draft (SkSetupView *self, SkPosition position)
{
  g_autoptr (GError) error = NULL;

  position.quiet_plies = 0;
  replace_draft (self, position);
  if (sk_position_occupied (&position) &&
      !sk_position_check (&position, sk_language_current (), &error))
    sk_study_view_warn (&self->base, error->message);
}

static void
on_point_activated (SkSetupView *self, guint point)
{
  SkSide side = gtk_toggle_button_get_active (self->colour[SK_BLACK]) ? SK_BLACK : SK_WHITE;
  SkPosition position = *draft_of (self);

  sk_position_put (&position, point,
                   sk_position_side_at (&position, point) == side ? SK_NOBODY : side);
  edit_draft (self, position);
}

/* A piece that is dropped on another swaps with it, so that a drag never loses one. */
static void
on_move_tried (SkSetupView *self, guint from, guint to)
{
  SkPosition position = *draft_of (self);

  sk_position_put (&position, to, sk_position_side_at (draft_of (self), from));
  sk_position_put (&position, from, sk_position_side_at (draft_of (self), to));
  edit_draft (self, position);
}

static void
on_turn_changed (SkSetupView *self)
{
  if (self->filling)
    return;
  draft_of (self)->turn = gtk_toggle_button_get_active (self->turn[SK_BLACK]) ? SK_BLACK : SK_WHITE;
  refresh (&self->base);
}

static int
chosen_size (SkSetupView *self)
{
  return gtk_toggle_button_get_active (self->size[1]) ? SK_MAX_SIZE : SK_RULES_DEFAULT.size;
}

static void
on_start (SkSetupView *self)
{
  if (!self->filling)
    replace_draft (self, sk_position_start (chosen_size (self)));
}

static void
on_clear (SkSetupView *self)
{
  replace_draft (self, sk_position_empty (chosen_size (self)));
}

/* The board follows the text whenever that is a valid position. Partial text shows no error. */
static void
on_text_changed (SkSetupView *self)
{
  if (!self->filling && sk_position_parse (gtk_editable_get_text (self->entry), draft_of (self),
                                           sk_language_current (), NULL))
    show_draft (self);
}

/* The text always holds the latest change, whether that was made on the board or in it. */
static gboolean
accept_draft (SkSetupView *self)
{
  g_autoptr (GError) error = NULL;

  if (sk_position_parse (gtk_editable_get_text (self->entry), draft_of (self),
                         sk_language_current (), &error))
    return TRUE;
  sk_study_view_warn (&self->base, error->message);
  return FALSE;
}

static void
on_analyse (SkSetupView *self)
{
  SkStudy *study = self->base.study;

  if (!accept_draft (self))
    return;
  study->origin->flipped = study->flipped;
  sk_study_start_from (study->origin, &study->draft);
  sk_study_leave (study, study->origin);
}

static void
on_play (SkSetupView *self)
{
  if (accept_draft (self))
    sk_study_view_play_on (&self->base);
}

static void
position_pasted (SkStudyView *view, const SkPosition *position)
{
  replace_draft (SK_SETUP_VIEW (view), *position);
  sk_announce (GTK_WIDGET (view), _ ("Position pasted"));
}

static void
sk_setup_view_class_init (SkSetupViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  klass->parent_class.refresh = refresh;
  klass->parent_class.position_pasted = position_pasted;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/Surakarta/study/setup-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SkSetupView, choices);
  gtk_widget_class_bind_template_child (widget_class, SkSetupView, entry);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_analyse);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
}

/* Adds a row with a choice between two @buttons, which it makes. */
static void
add_choice (SkSetupView *self, int row, const char *title, const char *const labels[2],
            GtkToggleButton *buttons[2])
{
  GtkWidget *pair = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "hexpand", TRUE, NULL);

  for (int i = 0; i < 2; i++) {
    buttons[i] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", labels[i], "active", i == 0, NULL);
    gtk_box_append (GTK_BOX (pair), GTK_WIDGET (buttons[i]));
  }
  gtk_toggle_button_set_group (buttons[1], buttons[0]);
  gtk_widget_add_css_class (pair, "linked");
  gtk_grid_attach (self->choices,
                   g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL), 0, row, 1,
                   1);
  gtk_grid_attach (self->choices, pair, 1, row, 1, 1);
}

static void
sk_setup_view_init (SkSetupView *self)
{
  const char *sides[] = { _ ("White"), _ ("Black") };

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_visible (GTK_WIDGET (self->base.moves), FALSE);
  gtk_widget_set_visible (self->base.steps, FALSE);
  sk_enable_action (self->base.actions, "copy-game", FALSE);

  add_choice (self, 0, _ ("Place"), sides, self->colour);
  add_choice (self, 1, _ ("To move"), sides, self->turn);
  add_choice (self, 2, _ ("Board"), (const char *[]){ "6×6", "8×8" }, self->size);
  sk_set_spoken_name (self->colour[SK_WHITE], _ ("Place white pieces"));
  sk_set_spoken_name (self->colour[SK_BLACK], _ ("Place black pieces"));
  sk_set_spoken_name (self->turn[SK_WHITE], _ ("White moves first"));
  sk_set_spoken_name (self->turn[SK_BLACK], _ ("Black moves first"));
  g_signal_connect_swapped (self->turn[SK_BLACK], "toggled", G_CALLBACK (on_turn_changed), self);
  g_signal_connect_swapped (self->size[1], "toggled", G_CALLBACK (on_start), self);
  g_signal_connect_swapped (self->base.board, "point-activated", G_CALLBACK (on_point_activated),
                            self);
  g_signal_connect_swapped (self->base.board, "move-tried", G_CALLBACK (on_move_tried), self);
}
