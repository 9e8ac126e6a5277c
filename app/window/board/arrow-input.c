/* Lets the player draw arrows and rings with the right button or the keyboard. */
#include "app/window/board/board-view-private.h"

void
sk_board_view_set_arrows (SkBoardView *self, const SkPosition *position, const SkArrow *arrows,
                          int n_arrows)
{
  self->marks.drawn_on = *position;
  self->marks.n_arrows = MIN (n_arrows, SK_MAX_ARROWS);
  for (int i = 0; i < self->marks.n_arrows; i++)
    self->marks.arrows[i] = arrows[i];
  sk_board_view_marks_changed (self);
}

void
sk_board_view_toggle_arrow (SkBoardView *self, SkArrow arrow)
{
  SkArrow kept[SK_MAX_ARROWS + 1];
  int length = 0;
  gboolean repeated = FALSE;

  for (int i = 0; i < sk_marks_arrows_shown (&self->marks); i++) {
    SkArrow old = self->marks.arrows[i];

    if (old.from != arrow.from || old.to != arrow.to)
      kept[length++] = old;
    else
      repeated = old.colour == arrow.colour;
  }
  kept[length] = arrow;
  sk_board_view_set_arrows (self, &self->marks.position, kept, length + !repeated);
}

static void
begin (SkBoardView *self, SkPoint point, GdkModifierType modifiers)
{
  int colour = (modifiers & GDK_SHIFT_MASK ? 1 : 0) + (modifiers & GDK_CONTROL_MASK ? 2 : 0);

  sk_board_animation_stop (self);
  self->marks.drawing = (SkArrow){ "GRBY"[colour], point, point };
  sk_board_view_select (self, SK_NO_POINT);
}

static void
cancel (SkBoardView *self)
{
  self->marks.drawing.colour = 0;
  sk_board_view_marks_changed (self);
}

static void
finish (SkBoardView *self)
{
  SkArrow arrow = self->marks.drawing;

  cancel (self);
  if (arrow.colour != 0)
    g_signal_emit_by_name (self, "drawn", arrow.colour, (guint) arrow.from, (guint) arrow.to);
}

static void
on_press (SkBoardView *self, double x, double y, GtkEventController *gesture)
{
  SkPoint point = sk_board_input_point_at (self, x, y);

  if (point != SK_NO_POINT)
    begin (self, point, gtk_event_controller_get_current_event_state (gesture));
}

static void
on_drag (SkBoardView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  SkPoint point;
  double x, y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  point = sk_board_input_point_at (self, x + dx, y + dy);
  if (point == SK_NO_POINT || point == self->marks.drawing.to)
    return;
  self->marks.drawing.to = point;
  sk_board_view_marks_changed (self);
}

static gboolean
on_key (SkBoardView *self, guint key, guint code, GdkModifierType modifiers)
{
  gboolean is_pen = gdk_keyval_to_lower (key) == GDK_KEY_x;

  if (self->marks.drawing.colour == 0) {
    if (is_pen)
      begin (self, self->cursor, modifiers);
    return is_pen;
  }
  if (is_pen || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)
    finish (self);
  else if (key == GDK_KEY_Escape)
    cancel (self);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

void
sk_board_view_allow_drawing (SkBoardView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), GDK_BUTTON_SECONDARY);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_press), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (finish), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (cancel), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));

  /* The controller added last gets the key first, so Enter ends an arrow and moves no piece. */
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  g_signal_connect_swapped (focus, "leave", G_CALLBACK (cancel), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
}
