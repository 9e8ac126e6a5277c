/* The base class of the pages that ask for a move: a board, a card with the task and the feedback,
 * and a footer with a menu button. A subclass installs the actions of the card's buttons:
 * exercise.hint, exercise.again and exercise.next. */
#pragma once

#include "app/window/board/board-view.h"
#include "app/window/widgets/card.h"

typedef enum {
  SK_STAGE_ASKING,
  SK_STAGE_WRONG,
  SK_STAGE_OVER,
} SkExerciseStage;

typedef struct {
  AdwBin parent_instance;
  GSettings *settings; /* Owned by the Learn view */
  SkExerciseStage stage;
  char *overline, *title, *task;

  /* The subclass sets these. The two buttons are those of SK_STAGE_OVER. */
  SkSteps steps;
  const char *hint_label;
  SkCardButton main, other;

  GtkWidget *layout, *field, *footer;
  SkBoardView *board;
  GtkBox *panel;
  SkCard *card;
  GtkLabel *feedback, *score;
  GtkMenuButton *menu;
} SkExerciseView;

typedef struct {
  AdwBinClass parent_class;

  /* Called when the player makes or types a legal move. */
  void (*answer) (SkExerciseView *self, SkMove move);
} SkExerciseViewClass;

#define SK_TYPE_EXERCISE_VIEW (sk_exercise_view_get_type ())
GType sk_exercise_view_get_type (void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkExerciseView, g_object_unref)

/* Focusing the view announces its task. */
gpointer sk_exercise_view_new (GType subclass, GSettings *settings);

/* The card has these words from the next sk_exercise_view_show (). */
void sk_exercise_view_set_task (SkExerciseView *self, const char *overline, const char *title,
                                const char *task);

/* Shows @stage, and announces @feedback, which may be NULL. After an answer, the main button takes
 * the focus. */
void sk_exercise_view_show (SkExerciseView *self, SkExerciseStage stage, const char *feedback);

/* Binds @board to the settings, but always shows the coordinates and markers that texts refer
 * to. */
void sk_board_view_bind_for_teaching (SkBoardView *board, GSettings *settings);
