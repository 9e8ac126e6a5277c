/* Opens games from files and the clipboard. They are parsed in the background before anything
 * changes. A failure is shown in a dialog over @window. */
#pragma once

#include <gtk/gtk.h>

#include "app/window/model/game-session.h"

/* @files holds at least one GFile. */
void sk_open_files (GtkWindow *window, GListModel *files, SkSession *session);

/* Asks which files to open. */
void sk_open_chosen_files (GtkWindow *window, SkSession *session);

/* Opens the game or link on the clipboard, or starts a game from the position there. */
void sk_open_clipboard (GtkWindow *window, SkSession *session);
