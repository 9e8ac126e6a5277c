#include "app/window/learn/own-exercise.h"

#include "app/window/model/own-puzzles-file.h"
#include "app/window/text/move-text.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/coach-marks.h"
#include "app/window/widgets/toasts.h"
#include "core/coach/reason-sentences.h"

int
sk_today (void)
{
  GDate date = { 0 };

  g_date_set_time_t (&date, time (NULL));
  return (int) g_date_get_julian (&date);
}

int
sk_own_puzzles_due_today (void)
{
  g_autoptr (SkOwnPuzzles) puzzles = sk_own_puzzles_load (NULL);

  return puzzles ? sk_own_puzzles_count (puzzles, sk_today ()).due : 0;
}

static SkOwnPuzzles *
load_or_complain (SkOwnExercise *self)
{
  g_autoptr (GError) error = NULL;
  SkOwnPuzzles *puzzles = sk_own_puzzles_load (&error);

  if (puzzles == NULL)
    sk_toast (GTK_WIDGET (self->view), error->message);
  return puzzles;
}

static void
set_task (SkOwnExercise *self, const SkOwnPuzzles *puzzles)
{
  int due = sk_own_puzzles_count (puzzles, sk_today ()).due;
  g_autofree char *left =
      g_strdup_printf (sk_translate_plural (sk_language_current (), "%d puzzle for today",
                                            "%d puzzles for today", due),
                       due);
  g_autofree char *task = sk_typeset (sk_own_puzzle_task (&self->puzzle, sk_language_current ()));
  g_autofree char *text = g_strjoin (
      " ", task, self->puzzle.rules.steps == SK_STEPS_FORWARD ? _ ("Steps go forward only.") : NULL,
      NULL);

  sk_exercise_view_set_task (self->view, due > 0 ? left : _ ("Done for today"),
                             _ ("From your own game"), text);
}

gboolean
sk_own_exercise_start (SkOwnExercise *self, SkExerciseView *view)
{
  g_autoptr (SkOwnPuzzles) puzzles = NULL;

  *self = (SkOwnExercise){ view };
  puzzles = load_or_complain (self);
  if (puzzles == NULL || !sk_own_puzzles_next (puzzles, sk_today (), &self->puzzle))
    return FALSE;
  set_task (self, puzzles);
  return TRUE;
}

void
sk_own_exercise_ask (SkOwnExercise *self)
{
  const SkOwnPuzzle *puzzle = &self->puzzle;
  SkBoardView *board = self->view->board;

  self->view->steps = puzzle->rules.steps;
  g_object_set (board, "flipped", puzzle->start.turn == SK_BLACK, NULL);
  sk_board_view_show_position (board, &puzzle->before, puzzle->rules.steps);
  if (puzzle->start.turn != puzzle->before.turn)
    sk_board_view_show_move (board, &puzzle->before, puzzle->rules.steps, puzzle->reason.move,
                             TRUE);
}

gboolean
sk_own_exercise_record (SkOwnExercise *self, gboolean solved)
{
  g_autoptr (SkOwnPuzzles) puzzles = NULL;

  if (self->next_time != NULL)
    return FALSE;
  self->next_time = !solved ? _ ("This puzzle returns tomorrow.")
                    : self->puzzle.days_solved + 1 < SK_DAYS_TO_LEARN
                        ? _ ("This puzzle returns on another day.")
                        : _ ("That was the third day: you have learnt it.");
  puzzles = load_or_complain (self);
  if (puzzles != NULL) {
    sk_own_puzzles_answer (puzzles, self->puzzle.id, solved, sk_today ());
    sk_own_puzzles_save (puzzles);
    set_task (self, puzzles);
  }
  return TRUE;
}

void
sk_own_exercise_answer (SkOwnExercise *self, SkMove move)
{
  const SkOwnPuzzle *puzzle = &self->puzzle;
  SkLanguage language = sk_language_current ();
  g_autofree char *words = NULL;
  SkReason why;
  gboolean right = sk_own_puzzle_accepts (puzzle, move, &why);

  sk_own_exercise_record (self, right);
  sk_board_view_show_move (self->view->board, &puzzle->start, puzzle->rules.steps, move, TRUE);
  if (right) {
    words = g_strjoin (" ", _ ("Solved."), self->next_time,
                       sk_reason_advice (puzzle->reason.kind, language), NULL);
  } else if (why.kind != SK_REASON_NONE) {
    sk_show_reason (self->view->board, &why, &puzzle->start, puzzle->rules.steps);
    words = sk_typeset (sk_reason_sentence (&why, &puzzle->start, puzzle->start.turn, language));
  }
  sk_exercise_view_show (self->view, right ? SK_STAGE_OVER : SK_STAGE_WRONG,
                         words ? words : _ ("Not that one: another move wins more, or sooner."));
}
