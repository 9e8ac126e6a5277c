/* A board with a task and the feedback on the last try, for a lesson or a puzzle. The widgets in
 * the properties "header" and "actions" go above and below the text. */
#pragma once

#include <adwaita.h>

#include "app/window/board/board-view.h"

typedef enum {
  SK_FEEDBACK_HINT,
  SK_FEEDBACK_WRONG,
  SK_FEEDBACK_RIGHT,
} SkFeedback;

#define SK_TYPE_EXERCISE_VIEW (sk_exercise_view_get_type ())
G_DECLARE_FINAL_TYPE (SkExerciseView, sk_exercise_view, SK, EXERCISE_VIEW, AdwBin)

SkBoardView *sk_exercise_view_get_board (SkExerciseView *self);

/* Sets whether the view takes moves. A typed move also arrives as the board's "move-tried". */
void sk_exercise_view_set_asking (SkExerciseView *self, gboolean asking);

/* This also hides the feedback. */
void sk_exercise_view_set_task (SkExerciseView *self, const char *title, const char *task);

/* Shows and announces @text. Move the focus first, or moving it would cut the speech short. */
void sk_exercise_view_give_feedback (SkExerciseView *self, SkFeedback kind, const char *text);

/* Binds @board to the settings, but always shows the coordinates and markers that texts refer
 * to. */
void sk_board_view_bind_for_teaching (SkBoardView *board, GSettings *settings);
