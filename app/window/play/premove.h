/* In a game with a clock the player may choose a move while the other side thinks. It is played as
 * soon as their turn comes, if it is legal then. */
#pragma once

#include "app/window/board/board-view.h"
#include "app/window/model/move-cursor.h"
#include "app/window/play/status-panel.h"

/* Set the first six fields, and zero the rest. */
typedef struct {
  SkBoardView *board;
  SkStatusPanel *status;
  SkCursor *cursor;
  void (*changed) (gpointer owner);           /* A premove has been set or cancelled */
  void (*play) (gpointer owner, SkMove move); /* The premove is due and legal */
  gpointer owner;

  SkTable *table;
  SkMove move;
  int ply; /* At which it is to be played; 0 if there is no premove */
  guint source;
} SkPremove;

gboolean sk_premove_is_possible (const SkPremove *self, SkTable *table);

/* Replaces any other premove. @move may be nonsense, which is refused with a notice. @table must
 * last until the next reset. */
void sk_premove_set (SkPremove *self, SkTable *table, SkMove move);
void sk_premove_cancel (SkPremove *self);

/* Call it when the table or the cursor has changed. It schedules a premove that is due, and cancels
 * one that never will be. */
void sk_premove_update (SkPremove *self);

/* Forgets the premove without touching the widgets. It must be called before @self is freed. */
void sk_premove_reset (SkPremove *self);
