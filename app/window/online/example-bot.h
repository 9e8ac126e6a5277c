/* Runs the example Python bot as an opponent. */
#pragma once

#include <gtk/gtk.h>

/* Starts the bot in the open seat of game @id at @url. It stops when the game ends, or soon after
 * the window has closed. @button is insensitive until the bot fails. */
void sk_example_bot_start (GtkWidget *button, const char *url, const char *id);
