#pragma once

#include <adwaita.h>

#include "app/window/model/session.h"
#include "core/store/import/collection.h"

#define SK_TYPE_GAME_PICKER (sk_game_picker_get_type ())
G_DECLARE_FINAL_TYPE (SkGamePicker, sk_game_picker, SK, GAME_PICKER, AdwWindow)

/* Puts the only game of @collection on the board. Anything else is listed, to choose a game from or
 * to add to the history, in a window that leaves @parent usable. */
void sk_game_picker_open (GtkWindow *parent, SkSession *session, SkCollection *collection);
