/* Edits the mark and the comment of the move in view. Each change takes effect at once. */
#pragma once

#include <gtk/gtk.h>

#include "app/window/model/study.h"

#define SK_TYPE_NOTE_EDITOR (sk_note_editor_get_type ())
G_DECLARE_FINAL_TYPE (SkNoteEditor, sk_note_editor, SK, NOTE_EDITOR, GtkBox)

/* Its buttons activate "game.mark". Their shortcuts go on @keys, to work while it is hidden. */
GtkWidget *sk_note_editor_new (SkStudy *study, GtkWidget *keys);
