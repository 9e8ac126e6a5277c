/* Puts an invisible button on each point, for the keyboard focus and for screen readers. */
#include <glib/gi18n-lib.h>

#include "app/window/board/board-view-private.h"
#include "core/rules/notation/notation.h"

static void
on_clicked (GObject *button, SkBoardView *self)
{
  sk_board_input_activate (self, (SkPoint) GPOINTER_TO_UINT (g_object_get_data (button, "point")));
}

static GtkWidget *
make_button (SkBoardView *self, SkPoint point)
{
  /* It is not a pointer target, since the board maps a tap to the nearest point. */
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "css-name", "point", "can-target", FALSE, NULL);

  g_object_set_data (G_OBJECT (button), "point", GUINT_TO_POINTER (point));
  g_signal_connect (button, "clicked", G_CALLBACK (on_clicked), self);

  gtk_widget_set_parent (button, GTK_WIDGET (self));
  return button;
}

static void
fit_buttons (SkBoardView *self)
{
  const SkBoard *board = self->marks.position.board;

  for (SkPoint point = 0; point < SK_MAX_POINTS; point++)
    if (sk_board_has_point (board, point) && self->buttons[point] == NULL)
      self->buttons[point] = make_button (self, point);

  if (!sk_board_has_point (board, self->cursor)) {
    self->cursor = sk_point (0, 0);
    if (gtk_widget_get_focus_child (GTK_WIDGET (self)))
      gtk_widget_grab_focus (GTK_WIDGET (self));
  }
  for (SkPoint point = 0; point < SK_MAX_POINTS; point++)
    if (!sk_board_has_point (board, point))
      g_clear_pointer (&self->buttons[point], gtk_widget_unparent);
}

static void
add_phrase (GString *name, const char *phrase)
{
  g_string_append (name, ", ");
  g_string_append (name, phrase);
}

static void
describe_moves (GString *name, const SkMarks *marks, const SkMoveList *legal, SkPoint point)
{
  gboolean can_step = FALSE;

  if (point == marks->selected)
    add_phrase (name, _ ("selected"));

  for (int i = 0; i < legal->length; i++) {
    SkMove move = legal->moves[i];
    gboolean capture = sk_position_is_capture (&marks->position, move);

    if (move.from == marks->selected && move.to == point) {
      add_phrase (name, capture ? _ ("capture here") : _ ("step here"));
    } else if (move.from == point && capture) {
      g_autofree char *phrase =
          g_strdup_printf (_ ("can capture %s"), sk_point_name (move.to).text);

      add_phrase (name, phrase);
    } else if (move.from == point) {
      can_step = TRUE;
    }
  }
  if (can_step)
    add_phrase (name, _ ("can step"));
}

static void
describe_arrows (GString *name, const SkMarks *marks, SkPoint point)
{
  for (int i = 0; i < sk_marks_arrows_shown (marks); i++) {
    g_autofree char *phrase = NULL;

    if (marks->arrows[i].from == point)
      add_phrase (name, phrase = sk_arrow_name (marks->arrows[i]));
  }
  if (marks->drawing.colour != 0 && marks->drawing.from == point)
    add_phrase (name, _ ("drawing from here"));
}

void
sk_board_points_update (SkBoardView *self)
{
  const char *contents[] = { _ ("white piece"), _ ("black piece"), _ ("empty") };
  const SkPosition *position = &self->marks.position;
  guint64 threatened =
      self->marks.show_threats ? sk_threatened_pieces (position, position->turn) : 0;
  SkMoveList legal = { 0 };

  if (!self->has_buttons)
    return;
  fit_buttons (self);
  if (self->input == SK_BOARD_INPUT_MOVES)
    sk_list_moves (position, self->marks.steps, &legal);

  for (guint64 points = position->board->points; points;) {
    SkPoint point = sk_points_pop (&points);
    GObject *button = G_OBJECT (self->buttons[point]);
    g_autoptr (GString) name = g_string_new (sk_point_name (point).text);

    add_phrase (name, contents[sk_position_side_at (position, point)]);
    describe_moves (name, &self->marks, &legal, point);
    if (threatened & sk_point_bit (point))
      add_phrase (name, _ ("threatened"));
    describe_arrows (name, &self->marks, point);

    /* Each update is a message on the accessibility bus, changed or not. */
    if (g_strcmp0 (g_object_get_data (button, "name"), name->str) == 0)
      continue;
    g_object_set_data_full (button, "name", g_strdup (name->str), g_free);
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    name->str, -1);
  }
}

void
sk_board_points_allocate (SkBoardView *self, const SkGeometry *geometry)
{
  for (SkPoint point = 0; point < SK_MAX_POINTS; point++) {
    SkCoords centre = sk_geometry_to_pixels (geometry, sk_geometry_coords (geometry, point));
    int cell = geometry->cell;

    if (self->buttons[point] == NULL)
      continue;
    /* GTK insists that a widget is measured before it is placed. */
    gtk_widget_measure (self->buttons[point], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                        NULL);
    gtk_widget_size_allocate (
        self->buttons[point],
        &(GtkAllocation){ (int) centre.x - cell / 2, (int) centre.y - cell / 2, cell, cell }, -1);
  }
}
