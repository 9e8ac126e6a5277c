/* Edits the mark and the comment of the move in view. Each change takes effect at once. */
#pragma once

#include <gtk/gtk.h>

#include "app/window/model/study-state.h"

#define SK_TYPE_COMMENT_EDITOR (sk_comment_editor_get_type ())
G_DECLARE_FINAL_TYPE (SkCommentEditor, sk_comment_editor, SK, COMMENT_EDITOR, GtkBox)

/* Its buttons activate "game.mark". Their shortcuts go on @keys, to work while it is hidden.
 * @toggle is the button that shows it, which Escape releases. */
GtkWidget *sk_comment_editor_new (SkStudy *study, GtkWidget *keys, GtkToggleButton *toggle);
