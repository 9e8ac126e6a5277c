/* Help for a beginner: marks on the pieces under attack, and a question before a move that gives a
 * piece away. The question is shown beside the board, since a dialog would hide the reason. */
#pragma once

#include "app/window/board/board-view.h"
#include "core/coach/move-reasons.h"
#include "core/table/table.h"

/* Set the first two fields, and zero the rest. */
typedef struct {
  SkBoardView *board;
  GSettings *settings;

  gboolean applies; /* The player can move, in a local game */
  char *threat;     /* Explains the marked piece that the player points at; or NULL */
  char *question;   /* Why @move, shown but not yet played, gives a piece away; or NULL */
  SkMove move;
} SkBeginnerHelp;

/* Drops a question or a threat that no longer holds. @moved is whether another ply is in view. */
void sk_beginner_help_update (SkBeginnerHelp *self, SkTable *table, gboolean can_move,
                              gboolean moved);

/* Marks the pieces under attack. If there are any, the game becomes unrated. */
void sk_beginner_help_mark_threats (SkBeginnerHelp *self, SkTable *table);

/* Draws and explains any attack on @point. Returns FALSE if there was nothing to change. */
gboolean sk_beginner_help_explain_threat (SkBeginnerHelp *self, SkTable *table, SkPoint point);

/* If the legal @move gives a piece away, sets the question and returns the reason. Otherwise the
 * reason's kind is SK_REASON_NONE. */
SkReason sk_beginner_help_check_move (SkBeginnerHelp *self, SkTable *table, SkMove move);
