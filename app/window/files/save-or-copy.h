/* Copies games to the clipboard and saves them to files, and shows whether that worked. */
#pragma once

#include <gtk/gtk.h>

#include "app/window/model/study-state.h"

void sk_copy_game (GtkWidget *widget, const SkRecord *record);

/* These three ask where to save. With a @study of @table, the first saves the study's record. */
void sk_save_game (GtkWindow *window, SkTable *table, SkStudy *study);
void sk_save_picture (GtkWindow *window, const char *name, GBytes *picture); /* Takes it */
void sk_save_history (GtkWindow *window, const char *archive_path);

/* Waits for the files that are being saved, at exit. */
void sk_save_flush (void);
