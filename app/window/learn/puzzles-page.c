#include "app/window/learn/puzzles-page.h"

#include "app/window/learn/own-exercise.h"
#include "app/window/text/move-text.h"
#include "app/window/text/wording.h"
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
  SkJob *job;
  GAction *theme; /* Its state is 1 + the theme to choose from, or 0 for any */

  gboolean is_own; /* Whether @own is shown, in place of @puzzle */
  SkOwnExercise own;
  int own_skipped; /* How many were due when the player last chose another puzzle */
  int hints;       /* Given for this move */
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
set_stage (SkPuzzlesPage *self, SkExerciseStage stage, const char *feedback)
{
  const char *hint_labels[] = { _ ("Hint"), _ ("Show Answer"), NULL };

  sk_job_cancel (&self->job);
  self->base.hint_label = hint_labels[self->hints];
  sk_exercise_view_show (&self->base, stage, feedback);
}

static void
set_task (SkPuzzlesPage *self)
{
  const SkPuzzle *puzzle = self->puzzle;
  SkLanguage language = sk_language_current ();
  gboolean solved = sk_puzzle_progress_has_solved (self->progress, puzzle);
  g_autoptr (GString) about = g_string_new (NULL);
  g_autoptr (GString) task = g_string_new (NULL);
  g_autofree char *name = self->index == sk_puzzle_of_day (sk_today ())
                              ? g_strdup (_ ("Puzzle of the day"))
                              : g_strdup_printf (_ ("Puzzle %d"), self->index + 1);
  g_autofree char *title = g_strdup_printf (solved ? _ ("%s (solved)") : "%s", name);

  g_string_printf (task,
                   sk_puzzle_has_theme (puzzle, SK_THEME_DEFENCE)
                       ? _ ("%s is about to lose a piece. Find a move that meets the threat.")
                       : _ ("%s to move and win a piece within four moves."),
                   sk_side_name (puzzle->start.turn, language));
  if (puzzle->rules.steps == SK_STEPS_FORWARD)
    g_string_append_printf (task, " %s", _ ("Steps go forward only."));
  g_string_printf (about, _ ("Difficulty: %d"), puzzle->rating);
  /* A theme would give the answer away. */
  for (SkTheme theme = 0; solved && theme < SK_N_THEMES; theme++)
    if (sk_puzzle_has_theme (puzzle, theme))
      g_string_append_printf (about, " · %s", sk_theme_name (theme, language));
  sk_exercise_view_set_task (&self->base, about->str, title, task->str);
}

static void
show_score (SkPuzzlesPage *self)
{
  g_autofree char *rating = sk_rating_text (self->progress->rating);
  g_autofree char *score = g_strdup_printf (_ ("Puzzle rating %s\nSolved %u"), rating,
                                            g_hash_table_size (self->progress->solved));

  gtk_label_set_text (self->base.score, score);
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
  show_score (self);
  set_task (self);
}

static void
ask (SkPuzzlesPage *self)
{
  self->hints = 0;
  set_stage (self, SK_STAGE_ASKING, NULL);
  if (self->is_own)
    sk_own_exercise_ask (&self->own);
  else
    sk_board_view_show_game (self->base.board, self->game, sk_game_ply (self->game), FALSE);
}

static void
show_puzzle (SkPuzzlesPage *self, int index)
{
  self->is_own = FALSE;
  self->index = index;
  self->puzzle = sk_puzzle_get (index);
  self->base.steps = self->puzzle->rules.steps;
  g_clear_pointer (&self->game, sk_game_free);
  self->game = sk_game_new (&self->puzzle->rules, &self->puzzle->start);
  self->best = self->puzzle->solution.moves[0];
  g_object_set (self->base.board, "flipped", self->puzzle->start.turn == SK_BLACK, NULL);
  g_settings_set_string (self->base.settings, "puzzle-place", self->puzzle->id);
  set_task (self);
  ask (self);
}

static gboolean
show_own_puzzle (SkPuzzlesPage *self)
{
  if (!sk_own_exercise_start (&self->own, &self->base))
    return FALSE;
  self->is_own = TRUE;
  self->best = self->own.puzzle.solution.moves[0];
  ask (self);
  return TRUE;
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
  sk_show_line (self->base.board, line, &after, self->puzzle->rules.steps, plies);
  set_stage (self, SK_STAGE_WRONG, plies > 0 ? words : _ ("Not that one: it ends the game."));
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
    set_stage (self, SK_STAGE_OVER,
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
  self->hints = 0;
  set_stage (self, SK_STAGE_ASKING, words);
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

  if (self->is_own) {
    sk_own_exercise_answer (&self->own, move);
    return;
  }
  /* A move can still be typed while the last one is judged. */
  if (self->job != NULL)
    return;
  sk_board_view_show_move (view->board, &attempt.position, view->steps, move, TRUE);
  sk_board_view_set_input (view->board, SK_BOARD_INPUT_NONE);
  sk_job_start (&self->job, &funcs, g_memdup2 (&attempt, sizeof attempt), self);
}

/* The first hint shows the piece, and the second the move. */
static void
on_hint (GtkWidget *widget, const char *action, GVariant *unused)
{
  SkPuzzlesPage *self = SK_PUZZLES_PAGE (widget);
  gboolean whole = self->hints > 0;
  const char *cost = NULL;
  g_autofree char *hint = NULL;
  g_autofree char *words = NULL;

  if (self->is_own) {
    cost = sk_own_exercise_record (&self->own, FALSE) ? self->own.next_time : NULL;
  } else if (sk_puzzle_progress_hint (self->progress, self->puzzle)) {
    cost = _ ("With a hint, this puzzle is unrated.");
    save_progress (self);
  }
  if (self->base.stage == SK_STAGE_WRONG || self->job != NULL)
    ask (self);
  hint = sk_show_hint (self->base.board, self->best, whole);
  words = g_strjoin (" ", hint, cost, NULL);
  self->hints = whole ? 2 : 1;
  set_stage (self, SK_STAGE_ASKING, words);
}

static int
choose_puzzle (SkPuzzlesPage *self)
{
  g_autoptr (GVariant) state = g_action_get_state (self->theme);
  guint theme = g_variant_get_uint32 (state) - 1;

  return sk_puzzle_progress_choose (self->progress, MIN (theme, SK_ANY_THEME), self->puzzle);
}

static void
on_again (GtkWidget *widget, const char *action, GVariant *unused)
{
  SkPuzzlesPage *self = SK_PUZZLES_PAGE (widget);

  if (self->base.stage == SK_STAGE_OVER && !self->is_own)
    show_puzzle (self, self->index);
  else
    ask (self);
  gtk_widget_grab_focus (widget);
}

static void
turn_to (SkPuzzlesPage *self, int index)
{
  self->own_skipped = sk_own_puzzles_due_today ();
  show_puzzle (self, index);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_theme_changed (SkPuzzlesPage *self)
{
  turn_to (self, choose_puzzle (self));
}

/* Only Next leads to the player's own puzzles, so that one of them can be skipped. */
static void
on_turn (GtkWidget *widget, const char *action, GVariant *unused)
{
  SkPuzzlesPage *self = SK_PUZZLES_PAGE (widget);

  if (g_str_equal (action, "exercise.daily"))
    turn_to (self, sk_puzzle_of_day (sk_today ()));
  else if (g_str_equal (action, "exercise.next") && show_own_puzzle (self))
    gtk_widget_grab_focus (widget);
  else
    turn_to (self, choose_puzzle (self));
}

void
sk_puzzles_page_practise (SkPuzzlesPage *self, SkReasonKind error)
{
  static const guint choices[SK_N_REASONS] = {
    [SK_REASON_HANGS_PIECE] = 1 + SK_THEME_FREE_CAPTURE,
    [SK_REASON_OPENS_ROUTE] = 1 + SK_THEME_UNBLOCKING,
    [SK_REASON_IGNORES_THREAT] = 1 + SK_THEME_DEFENCE,
    [SK_REASON_BAD_EXCHANGE] = 1 + SK_THEME_WINNING_EXCHANGE,
    [SK_REASON_ALLOWS_TRAP] = 1 + SK_THEME_DOUBLE_THREAT,
    [SK_REASON_MISSED_CAPTURE] = 1 + SK_THEME_FREE_CAPTURE,
    [SK_REASON_MISSED_TRAP] = 1 + SK_THEME_DOUBLE_THREAT,
  };

  if (!show_own_puzzle (self))
    g_action_change_state (self->theme, g_variant_new_uint32 (choices[error]));
}

/* A finished game or a new day may have made more of the player's own puzzles due. */
static void
sk_puzzles_page_map (GtkWidget *widget)
{
  SkPuzzlesPage *self = SK_PUZZLES_PAGE (widget);

  GTK_WIDGET_CLASS (sk_puzzles_page_parent_class)->map (widget);
  if (!self->is_own && sk_own_puzzles_due_today () > self->own_skipped)
    show_own_puzzle (self);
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
  widget_class->map = sk_puzzles_page_map;
  widget_class->unmap = sk_puzzles_page_unmap;
  klass->parent_class.answer = answer;
  gtk_widget_class_install_action (widget_class, "exercise.hint", NULL, on_hint);
  gtk_widget_class_install_action (widget_class, "exercise.again", NULL, on_again);
  gtk_widget_class_install_action (widget_class, "exercise.next", NULL, on_turn);
  gtk_widget_class_install_action (widget_class, "exercise.skip", NULL, on_turn);
  gtk_widget_class_install_action (widget_class, "exercise.daily", NULL, on_turn);
}

static GMenu *
new_menu (void)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) themes = g_menu_new ();

  g_menu_append (menu, _ ("Skip This Puzzle"), "exercise.skip");
  g_menu_append (menu, _ ("Puzzle of the Day"), "exercise.daily");
  for (guint i = 0; i <= SK_N_THEMES; i++) {
    g_autofree char *action = g_strdup_printf ("puzzles.theme(uint32 %u)", i);

    g_menu_append (
        themes, i == 0 ? _ ("All themes") : sk_theme_name (i - 1, sk_language_current ()), action);
  }
  g_menu_append_section (menu, NULL, G_MENU_MODEL (themes));
  return menu;
}

static void
sk_puzzles_page_init (SkPuzzlesPage *self)
{
  static const GActionEntry theme = { "theme", NULL, "u", "uint32 0" };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GMenu) menu = new_menu ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions), &theme, 1, NULL);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "puzzles", G_ACTION_GROUP (actions));
  self->theme = g_action_map_lookup_action (G_ACTION_MAP (actions), "theme");
  g_signal_connect_swapped (self->theme, "notify::state", G_CALLBACK (on_theme_changed), self);
  g_object_set (self->base.menu, "label", _ ("More"), "menu-model", menu, NULL);
  self->base.main = (SkCardButton){ _ ("Next Puzzle"), "exercise.next" };
  self->base.other = (SkCardButton){ _ ("Try Again"), "exercise.again" };
}

GtkWidget *
sk_puzzles_page_new (GSettings *settings)
{
  SkPuzzlesPage *self = sk_exercise_view_new (SK_TYPE_PUZZLES_PAGE, settings);
  g_autofree char *id = g_settings_get_string (settings, "puzzle-place");
  int index = sk_puzzle_find (id);

  self->progress = load_progress (settings);
  show_score (self);
  show_puzzle (self, index >= 0 ? index : choose_puzzle (self));
  return GTK_WIDGET (self);
}
