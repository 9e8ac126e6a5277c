/* Edits the comment and the mark of the move in view. It is out of sight until it is asked for. */
#pragma once

#include <adwaita.h>

#include "app/window/model/study-state.h"

#define SK_TYPE_COMMENT_EDITOR (sk_comment_editor_get_type ())
G_DECLARE_FINAL_TYPE (SkCommentEditor, sk_comment_editor, SK, COMMENT_EDITOR, AdwBin)

/* Adds "comment" to the "game" @actions, and the keys for "mark". @study must outlive it. */
GtkWidget *sk_comment_editor_new (SkStudy *study, GActionGroup *actions);
