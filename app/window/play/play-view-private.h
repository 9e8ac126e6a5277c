/* Shared by the parts of SkPlayView: what it shows, and its actions. */
#pragma once

#include "app/window/board/board-view.h"
#include "app/window/coach/hinter.h"
#include "app/window/play/move-list.h"
#include "app/window/play/play-view.h"
#include "app/window/play/player-card.h"

#define SK_LATEST_PLY G_MAXINT

struct _SkPlayView {
  AdwBin parent_instance;
  SkSession *session;
  SkTable *table;
  GSimpleActionGroup *actions;
  SkHinter *hinter;

  int looked_at_ply; /* Or SK_LATEST_PLY */
  int drawn_ply;
  gboolean turned;        /* The player has flipped the board */
  gboolean was_over;      /* As last shown, so that the end sounds once */
  gboolean end_sound_due; /* When the last piece lands */
  gboolean paused_by_leaving;
  char *notice; /* Stands in for the status's detail until the next move or choice */
  char *spoken; /* The status as last announced */

  GtkWidget *layout;
  SkBoardView *board;
  GtkGrid *panel;
  SkPlayerCard *top_card;
  SkPlayerCard *bottom_card;
  GtkStack *middle;
  SkMoveListView *moves;
  GtkEditable *entry;
  GtkWidget *buttons;
  GtkWidget *status;
  GtkLabel *headline;
  GtkLabel *detail;
  GtkLabel *countdown;
  GtkWidget *answers;
};

/* The plies played in the position on the board. */
int sk_play_view_shown_ply (SkPlayView *self);
void sk_play_view_look_at (SkPlayView *self, int ply);
void sk_play_view_refresh (SkPlayView *self);

/* Shows and speaks @notice, which may be NULL. */
void sk_play_view_say (SkPlayView *self, const char *notice);

void sk_play_actions_init (SkPlayView *self);
void sk_play_actions_update (SkPlayView *self);
