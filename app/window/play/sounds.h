/* The sounds of a step, a capture and the end of a game. */
#pragma once

#include "app/window/board/board-view.h"

/* Set the first three fields, and zero the rest. */
typedef struct {
  GtkWidget *view; /* Nothing is played while it is hidden */
  SkBoardView *board;
  GSettings *settings;

  gboolean end_due; /* The game has ended, and its sound waits for the last piece to land */
} SkSounds;

/* Call this when a piece lands. */
void sk_sounds_play_move (SkSounds *self, gboolean capture);

/* Plays the end's sound, if it is due and the board is still. */
void sk_sounds_play_end (SkSounds *self);
