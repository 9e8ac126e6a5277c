/* Toasts for the window that holds @widget. All text is plain, never markup. */
#pragma once

#include <adwaita.h>

/* Takes @toast. */
void sk_toast_show (GtkWidget *widget, AdwToast *toast);

void sk_toast (GtkWidget *widget, const char *message);

/* Shows a toast with a button that puts the game @id on the board. */
void sk_toast_game (GtkWidget *widget, const char *message, const char *id);

/* A toast with an SK_PLAY_ERROR's sentence. */
void sk_toast_error (GtkWidget *widget, const GError *error);

/* Puts @text on the clipboard, and shows @message in a toast. */
void sk_copy (GtkWidget *widget, const char *text, const char *message);
