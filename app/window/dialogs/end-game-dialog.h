/* The confirmation before the player ends a game. It shows what the result would be, updates when
 * that changes, and closes when the game ends or another is shown. */
#pragma once

#include <adwaita.h>

#include "app/window/model/game-session.h"

typedef enum {
  SK_QUESTION_END,   /* Resigns, offers a count, or accepts the other side's offer of one */
  SK_QUESTION_LEAVE, /* Resigns, or with the response "keep" leaves the game running */
} SkQuestionKind;

/* @table must be unfinished and seat a person. The dialog ends the game itself. */
AdwMessageDialog *sk_ask_ending (GtkWidget *widget, SkSession *session, SkTable *table,
                                 SkQuestionKind kind);
