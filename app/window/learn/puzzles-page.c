#include "app/window/learn/puzzles-page.h"

#include "app/window/learn/puzzle-date.h"
#include "app/window/text/move-text.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/action-helpers.h"
#include "app/window/widgets/coach-marks.h"
#include "core/base/job.h"
#include "core/coach/engine-lines.h"
#include "core/ratings/puzzle-progress.h"
#include "core/rules/notation/sentences.h"

/* A longer refutation would be too much to follow. */
#define REFUTATION_PLIES 5

/* The data of the job that judges a move. */
typedef struct {
  const SkPuzzle *puzzle; /* Built in, so it is never freed */
  SkPosition position;
  SkMove move;
  gboolean is_right;
  SkLine line; /* What follows the move */
} Attempt;

struct _SkPuzzlesPage {
  SkExerciseView base;
  SkPuzzleProgress *progress;
  int index;
  const SkPuzzle *puzzle;
  SkGame *game; /* The right moves so far, and their answers */
  SkMove best;  /* The move that a hint shows */
  int hints;    /* Given for this move */
  SkJob *job;

  GtkDropDown *themes;
  GtkLabel *score;
};

G_DEFINE_FINAL_TYPE (SkPuzzlesPage, sk_puzzles_page, SK_TYPE_EXERCISE_VIEW)

static SkPuzzleProgress *
load_progress (GSettings *settings)
{
  g_auto (GStrv) solved = g_settings_get_strv (settings, "puzzles-solved");
  g_auto (GStrv) missed = g_settings_get_strv (settings, "puzzles-missed");
  double rating, deviation;

  g_settings_get (settings, "puzzle-rating", "(dd)", &rating, &deviation);
  return sk_puzzle_progress_new ((const char *const *) solved, (const char *const *) missed, rating,
                                 deviation);
}

static void
set_stage (SkPuzzlesPage *self, SkExerciseStage stage)
{
  sk_job_cancel (&self->job);
  self->hints = 0;
  sk_exercise_view_set_stage (&self->base, stage);
}

static char *
describe_task (const SkPuzzle *puzzle)
{
  SkLanguage language = sk_language_current ();
  GString *text = g_string_new (NULL);

  g_string_printf (text,
                   sk_puzzle_has_theme (puzzle, SK_THEME_DEFENCE)
                       ? _ ("%s is about to lose a piece. Find a move that meets the threat.")
                       : _ ("%s to move and win a piece within four moves."),
                   sk_side_name (puzzle->start.turn, language));
  if (puzzle->rules.steps == SK_STEPS_FORWARD)
    g_string_append_printf (text, " %s", _ ("Steps go forward only."));
  g_string_append_c (text, '\n');
  g_string_append_printf (text, _ ("Difficulty: %d"), puzzle->rating);
  for (SkTheme theme = 0; theme < SK_N_THEMES; theme++)
    if (sk_puzzle_has_theme (puzzle, theme))
      g_string_append_printf (text, " · %s", sk_theme_name (theme, language));
  return g_string_free (text, FALSE);
}

static void
show_task (SkPuzzlesPage *self)
{
  g_autofree char *task = describe_task (self->puzzle);
  g_autofree char *rating = sk_rating_text (self->progress->rating);
  g_autofree char *score = g_strdup_printf (_ ("Puzzle rating %s\nSolved %u"), rating,
                                            g_hash_table_size (self->progress->solved));
  g_autofree char *name = self->index == sk_puzzle_of_day (sk_today ())
                              ? g_strdup (_ ("Puzzle of the day"))
                              : g_strdup_printf (_ ("Puzzle %d"), self->index + 1);
  g_autofree char *title = sk_puzzle_progress_has_solved (self->progress, self->puzzle)
                               ? g_strdup_printf (_ ("%s (solved)"), name)
                               : g_strdup (name);

  sk_exercise_view_set_task (&self->base, title, task);
  gtk_label_set_text (self->score, score);
}

static void
save_progress (SkPuzzlesPage *self)
{
  SkPuzzleProgress *progress = self->progress;
  g_autofree gpointer *solved = g_hash_table_get_keys_as_array (progress->solved, NULL);
  g_autofree gpointer *missed = g_hash_table_get_keys_as_array (progress->missed, NULL);

  g_settings_set_strv (self->base.settings, "puzzles-solved", (const char *const *) solved);
  g_settings_set_strv (self->base.settings, "puzzles-missed", (const char *const *) missed);
  g_settings_set (self->base.settings, "puzzle-rating", "(dd)", progress->rating.rating,
                  progress->rating.deviation);
  show_task (self);
}

static void
ask (SkPuzzlesPage *self)
{
  set_stage (self, SK_STAGE_ASKING);
  show_task (self);
  sk_board_view_show_game (self->base.board, self->game, sk_game_ply (self->game), FALSE);
}

static void
show_puzzle (SkPuzzlesPage *self, int index)
{
  self->index = index;
  self->puzzle = sk_puzzle_get (index);
  self->base.steps = self->puzzle->rules.steps;
  g_clear_pointer (&self->game, sk_game_free);
  self->game = sk_game_new (&self->puzzle->rules, &self->puzzle->start);
  self->best = self->puzzle->solution.moves[0];
  g_object_set (self->base.board, "flipped", self->puzzle->start.turn == SK_BLACK, NULL);
  ask (self);
}

static void
speak_task (SkPuzzlesPage *self)
{
  g_autofree char *task = describe_task (self->puzzle);
  g_autofree char *sentence = g_strconcat (task, ".", NULL);

  sk_exercise_view_speak_task (&self->base, sentence);
}

static void
turn_to (SkPuzzlesPage *self, int index)
{
  show_puzzle (self, index);
  g_settings_set_string (self->base.settings, "puzzle-place", self->puzzle->id);
  speak_task (self);
}

static void
judge (gpointer data, SkJob *job)
{
  Attempt *attempt = data;
  const SkPosition *position = &attempt->position;

  attempt->is_right = sk_puzzle_accepts (attempt->puzzle, position, attempt->move);
  attempt->line = attempt->is_right ? sk_puzzle_continue (attempt->puzzle, position, attempt->move)
                                    : sk_puzzle_refute (attempt->puzzle, position, attempt->move,
                                                        sk_job_cancellable (job));
}

/* The plies up to the capture that puts the other side ahead, or else its reply and any
 * exchange. */
static int
count_shown_plies (const SkLine *line, const SkPosition *after, int gain)
{
  SkPosition now = *after;
  int plies = 0;

  if (gain >= 0)
    return gain + 1;
  while (plies < MIN (line->length, REFUTATION_PLIES) &&
         (plies == 0 || sk_position_is_capture (&now, line->moves[plies])))
    sk_position_play (&now, line->moves[plies++]);
  return plies;
}

static void
refuse_move (SkPuzzlesPage *self, const Attempt *attempt)
{
  const SkLine *line = &attempt->line;
  SkPosition after = sk_position_after (&attempt->position, attempt->move);
  g_autofree char *moves = NULL;
  g_autofree char *words = NULL;
  int gain, plies;

  gain = sk_line_find_gain (line, &after, sk_position_lead (&self->puzzle->start, after.turn));
  gain = gain < REFUTATION_PLIES ? gain : -1;
  plies = count_shown_plies (line, &after, gain);
  moves = sk_line_label (line, &after, plies);
  words = g_strdup_printf (gain >= 0 ? _ ("Not that one: %s wins a piece with %s.")
                                     : _ ("Not that one: %s answers with %s."),
                           sk_side_name (after.turn, sk_language_current ()), moves);

  sk_puzzle_progress_answer (self->progress, self->puzzle, FALSE);
  save_progress (self);
  set_stage (self, SK_STAGE_WRONG);
  sk_show_line (self->base.board, line, &after, self->puzzle->rules.steps, plies);
  sk_exercise_view_give_feedback (&self->base, SK_FEEDBACK_WRONG,
                                  plies > 0 ? words : _ ("Not that one: it ends the game."));
}

static void
accept_move (SkPuzzlesPage *self, const Attempt *attempt)
{
  g_autofree char *reply = NULL;
  g_autofree char *words = NULL;

  sk_game_play (self->game, attempt->move);
  if (attempt->line.length == 0) {
    sk_puzzle_progress_answer (self->progress, self->puzzle, TRUE);
    save_progress (self);
    set_stage (self, SK_STAGE_OVER);
    sk_exercise_view_give_feedback (&self->base, SK_FEEDBACK_RIGHT,
                                    sk_puzzle_has_theme (self->puzzle, SK_THEME_DEFENCE)
                                        ? _ ("Solved: you meet the threat.")
                                        : _ ("Solved: you win a piece."));
    return;
  }
  reply = sk_move_label (sk_game_position (self->game), attempt->line.moves[0]);
  words = g_strdup_printf (sk_move_equal (attempt->move, self->best)
                               ? _ ("Right. The reply is %s. Keep going.")
                               : _ ("That can still work. The reply is %s. Keep going."),
                           reply);
  self->best = attempt->line.moves[1];
  sk_game_play (self->game, attempt->line.moves[0]);
  sk_board_view_show_game (self->base.board, self->game, sk_game_ply (self->game), TRUE);
  set_stage (self, SK_STAGE_ASKING);
  sk_exercise_view_give_feedback (&self->base, SK_FEEDBACK_RIGHT, words);
}

static void
show_verdict (gpointer self, gpointer attempt)
{
  if (((Attempt *) attempt)->is_right)
    accept_move (self, attempt);
  else
    refuse_move (self, attempt);
}

static void
answer (SkExerciseView *view, SkMove move)
{
  static const SkJobFuncs funcs = { judge, show_verdict, g_free };
  SkPuzzlesPage *self = SK_PUZZLES_PAGE (view);
  Attempt attempt = { self->puzzle, *sk_game_position (self->game), move };

  /* A move can still be typed while the last one is judged. */
  if (self->job != NULL)
    return;
  sk_board_view_show_move (view->board, &attempt.position, view->steps, move, TRUE);
  sk_board_view_set_input (view->board, SK_BOARD_INPUT_NONE);
  sk_job_start (&self->job, &funcs, g_memdup2 (&attempt, sizeof attempt), self);
}

static void
on_hint (SkPuzzlesPage *self)
{
  gboolean was_rated = sk_puzzle_progress_hint (self->progress, self->puzzle);
  g_autofree char *hint = NULL;
  g_autofree char *words = NULL;

  save_progress (self);
  if (self->base.stage == SK_STAGE_WRONG || self->job != NULL)
    ask (self);
  hint = sk_show_hint (self->base.board, self->best, self->hints++ > 0);
  words =
      g_strjoin (" ", hint, was_rated ? _ ("With a hint, this puzzle is unrated.") : NULL, NULL);
  sk_exercise_view_give_feedback (&self->base, SK_FEEDBACK_HINT, words);
}

static void
on_again (SkPuzzlesPage *self)
{
  if (self->base.stage == SK_STAGE_OVER)
    show_puzzle (self, self->index);
  else
    ask (self);
  speak_task (self);
}

/* The first row is for all themes, and the rest are for one each. */
static int
choose_puzzle (SkPuzzlesPage *self)
{
  guint row = gtk_drop_down_get_selected (self->themes);

  return sk_puzzle_progress_choose (self->progress, row == 0 ? SK_ANY_THEME : row - 1,
                                    self->puzzle);
}

static void
on_skip (SkPuzzlesPage *self)
{
  turn_to (self, choose_puzzle (self));
}

static void
on_daily (SkPuzzlesPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->base.board));
  turn_to (self, sk_puzzle_of_day (sk_today ()));
}

void
sk_puzzles_page_practise (SkPuzzlesPage *self, SkReasonKind error)
{
  static const guint rows[SK_N_REASONS] = {
    [SK_REASON_HANGS_PIECE] = 1 + SK_THEME_FREE_CAPTURE,
    [SK_REASON_OPENS_ROUTE] = 1 + SK_THEME_UNBLOCKING,
    [SK_REASON_IGNORES_THREAT] = 1 + SK_THEME_DEFENCE,
    [SK_REASON_BAD_EXCHANGE] = 1 + SK_THEME_WINNING_EXCHANGE,
    [SK_REASON_ALLOWS_TRAP] = 1 + SK_THEME_DOUBLE_THREAT,
    [SK_REASON_MISSED_CAPTURE] = 1 + SK_THEME_FREE_CAPTURE,
    [SK_REASON_MISSED_TRAP] = 1 + SK_THEME_DOUBLE_THREAT,
  };

  gtk_drop_down_set_selected (self->themes, rows[error]);
}

static void
sk_puzzles_page_unmap (GtkWidget *widget)
{
  SkPuzzlesPage *self = SK_PUZZLES_PAGE (widget);

  if (self->job != NULL)
    ask (self);
  GTK_WIDGET_CLASS (sk_puzzles_page_parent_class)->unmap (widget);
}

static void
sk_puzzles_page_dispose (GObject *object)
{
  SkPuzzlesPage *self = SK_PUZZLES_PAGE (object);

  sk_job_cancel (&self->job);
  G_OBJECT_CLASS (sk_puzzles_page_parent_class)->dispose (object);
  g_clear_pointer (&self->progress, sk_puzzle_progress_free);
  g_clear_pointer (&self->game, sk_game_free);
}

static void
sk_puzzles_page_class_init (SkPuzzlesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_puzzles_page_dispose;
  widget_class->unmap = sk_puzzles_page_unmap;
  klass->parent_class.answer = answer;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/Surakarta/learn/puzzles-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SkPuzzlesPage, themes);
  gtk_widget_class_bind_template_child (widget_class, SkPuzzlesPage, score);
  gtk_widget_class_bind_template_callback (widget_class, on_daily);
  gtk_widget_class_bind_template_callback (widget_class, on_skip);
}

static void
sk_puzzles_page_init (SkPuzzlesPage *self)
{
  GtkStringList *names;

  gtk_widget_init_template (GTK_WIDGET (self));
  names = GTK_STRING_LIST (gtk_drop_down_get_model (self->themes));
  gtk_string_list_append (names, _ ("All puzzles"));
  for (SkTheme theme = 0; theme < SK_N_THEMES; theme++)
    gtk_string_list_append (names, sk_theme_name (theme, sk_language_current ()));
  sk_add_key_action (self->base.hint, "<Control>h", g_object_ref (gtk_activate_action_get ()),
                     NULL);
  g_signal_connect_swapped (self->base.hint, "clicked", G_CALLBACK (on_hint), self);
  g_signal_connect_swapped (self->base.again, "clicked", G_CALLBACK (on_again), self);
  g_signal_connect_swapped (self->base.next, "clicked", G_CALLBACK (on_skip), self);
  g_signal_connect_object (self->themes, "notify::selected", G_CALLBACK (on_skip), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
sk_puzzles_page_new (GSettings *settings)
{
  SkPuzzlesPage *self = sk_exercise_view_new (SK_TYPE_PUZZLES_PAGE, settings);
  g_autofree char *id = g_settings_get_string (settings, "puzzle-place");
  int index = sk_puzzle_find (id);

  self->progress = load_progress (settings);
  show_puzzle (self, index >= 0 ? index : choose_puzzle (self));
  return GTK_WIDGET (self);
}
