/* The panel that sets up a position, piece by piece or from its text. */
#include "app/window/model/wording.h"
#include "app/window/study/study-panel.h"
#include "app/window/widgets/screen-reader.h"
#include "core/rules/notation/notation.h"

struct _SkSetupPanel {
  SkStudyPanel base;
  gboolean filling; /* The controls are being set from the draft */

  GtkToggleButton *place_black, *white_moves, *black_moves, *small, *large;
  GtkEditable *entry;
};

G_DEFINE_FINAL_TYPE (SkSetupPanel, sk_setup_panel, SK_TYPE_STUDY_PANEL)

static SkPosition *
draft_of (SkSetupPanel *self)
{
  return &self->base.study->draft;
}

static void
show_draft (SkSetupPanel *self)
{
  const SkPosition *draft = draft_of (self);

  sk_board_view_show_position (self->base.board, draft,
                               sk_game_rules (self->base.study->game)->steps);
  sk_study_panel_warn (&self->base, NULL);
  self->filling = TRUE;
  gtk_toggle_button_set_active (draft->turn == SK_WHITE ? self->white_moves : self->black_moves,
                                TRUE);
  gtk_toggle_button_set_active (draft->board->size == SK_MAX_SIZE ? self->large : self->small,
                                TRUE);
  self->filling = FALSE;
}

static void
refresh (SkStudyPanel *panel)
{
  SkSetupPanel *self = SK_SETUP_PANEL (panel);

  self->filling = TRUE;
  gtk_editable_set_text (self->entry, sk_position_text (draft_of (self)).text);
  sk_board_view_set_input (panel->board, SK_BOARD_INPUT_POINTS);
  show_draft (self);
}

static void
replace_draft (SkSetupPanel *self, SkPosition position)
{
  *draft_of (self) = position;
  refresh (&self->base);
}

static void
edit_draft (SkSetupPanel *self, SkPosition position)
{
  g_autoptr (GError) error = NULL;

  position.quiet_plies = 0;
  replace_draft (self, position);
  if (sk_position_occupied (&position) &&
      !sk_position_check (&position, sk_language_current (), &error))
    sk_study_panel_warn (&self->base, error->message);
}

static void
point_activated (SkStudyPanel *panel, SkPoint point)
{
  SkSetupPanel *self = SK_SETUP_PANEL (panel);
  SkSide side = gtk_toggle_button_get_active (self->place_black) ? SK_BLACK : SK_WHITE;
  SkPosition position = *draft_of (self);

  sk_position_put (&position, point,
                   sk_position_side_at (&position, point) == side ? SK_NOBODY : side);
  edit_draft (self, position);
}

/* A piece that is dropped on another swaps with it, so that a drag never loses one. */
static void
move_tried (SkStudyPanel *panel, SkMove move)
{
  SkSetupPanel *self = SK_SETUP_PANEL (panel);
  SkPosition position = *draft_of (self);

  sk_position_put (&position, move.to, sk_position_side_at (draft_of (self), move.from));
  sk_position_put (&position, move.from, sk_position_side_at (draft_of (self), move.to));
  edit_draft (self, position);
}

static void
on_turn_changed (SkSetupPanel *self)
{
  if (self->filling)
    return;
  draft_of (self)->turn = gtk_toggle_button_get_active (self->black_moves) ? SK_BLACK : SK_WHITE;
  refresh (&self->base);
}

static int
chosen_size (SkSetupPanel *self)
{
  return gtk_toggle_button_get_active (self->large) ? SK_MAX_SIZE : SK_RULES_DEFAULT.size;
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
  sk_study_panel_warn (&self->base, error->message);
  return FALSE;
}

static void
on_analyse (SkSetupPanel *self)
{
  SkStudy *study = self->base.study;

  if (!accept_draft (self))
    return;
  study->origin->flipped = study->flipped;
  sk_study_start_from (study->origin, &study->draft);
  sk_study_leave (study, study->origin);
}

static void
on_play (SkSetupPanel *self)
{
  g_autofree char *refusal =
      accept_draft (self) ? sk_study_play_on (self->base.study, draft_of (self)) : NULL;

  if (refusal != NULL)
    sk_study_panel_warn (&self->base, refusal);
}

static void
position_pasted (SkStudyPanel *panel, const SkPosition *position)
{
  replace_draft (SK_SETUP_PANEL (panel), *position);
  sk_announce (GTK_WIDGET (panel), _ ("Position pasted"));
}

static void
sk_setup_panel_class_init (SkSetupPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SK_STUDY_PANEL_CLASS (klass)->refresh = refresh;
  SK_STUDY_PANEL_CLASS (klass)->move_tried = move_tried;
  SK_STUDY_PANEL_CLASS (klass)->point_activated = point_activated;
  SK_STUDY_PANEL_CLASS (klass)->position_pasted = position_pasted;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/Surakarta/study/setup-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SkSetupPanel, place_black);
  gtk_widget_class_bind_template_child (widget_class, SkSetupPanel, white_moves);
  gtk_widget_class_bind_template_child (widget_class, SkSetupPanel, black_moves);
  gtk_widget_class_bind_template_child (widget_class, SkSetupPanel, small);
  gtk_widget_class_bind_template_child (widget_class, SkSetupPanel, large);
  gtk_widget_class_bind_template_child (widget_class, SkSetupPanel, entry);
  gtk_widget_class_bind_template_callback (widget_class, on_turn_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_analyse);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
}

static void
sk_setup_panel_init (SkSetupPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
