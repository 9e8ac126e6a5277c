/* Hints on the board of a game in play: first the piece, then the move. */
#pragma once

#include "app/window/board/board-view.h"
#include "app/window/play/status-panel.h"
#include "core/base/job.h"
#include "core/coach/hint.h"

/* Set the first two fields, and zero the rest. */
typedef struct {
  SkBoardView *board;
  SkStatusPanel *status;

  SkJob *job;
  int presses;
  SkPosition position; /* Where they were made */
  SkHint hint;
} SkHints;

/* Call it whenever the board or the table has changed. Returns whether a hint is available. */
gboolean sk_hints_update (SkHints *self, SkTable *table, int shown_ply);

/* Shows the next part of the hint, and makes the game unrated. */
void sk_hints_show_next (SkHints *self, SkTable *table);

/* Stops a search that is still running, and removes its notice. */
void sk_hints_interrupt (SkHints *self);

/* Forgets the hint without touching the widgets. It must be called before @self is freed. */
void sk_hints_reset (SkHints *self);
