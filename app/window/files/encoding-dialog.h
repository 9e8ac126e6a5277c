/* Asks which encoding a file is in, and shows how a line of it reads in each. */
#pragma once

#include <adwaita.h>

/* @encoding is a static string, or NULL if the player chose none. */
typedef void (*SkEncodingChosenFunc) (const char *encoding, gpointer data);

/* @bytes is a file that is not UTF-8, and @fault is the message about it. @chosen is called once.
 */
void sk_choose_encoding (GtkWindow *window, GBytes *bytes, const char *fault,
                         SkEncodingChosenFunc chosen, gpointer data);
