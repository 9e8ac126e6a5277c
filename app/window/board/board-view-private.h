/* The state of SkBoardView, shared by the files that implement its animation, input and buttons. */
#pragma once

#include <adwaita.h>

#include "app/window/board/board-view.h"
#include "app/window/board/render-cache.h"

typedef struct {
  SkPosition before;
  SkMove move;
  SkRoute route; /* Empty for a step */
} SkAnimatedMove;

struct _SkBoardView {
  GtkWidget parent_instance;

  SkMarks marks; /* As they will be when all animations have ended */
  SkRenderCache cache;
  SkBoardInput input;
  gboolean flipped;
  gboolean show_coordinates;
  double pace;

  GQueue queue; /* Of SkAnimatedMove; the head is being animated */
  AdwAnimation *animation;
  double progress; /* Of the head. The animation's own value is stale until its first frame. */

  SkPoint hovered;
  SkPoint pressed;
  gboolean pressed_selected; /* So that a second click puts the piece down */
  SkMovingPiece dragged;
  SkMove dropped; /* During "move-tried": a dragged step, which needs no animation */

  gboolean has_buttons; /* A diagram has none */
  GtkWidget *buttons[SK_MAX_POINTS];
  SkPoint cursor;
  gboolean has_keyboard; /* The player came by Tab or used a key here, and has not clicked since */
};

SkGeometry sk_board_view_get_geometry (SkBoardView *self);
void sk_board_view_marks_changed (SkBoardView *self);

void sk_board_animation_init (SkBoardView *self);
void sk_board_animation_add (SkBoardView *self, const SkAnimatedMove *entry);
/* Skips to the end of every queued move, without emitting "landed". */
void sk_board_animation_stop (SkBoardView *self);
SkMovingPiece sk_board_animation_get_piece (SkBoardView *self);

void sk_board_input_init (SkBoardView *self);
SkPoint sk_board_input_point_at (SkBoardView *self, double x, double y);
/* Does what a click on @point does. */
void sk_board_input_activate (SkBoardView *self, SkPoint point);

/* Adds or removes buttons to fit the board's size, and updates their accessible names. */
void sk_board_points_update (SkBoardView *self);
void sk_board_points_allocate (SkBoardView *self, const SkGeometry *geometry);
