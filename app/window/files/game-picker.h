/* A window that lists the games in some files, to open one or to add them all to the history. */
#pragma once

#include <adwaita.h>

#include "app/window/model/game-session.h"
#include "core/store/import/collection.h"

#define SK_TYPE_GAME_PICKER (sk_game_picker_get_type ())
G_DECLARE_FINAL_TYPE (SkGamePicker, sk_game_picker, SK, GAME_PICKER, AdwWindow)

/* If @collection has one game and no faults, puts that game on the board. Otherwise shows the
 * picker, which is not modal. */
void sk_game_picker_open (GtkWindow *parent, SkSession *session, SkCollection *collection);
