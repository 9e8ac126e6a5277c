/* Animates moves, one after another. The board's position is already the final one, and only the
 * drawing lags behind. */
#include "app/window/board/board-view-private.h"

#define STEP_MS 200
#define CAPTURE_START_MS 350
#define CAPTURE_MS_A_CELL 65

static guint
duration_of (SkBoardView *self, const SkAnimatedMove *entry)
{
  SkGeometry geometry = sk_board_view_get_geometry (self);
  double length = sk_geometry_route_length (&geometry, &entry->route);

  if (entry->route.length > 0)
    return (guint) (self->pace * (CAPTURE_START_MS + CAPTURE_MS_A_CELL * length));
  return sk_move_equal (entry->move, self->dropped) ? 0 : (guint) (self->pace * STEP_MS);
}

static void
start_next (SkBoardView *self)
{
  const SkAnimatedMove *entry = g_queue_peek_head (&self->queue);

  sk_render_cache_invalidate_marks (&self->cache);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (entry == NULL)
    return;

  self->progress = 0;
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation),
                                    duration_of (self, entry));
  adw_animation_play (self->animation);
  if (adw_timed_animation_get_duration (ADW_TIMED_ANIMATION (self->animation)) == 0)
    adw_animation_skip (self->animation);
}

static void
on_done (SkBoardView *self)
{
  g_autofree SkAnimatedMove *entry = g_queue_pop_head (&self->queue);

  if (entry == NULL)
    return;
  start_next (self);
  g_signal_emit_by_name (self, "landed", entry->route.length > 0);
}

static void
on_progress (double value, gpointer self)
{
  SK_BOARD_VIEW (self)->progress = value;
  gtk_widget_queue_draw (self);
}

void
sk_board_animation_init (SkBoardView *self)
{
  self->animation = adw_timed_animation_new (
      GTK_WIDGET (self), 0, 1, 0, adw_callback_animation_target_new (on_progress, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_EASE_IN_OUT_SINE);
  g_signal_connect_swapped (self->animation, "done", G_CALLBACK (on_done), self);
}

void
sk_board_animation_add (SkBoardView *self, const SkAnimatedMove *entry)
{
  g_queue_push_tail (&self->queue, g_memdup2 (entry, sizeof *entry));
  if (self->queue.length == 1)
    start_next (self);
}

void
sk_board_animation_stop (SkBoardView *self)
{
  if (g_queue_is_empty (&self->queue))
    return;
  g_queue_clear_full (&self->queue, g_free);
  adw_animation_reset (self->animation);
  start_next (self);
}

SkMovingPiece
sk_board_animation_get_piece (SkBoardView *self)
{
  const SkAnimatedMove *entry = g_queue_peek_head (&self->queue);
  SkGeometry geometry = sk_board_view_get_geometry (self);
  double fraction = self->progress;
  SkMovingPiece piece = { entry->move.from };

  if (entry->route.length > 0)
    piece.coords = sk_geometry_along_route (
        &geometry, &entry->route, fraction * sk_geometry_route_length (&geometry, &entry->route));
  else
    piece.coords = sk_coords_between (sk_geometry_coords (&geometry, entry->move.from),
                                      sk_geometry_coords (&geometry, entry->move.to), fraction);
  return piece;
}

guint
sk_board_view_get_busy_ms (SkBoardView *self)
{
  double total = 0;

  for (GList *link = self->queue.head; link; link = link->next)
    total += duration_of (self, link->data) * (link->prev ? 1 : 1 - self->progress);
  return (guint) total;
}
