/* Recognises a link to a game in text that was typed, pasted or passed as an argument. */
#pragma once

#include <gtk/gtk.h>

/* If @text, which may be any bytes, is a link or a message with one, offers to join it and returns
 * TRUE. A link among a record's tags or comments does not count. */
gboolean sk_open_link (GtkWidget *widget, const char *text);
