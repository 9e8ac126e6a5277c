/* One of the player's own puzzles, as the Puzzles page asks it. */
#pragma once

#include "app/window/learn/exercise-view.h"
#include "core/coach/puzzles/own-puzzles.h"

typedef struct {
  SkExerciseView *view;
  SkOwnPuzzle puzzle;
  const char *next_time; /* Says when it returns; NULL until the day's first answer */
} SkOwnExercise;

/* The local date, as a Julian day number. */
int sk_today (void);

int sk_own_puzzles_due_today (void);

/* Takes the next puzzle that is due, and returns FALSE if there is none. */
gboolean sk_own_exercise_start (SkOwnExercise *self, SkExerciseView *view);

void sk_own_exercise_ask (SkOwnExercise *self);
void sk_own_exercise_answer (SkOwnExercise *self, SkMove move);

/* Only the day's first answer counts. Returns whether this was it. */
gboolean sk_own_exercise_record (SkOwnExercise *self, gboolean solved);
