/* Copies games to the clipboard and saves them to files, and shows whether that worked. */
#pragma once

#include <gtk/gtk.h>

#include "app/window/model/study.h"

void sk_copy_game (GtkWidget *widget, const SkRecord *record);
void sk_copy_position (GtkWidget *widget, const SkPosition *position);

/* These ask where to save. */
void sk_save_game (GtkWindow *window, SkTable *table);
void sk_save_study (GtkWindow *window, SkStudy *study);
void sk_save_picture (GtkWindow *window, const char *name, GBytes *picture); /* Takes it */
void sk_save_history (GtkWindow *window, const char *archive_path);
