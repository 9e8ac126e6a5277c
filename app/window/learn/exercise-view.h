/* The base class of the pages that ask for a move: a board, a task, the feedback on the last try,
 * and three buttons. A subclass fills the header, and connects to the buttons. */
#pragma once

#include <adwaita.h>

#include "app/window/board/board-view.h"

typedef enum {
  SK_STAGE_EMPTY, /* There is nothing to ask */
  SK_STAGE_ASKING,
  SK_STAGE_WRONG,
  SK_STAGE_OVER,
} SkExerciseStage;

typedef enum {
  SK_FEEDBACK_HINT,
  SK_FEEDBACK_WRONG,
  SK_FEEDBACK_RIGHT,
} SkFeedback;

typedef struct {
  AdwBin parent_instance;
  GSettings *settings; /* Owned by the Learn view */
  SkExerciseStage stage;
  SkSteps steps; /* Set by the subclass */
  guint scroll_source;

  SkBoardView *board;
  GtkBox *header, *buttons;
  GtkWidget *field, *hint, *again, *next;
  GtkAdjustment *scrolling;
  GtkLabel *title, *task, *feedback;
} SkExerciseView;

typedef struct {
  AdwBinClass parent_class;

  /* Called when the player makes or types a legal move. */
  void (*answer) (SkExerciseView *self, SkMove move);
} SkExerciseViewClass;

#define SK_TYPE_EXERCISE_VIEW (sk_exercise_view_get_type ())
GType sk_exercise_view_get_type (void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkExerciseView, g_object_unref)

gpointer sk_exercise_view_new (GType subclass, GSettings *settings);

/* Shows the buttons for @stage. After an answer, the suggested one takes the focus. */
void sk_exercise_view_set_stage (SkExerciseView *self, SkExerciseStage stage);

/* This also hides the feedback. */
void sk_exercise_view_set_task (SkExerciseView *self, const char *title, const char *task);

/* Announces @task, and then the pieces if a move is wanted. */
void sk_exercise_view_speak_task (SkExerciseView *self, const char *task);

/* Shows and announces @text. Move the focus first, or moving it would cut the speech short. */
void sk_exercise_view_give_feedback (SkExerciseView *self, SkFeedback kind, const char *text);

/* Binds @board to the settings, but always shows the coordinates and markers that texts refer
 * to. */
void sk_board_view_bind_for_teaching (SkBoardView *board, GSettings *settings);
