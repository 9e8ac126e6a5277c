/* Handles the pointer, touch and the keyboard on the board. All three activate points. */
#include "app/window/board/board-view-private.h"
#include "core/rules/moves.h"

static gboolean
is_own_piece (SkBoardView *self, SkPoint point)
{
  SkSide turn = self->marks.position.turn;

  return sk_position_side_at (&self->marks.position, point) ==
         (self->input == SK_BOARD_INPUT_PREMOVES ? sk_side_other (turn) : turn);
}

/* A premove may aim at the mover's own piece, to capture back there. */
static gboolean
is_recapture (SkBoardView *self, SkMove move)
{
  const SkPosition *position = &self->marks.position;

  return self->input == SK_BOARD_INPUT_PREMOVES && move.from != SK_NO_POINT &&
         move.from != move.to &&
         (sk_threatened_pieces (position, sk_side_other (position->turn)) &
          sk_point_bit (move.to)) &&
         sk_route_find (position, move).length > 0;
}

/* After a refused move, a click on the same piece keeps it selected for another try. */
static gboolean
would_deselect (SkBoardView *self, SkPoint point)
{
  return point == self->marks.selected && self->marks.refused.refusal == SK_REFUSAL_NONE;
}

static void
try_move (SkBoardView *self, SkPoint from, SkPoint to)
{
  g_signal_emit_by_name (self, "move-tried", (guint) from, (guint) to);
}

void
sk_board_input_activate (SkBoardView *self, SkPoint point)
{
  SkPoint selected = self->marks.selected;

  if (self->input == SK_BOARD_INPUT_NONE)
    return;
  /* The player acts on the real position, so the drawing catches up first. */
  sk_board_animation_stop (self);
  self->cursor = point;

  if (self->input == SK_BOARD_INPUT_POINTS)
    g_signal_emit_by_name (self, "point-activated", (guint) point);
  else if (is_own_piece (self, point) && !is_recapture (self, (SkMove){ selected, point }))
    sk_board_view_select (self, would_deselect (self, point) ? SK_NO_POINT : point);
  else if (selected != SK_NO_POINT)
    try_move (self, selected, point);
  else if (sk_position_side_at (&self->marks.position, point) != SK_NOBODY)
    try_move (self, point, point); /* The refusal explains whose piece it is */
}

SkPoint
sk_board_input_point_at (SkBoardView *self, double x, double y)
{
  SkGeometry geometry = sk_board_view_get_geometry (self);

  return sk_geometry_point_near (&geometry, sk_geometry_from_pixels (&geometry, x, y));
}

static void
hover (SkBoardView *self, SkPoint point)
{
  if (point == self->hovered)
    return;
  self->hovered = point;
  g_signal_emit_by_name (self, "point-hovered", (guint) point);
}

static void
on_motion (SkBoardView *self, double x, double y)
{
  hover (self, sk_board_input_point_at (self, x, y));
}

static void
on_leave (SkBoardView *self)
{
  hover (self, SK_NO_POINT);
}

static void
focus_point (SkBoardView *self, SkPoint point)
{
  if (self->marks.drawing.colour != 0) {
    self->marks.drawing.to = point;
    sk_board_view_marks_changed (self);
  }
  gtk_widget_grab_focus (self->buttons[point]);
  g_signal_emit_by_name (self, "point-hovered", (guint) point);
}

static void
on_press (SkBoardView *self, double x, double y, GtkGesture *gesture)
{
  SkPoint point = sk_board_input_point_at (self, x, y);

  self->marks.drawing.colour = 0;
  self->has_keyboard = FALSE;
  if (point == SK_NO_POINT || self->input == SK_BOARD_INPUT_NONE) {
    if (self->marks.selected != SK_NO_POINT)
      sk_board_view_select (self, SK_NO_POINT);
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
    return;
  }

  /* The gesture is claimed, or dragging a piece with a finger would scroll the page. */
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  focus_point (self, point);
  /* While setting up, a click on a piece differs from a drag only at the release. */
  if (self->input == SK_BOARD_INPUT_POINTS &&
      sk_position_side_at (&self->marks.position, point) != SK_NOBODY) {
    self->pressed = point;
    return;
  }
  self->pressed_selected = would_deselect (self, point);
  if (!self->pressed_selected)
    sk_board_input_activate (self, point);
  self->pressed = point == self->marks.selected ? point : SK_NO_POINT;
}

static void
on_drag (SkBoardView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  SkGeometry geometry = sk_board_view_get_geometry (self);
  double x, y;

  if (self->pressed == SK_NO_POINT)
    return;
  if (self->dragged.from == SK_NO_POINT &&
      !gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy))
    return;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  x = CLAMP (x + dx, geometry.left, geometry.left + geometry.side);
  y = CLAMP (y + dy, geometry.top, geometry.top + geometry.side);
  self->dragged = (SkMovingPiece){ self->pressed, sk_geometry_from_pixels (&geometry, x, y) };
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_cancel (SkBoardView *self)
{
  self->pressed = self->dragged.from = SK_NO_POINT;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_release (SkBoardView *self)
{
  SkGeometry geometry = sk_board_view_get_geometry (self);
  gboolean was_dragged = self->dragged.from != SK_NO_POINT;
  SkPoint from = self->pressed;
  SkPoint to = was_dragged ? sk_geometry_point_near (&geometry, self->dragged.coords) : from;

  on_cancel (self);
  if (from == SK_NO_POINT || to == SK_NO_POINT)
    return;

  if (to != from) {
    self->dropped = (SkMove){ from, to };
    try_move (self, from, to);
    self->dropped = SK_NO_MOVE;
  } else if (self->input == SK_BOARD_INPUT_POINTS && !was_dragged) {
    sk_board_input_activate (self, from);
  } else if (self->pressed_selected && !was_dragged) {
    sk_board_view_select (self, SK_NO_POINT);
  }
}

gboolean
sk_board_view_has_keyboard (SkBoardView *self)
{
  return (self->has_keyboard || self->marks.drawing.colour != 0 ||
          self->marks.selected != SK_NO_POINT) &&
         gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
}

void
sk_board_view_take_keyboard (SkBoardView *self)
{
  self->has_keyboard = gtk_widget_grab_focus (GTK_WIDGET (self));
}

static gboolean
move_cursor (SkBoardView *self, int right, int down)
{
  SkGeometry geometry = sk_board_view_get_geometry (self);
  SkCoords coords = sk_geometry_coords (&geometry, self->cursor);
  SkPoint next =
      sk_geometry_point_near (&geometry, (SkCoords){ coords.x + right, coords.y + down });

  self->has_keyboard = TRUE;
  if (next != SK_NO_POINT)
    focus_point (self, next);
  /* GTK shows the focus ring only after its own focus keys. */
  gtk_window_set_focus_visible (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), TRUE);
  return GDK_EVENT_STOP;
}

static gboolean
on_key (SkBoardView *self, guint key, guint code, GdkModifierType modifiers)
{
  if (modifiers & gtk_accelerator_get_default_mod_mask ())
    return GDK_EVENT_PROPAGATE;

  switch (key) {
  case GDK_KEY_Left:
  case GDK_KEY_KP_Left:
    return move_cursor (self, -1, 0);
  case GDK_KEY_Right:
  case GDK_KEY_KP_Right:
    return move_cursor (self, 1, 0);
  case GDK_KEY_Up:
  case GDK_KEY_KP_Up:
    return move_cursor (self, 0, -1);
  case GDK_KEY_Down:
  case GDK_KEY_KP_Down:
    return move_cursor (self, 0, 1);
  case GDK_KEY_Return:
  case GDK_KEY_KP_Enter:
  case GDK_KEY_space:
    /* A GtkButton would wait 250 ms before activating, which is too slow for a quick player. */
    sk_board_input_activate (self, self->cursor);
    return GDK_EVENT_STOP;
  case GDK_KEY_Escape:
    if (self->marks.selected == SK_NO_POINT) {
      self->has_keyboard = FALSE;
      return GDK_EVENT_PROPAGATE;
    }
    on_cancel (self);
    sk_board_view_select (self, SK_NO_POINT);
    return GDK_EVENT_STOP;
  default:
    return GDK_EVENT_PROPAGATE;
  }
}

void
sk_board_input_init (SkBoardView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();

  self->hovered = SK_NO_POINT;
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_press), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_release), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (on_cancel), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
