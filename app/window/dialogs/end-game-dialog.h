/* The question before the player ends a game. It belongs to that game: it says what the result
 * would be, changes when that does, and closes when the game ends or the board shows another. */
#pragma once

#include <adwaita.h>

#include "app/window/model/session.h"

typedef enum {
  SK_QUESTION_RESIGN,
  SK_QUESTION_COUNT, /* Offers one, or accepts the other side's offer */
  SK_QUESTION_LEAVE, /* Resigns, or with the response "keep" leaves the game running */
} SkQuestionKind;

/* @table is unfinished and seats a person. On "confirm" the dialog acts on it itself. */
AdwMessageDialog *sk_ask_ending (GtkWidget *widget, SkSession *session, SkTable *table,
                                 SkQuestionKind kind);
