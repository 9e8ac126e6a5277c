#include "app/window/study/setup-panel.h"

#include "app/window/text/wording.h"
#include "app/window/widgets/card.h"
#include "app/window/widgets/screen-reader.h"
#include "app/window/widgets/widget-utils.h"
#include "core/rules/notation/notation.h"

struct _SkSetupPanel {
  GtkBox parent_instance;
  SkStudy *study;
  SkBoardView *board;
  gboolean filling; /* The controls are being set from the draft */

  SkCard *card;
  GtkGrid *choices;
  GtkToggleButton *colour[2], *turn[2]; /* By side */
  GtkToggleButton *size[2];             /* The smaller first */
  GtkEditable *entry;
};

G_DEFINE_FINAL_TYPE (SkSetupPanel, sk_setup_panel, GTK_TYPE_BOX)

static SkPosition *
draft_of (SkSetupPanel *self)
{
  return &self->study->draft;
}

void
sk_setup_panel_warn (SkSetupPanel *self, const char *text)
{
  sk_card_show (self->card,
                &(SkCardContent){
                    .tone = text ? "mistake" : NULL,
                    .text = text ? text
                                 : _ ("Choose a point to place a piece on it, and choose it again "
                                      "to take the piece away. Drag a piece to move it."),
                    .main = { _ ("Study"), "setup.study" },
                    .other = { _ ("Play from Here"), "setup.play" },
                });
  if (text != NULL)
    sk_announce (GTK_WIDGET (self), text);
}

static void
show_draft (SkSetupPanel *self)
{
  const SkPosition *draft = draft_of (self);

  sk_board_view_show_position (self->board, draft, sk_game_rules (self->study->game)->steps);
  sk_setup_panel_warn (self, NULL);
  self->filling = TRUE;
  gtk_toggle_button_set_active (self->turn[draft->turn], TRUE);
  gtk_toggle_button_set_active (self->size[draft->board->size == SK_MAX_SIZE], TRUE);
  self->filling = FALSE;
}

static void
refresh (SkSetupPanel *self)
{
  self->filling = TRUE;
  gtk_editable_set_text (self->entry, sk_position_text (draft_of (self)).text);
  sk_board_view_set_input (self->board, SK_BOARD_INPUT_POINTS);
  show_draft (self);
}

static void
replace_draft (SkSetupPanel *self, SkPosition position)
{
  *draft_of (self) = position;
  refresh (self);
}

static void
edit_draft (SkSetupPanel *self, SkPosition position)
{
  g_autoptr (GError) error = NULL;

  position.quiet_plies = 0;
  replace_draft (self, position);
  if (sk_position_occupied (&position) &&
      !sk_position_check (&position, sk_language_current (), &error))
    sk_setup_panel_warn (self, error->message);
}

static void
on_point_activated (SkSetupPanel *self, guint point)
{
  SkSide side = gtk_toggle_button_get_active (self->colour[SK_BLACK]) ? SK_BLACK : SK_WHITE;
  SkPosition position = *draft_of (self);

  sk_position_put (&position, point,
                   sk_position_side_at (&position, point) == side ? SK_NOBODY : side);
  edit_draft (self, position);
}

/* A piece that is dropped on another swaps with it, so that a drag never loses one. */
static void
on_move_tried (SkSetupPanel *self, guint from, guint to)
{
  SkPosition position = *draft_of (self);

  sk_position_put (&position, to, sk_position_side_at (draft_of (self), from));
  sk_position_put (&position, from, sk_position_side_at (draft_of (self), to));
  edit_draft (self, position);
}

static void
on_turn_changed (SkSetupPanel *self)
{
  if (self->filling)
    return;
  draft_of (self)->turn = gtk_toggle_button_get_active (self->turn[SK_BLACK]) ? SK_BLACK : SK_WHITE;
  refresh (self);
}

static int
chosen_size (SkSetupPanel *self)
{
  return gtk_toggle_button_get_active (self->size[1]) ? SK_MAX_SIZE : SK_RULES_DEFAULT.size;
}

static void
on_start (SkSetupPanel *self)
{
  if (!self->filling)
    replace_draft (self, sk_position_start (chosen_size (self)));
}

static void
on_clear (SkSetupPanel *self)
{
  replace_draft (self, sk_position_empty (chosen_size (self)));
}

/* The board follows the text whenever that is a valid position. Partial text shows no error. */
static void
on_text_changed (SkSetupPanel *self)
{
  if (!self->filling && sk_position_parse (gtk_editable_get_text (self->entry), draft_of (self),
                                           sk_language_current (), NULL))
    show_draft (self);
}

/* The text always holds the latest change, whether that was made on the board or in it. */
static gboolean
accept_draft (SkSetupPanel *self)
{
  g_autoptr (GError) error = NULL;

  if (sk_position_parse (gtk_editable_get_text (self->entry), draft_of (self),
                         sk_language_current (), &error))
    return TRUE;
  sk_setup_panel_warn (self, error->message);
  return FALSE;
}

static void
on_study (GtkWidget *widget, const char *action, GVariant *unused)
{
  SkSetupPanel *self = SK_SETUP_PANEL (widget);

  if (!accept_draft (self))
    return;
  sk_study_start_from (self->study, draft_of (self));
  g_object_set (self->study, "engine", TRUE, "setting-up", FALSE, NULL);
}

static void
on_play (GtkWidget *widget, const char *action, GVariant *unused)
{
  if (accept_draft (SK_SETUP_PANEL (widget)))
    sk_study_play_on (SK_SETUP_PANEL (widget)->study);
}

void
sk_setup_panel_paste (SkSetupPanel *self, const SkPosition *position)
{
  replace_draft (self, *position);
  sk_announce (GTK_WIDGET (self), _ ("Position pasted"));
}

static void
sk_setup_panel_class_init (SkSetupPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SK_TYPE_CARD);
  gtk_widget_class_install_action (widget_class, "setup.study", NULL, on_study);
  gtk_widget_class_install_action (widget_class, "setup.play", NULL, on_play);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/Surakarta/study/setup-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SkSetupPanel, card);
  gtk_widget_class_bind_template_child (widget_class, SkSetupPanel, choices);
  gtk_widget_class_bind_template_child (widget_class, SkSetupPanel, entry);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_study);
}

/* Adds a row with a choice between two @buttons, which it makes. */
static void
add_choice (SkSetupPanel *self, int row, const char *title, const char *const labels[2],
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
sk_setup_panel_init (SkSetupPanel *self)
{
  const char *sides[] = { _ ("White"), _ ("Black") };

  gtk_widget_init_template (GTK_WIDGET (self));
  add_choice (self, 0, _ ("Place"), sides, self->colour);
  add_choice (self, 1, _ ("To move"), sides, self->turn);
  add_choice (self, 2, _ ("Board"), (const char *[]){ "6×6", "8×8" }, self->size);
  sk_set_spoken_name (self->colour[SK_WHITE], _ ("Place white pieces"));
  sk_set_spoken_name (self->colour[SK_BLACK], _ ("Place black pieces"));
  sk_set_spoken_name (self->turn[SK_WHITE], _ ("White moves first"));
  sk_set_spoken_name (self->turn[SK_BLACK], _ ("Black moves first"));
  g_signal_connect_swapped (self->turn[SK_BLACK], "toggled", G_CALLBACK (on_turn_changed), self);
  g_signal_connect_swapped (self->size[1], "toggled", G_CALLBACK (on_start), self);
}

SkSetupPanel *
sk_setup_panel_new (SkStudy *study, SkBoardView *board)
{
  SkSetupPanel *self = g_object_new (SK_TYPE_SETUP_PANEL, NULL);

  self->study = study;
  self->board = board;
  g_signal_connect_object (board, "point-activated", G_CALLBACK (on_point_activated), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "move-tried", G_CALLBACK (on_move_tried), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_remove_css_class (GTK_WIDGET (board), "variation");
  refresh (self);
  return self;
}
