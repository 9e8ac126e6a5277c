/* Shared by the parts of SkBoardView: its state, its motion, its input and its point buttons. */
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

  SkMarks marks; /* As they are once all motion is over */
  SkRenderCache cache;
  SkBoardInput input;
  gboolean flipped;
  gboolean show_coordinates;
  double pace;

  GQueue queue; /* Of SkAnimatedMove; the head is under way */
  AdwAnimation *animation;
  double progress; /* Of the entry under way. The animation keeps its old value until its first
                      frame. */

  SkPoint hovered;
  SkPoint pressed;
  gboolean pressed_selected; /* So that a second click puts the piece down */
  SkMovingPiece dragged;
  SkMove dropped; /* While "move-tried" is answered: a step that needs no animation */

  gboolean has_buttons; /* A diagram has none */
  GtkWidget *buttons[SK_MAX_POINTS];
  SkPoint cursor;
};

SkGeometry sk_board_view_get_geometry (SkBoardView *self);
void sk_board_view_marks_changed (SkBoardView *self);

void sk_board_animation_init (SkBoardView *self);
void sk_board_animation_add (SkBoardView *self, const SkAnimatedMove *entry);
/* Jumps to the end of every run, with no "landed". */
void sk_board_animation_stop (SkBoardView *self);
SkMovingPiece sk_board_animation_get_piece (SkBoardView *self);

void sk_board_input_init (SkBoardView *self);
SkPoint sk_board_input_point_at (SkBoardView *self, double x, double y);
/* What a click on @point does. */
void sk_board_input_activate (SkBoardView *self, SkPoint point);

/* Makes the buttons fit the board, and renames them. */
void sk_board_points_update (SkBoardView *self);
void sk_board_points_allocate (SkBoardView *self, const SkGeometry *geometry);
void sk_board_points_clear (SkBoardView *self);
