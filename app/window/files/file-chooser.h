/* Dialogs for choosing files. Each releases @data with @destroy, whether or not a file is chosen.
 */
#pragma once

#include <gtk/gtk.h>

typedef void (*SkFileChosenFunc) (GtkWindow *window, GFile *file, gpointer data);
typedef void (*SkFilesChosenFunc) (GtkWindow *window, GListModel *files, gpointer data);

/* Asks where to save. A name with no extension gets that of @suggested_name. */
void sk_choose_file_to_save (GtkWindow *window, const char *title, const char *suggested_name,
                             SkFileChosenFunc chosen, gpointer data, GDestroyNotify destroy);

/* Asks for a program to run, which may have any name. */
void sk_choose_program_file (GtkWindow *window, SkFileChosenFunc chosen, gpointer data,
                             GDestroyNotify destroy);

/* Asks for one or more files of records to open. */
void sk_choose_record_files (GtkWindow *window, SkFilesChosenFunc chosen, gpointer data,
                             GDestroyNotify destroy);

/* The file's name without its folder, as valid UTF-8. */
char *sk_file_display_name (GFile *file);
