/* The desktop's dialog for choosing files. */
#pragma once

#include <gtk/gtk.h>

/* Makes a modal GtkFileChooserNative, for the caller to show. It frees itself after "response". */
gpointer sk_file_chooser_new (GtkWindow *window, const char *title, GtkFileChooserAction action);

/* Adds a filter for @extension, such as ".png", and one for all files. Returns the first, which
 * belongs to @chooser. */
GtkFileFilter *sk_file_chooser_add_filters (GtkFileChooser *chooser, const char *extension);

/* The file's name without its folder, as valid UTF-8. */
char *sk_file_display_name (GFile *file);
