/* Shared by the parts of SkPlayView: what it shows, its actions and its help for a beginner. */
#pragma once

#include "app/window/board/board-view.h"
#include "app/window/model/cursor.h"
#include "app/window/play/hints.h"
#include "app/window/play/play-view.h"
#include "app/window/play/player-card.h"
#include "app/window/widgets/move-list.h"

#define SK_NOTHING_DRAWN (-2)

struct _SkPlayView {
  AdwBin parent_instance;
  SkSession *session;
  SkHosting *hosting; /* NULL in a build with no API */
  SkTable *table;
  GActionGroup *actions;
  SkHints *hints;

  SkCursor *cursor;
  int drawn_ply;
  SkSide drawn_offer;
  gboolean turned;        /* The player has flipped the board */
  gboolean was_over;      /* As last shown, so that the end sounds once */
  gboolean end_sound_due; /* When the last piece lands */
  char *notice;           /* Stands in for the status's detail until the next move or choice */
  char *news;     /* The other side's answer to an offer, until the player moves or offers again */
  char *spoken;   /* The status as last announced */
  char *threat;   /* On the marked piece that the player points at */
  char *question; /* Why the next move, which is on the board but not played, gives a piece away */
  SkMove questioned;
  SkMove premove;
  int premove_ply; /* At which it is to be played; 0 for none */
  guint premove_source, deadline_source;

  GtkWidget *layout;
  SkBoardView *board;
  GtkGrid *panel;
  SkPlayerCard *top_card;
  SkPlayerCard *bottom_card;
  GtkStack *middle;
  SkMoveListView *moves;
  GtkBox *steps;
  GtkWidget *buttons;
  GtkWidget *status;
  GtkLabel *headline;
  GtkLabel *deadline;
  GtkLabel *detail;
  GtkLabel *footnote;
  GtkLabel *countdown;
  GtkProgressBar *countdown_bar;
  GtkBox *answers, *short_answers;
};

void sk_play_view_refresh (SkPlayView *self);

/* Also while paused: picking up a piece resumes the game. */
gboolean sk_play_view_takes_moves (SkPlayView *self);

/* Plays legal @move, with no question asked. */
void sk_play_view_move (SkPlayView *self, SkMove move);

/* Shows and speaks @notice, which may be NULL. */
void sk_play_view_say (SkPlayView *self, const char *notice);

/* Shows or hides a part of the panel that holds buttons, which moves the others too. */
void sk_play_view_reveal (SkPlayView *self, GtkWidget *part, gboolean shown);

/* Whether whoever holds the table's remote seat can be heard. */
gboolean sk_play_view_is_reachable (SkPlayView *self);

void sk_play_actions_init (SkPlayView *self);
void sk_play_actions_update (SkPlayView *self);

/* Shows the buttons under the status whose actions are enabled, and hides the others. */
void sk_status_buttons_update (SkPlayView *self);

/* The button for the "game" action @name, which is made if need be. */
GtkWidget *sk_status_buttons_get (SkPlayView *self, const char *name);

void sk_beginner_help_init (SkPlayView *self);

/* The first and the last step of a refresh. */
void sk_beginner_help_drop_stale (SkPlayView *self);
void sk_beginner_help_mark (SkPlayView *self);

/* Whether legal @move is held back until the player has answered a question. */
gboolean sk_beginner_help_question (SkPlayView *self, SkMove move);

/* The next refresh puts the board back. */
void sk_beginner_help_drop_question (SkPlayView *self);

gboolean sk_beginner_help_are_offered (SkPlayView *self);
void sk_beginner_help_offer (SkPlayView *self);

gboolean sk_premove_is_possible (SkPlayView *self);

/* Replaces any other. @move may be nonsense, which is refused aloud. */
void sk_premove_set (SkPlayView *self, SkMove move);
void sk_premove_cancel (SkPlayView *self);

/* After a refresh: plays it if its time has come, or drops it if that never will. */
void sk_premove_follow (SkPlayView *self);
