/* The analysis board: it takes moves for both sides, and shows the engine's lines. */
#include "app/window/study/engine-line-row.h"
#include "app/window/study/explorer-view.h"
#include "app/window/study/study-view.h"
#include "app/window/text/move-text.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/coach-marks.h"
#include "app/window/widgets/screen-reader.h"
#include "core/rules/notation/notation.h"
#include "core/rules/notation/sentences.h"

#define N_LINES 3

/* A board that is left open must not keep a processor busy. */
#define SEARCH_MS 20000

/* By this time the result is steady, and a screen reader has read out the move. */
#define SPEAK_AFTER_MS 1500

struct _SkAnalysisView {
  SkStudyView base;
  SkAnalysis analysis; /* Of the position in view; no lines until the first depth is done */
  gboolean spoken;

  GtkLabel *headline, *state;
  GtkProgressBar *bar;
  GtkBox *lines;
  SkEngineLineRow *rows[N_LINES];
  GtkWidget *verdict;
  GtkExpander *played;
};

G_DEFINE_FINAL_TYPE (SkAnalysisView, sk_analysis_view, SK_TYPE_STUDY_VIEW)

static void
show_score (SkAnalysisView *self, double chance, const char *headline, const char *state)
{
  gtk_progress_bar_set_fraction (self->bar, chance);
  gtk_label_set_text (self->headline, headline);
  gtk_label_set_text (self->state, state);
}

static void
speak_once (gpointer owner, gpointer unused)
{
  SkAnalysisView *self = owner;
  g_autofree char *best = NULL;
  g_autofree char *speech = NULL;

  if (self->spoken || self->analysis.n_lines == 0)
    return;
  self->spoken = TRUE;
  best = sk_line_label (&self->analysis.lines[0], sk_study_position (self->base.study), 1);
  speech =
      g_strdup_printf (_ ("%s. The best move is %s."), gtk_label_get_text (self->headline), best);
  sk_announce (GTK_WIDGET (self), speech);
}

static void
show_analysis (gpointer owner, gconstpointer progress)
{
  SkAnalysisView *self = owner;
  const SkAnalysis *analysis = progress;
  const SkPosition *position = sk_study_position (self->base.study);
  const SkLine *best = &analysis->lines[0];
  double chance = sk_winning_chance (position->turn == SK_WHITE ? best->score : -best->score);
  g_autofree char *score = sk_score_label (best->score, position->turn);
  g_autofree char *headline = g_strdup_printf (_ ("Engine’s view, White to Black: %s"), score);
  g_autofree char *state =
      g_strdup_printf (_ ("%s to move · depth %d"),
                       sk_side_name (position->turn, sk_language_current ()), best->depth);

  self->analysis = *analysis;
  show_score (self, chance, headline, state);
  for (int i = 0; i < N_LINES; i++) {
    gtk_widget_set_visible (GTK_WIDGET (self->rows[i]), i < analysis->n_lines);
    if (i < analysis->n_lines)
      sk_engine_line_row_show (self->rows[i], &analysis->lines[i], self->base.study->game,
                               sk_study_ply (self->base.study));
  }
  sk_board_view_set_guides (self->base.board, best->moves, 1);
  if (analysis->time_ms >= SPEAK_AFTER_MS)
    speak_once (self, NULL);
}

static void
report_analysis (const SkAnalysis *analysis, gpointer job)
{
  sk_job_report (job, analysis, sizeof *analysis);
}

static void
search (gpointer game, SkJob *job)
{
  sk_analyse (game, &(SkSearch){ .time_ms = SEARCH_MS, .lines = N_LINES }, report_analysis, job,
              sk_job_cancellable (job));
}

static void
show_ending (SkAnalysisView *self, SkResult result, GString *speech)
{
  const char *headline = sk_result_headline (result, sk_language_current ());
  g_autofree char *sentence = sk_result_sentence (result, sk_language_current ());

  show_score (self, sk_winning_chance (sk_final_score (result, SK_WHITE)), headline, sentence);
  sk_add_line (speech, "%s. %s", headline, sentence);
}

static void
add_line (SkAnalysisView *self, const SkMove *moves, int n_moves)
{
  if (!sk_study_add_line (self->base.study, moves, n_moves))
    sk_study_view_warn (&self->base, _ ("This game has no room for more variations."));
}

static void
submit (SkAnalysisView *self, SkVerdict verdict)
{
  g_autoptr (SkGame) game = sk_study_game_so_far (self->base.study);
  g_autofree char *refusal = sk_game_is_over (game)
                                 ? g_strdup (_ ("The game is over."))
                                 : sk_show_if_refused (self->base.board, &verdict);

  if (refusal != NULL)
    sk_study_view_warn (&self->base, refusal);
  else
    add_line (self, &verdict.move, 1);
}

static void
on_move_tried (SkAnalysisView *self, guint from, guint to)
{
  SkStudy *study = self->base.study;

  submit (self, sk_judge (sk_study_position (study), sk_game_rules (study->game)->steps,
                          (SkMove){ from, to }));
}

static void
on_played_move_chosen (SkAnalysisView *self, guint from, guint to)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->base.board));
  on_move_tried (self, from, to);
}

static void
show_played (SkAnalysisView *self)
{
  SkStudy *study = self->base.study;
  GtkWidget *view = gtk_expander_get_child (self->played);

  if (view == NULL) {
    view = sk_explorer_view_new (sk_session_lobby (study->session));
    g_signal_connect_swapped (view, "move-chosen", G_CALLBACK (on_played_move_chosen), self);
    gtk_expander_set_child (self->played, view);
  }
  sk_explorer_view_set_position (SK_EXPLORER_VIEW (view), sk_study_position (study),
                                 sk_game_rules (study->game));
}

static void
refresh (SkStudyView *view)
{
  static const SkJobFuncs funcs = { search, speak_once, (GDestroyNotify) sk_game_free,
                                    .progress = show_analysis };
  SkAnalysisView *self = SK_ANALYSIS_VIEW (view);
  SkStudy *study = view->study;
  g_autoptr (SkGame) game = sk_study_game_so_far (study);
  gboolean over = sk_game_is_over (game);
  const GArray *shapes = sk_study_node (study)->shapes;
  gboolean searches = !over && !study->engine_off;
  g_autoptr (GString) speech = g_string_new (NULL);
  g_autofree char *move = sk_node_speech (sk_study_record (study), study->node);

  sk_job_cancel (&view->job);
  self->analysis.n_lines = 0;
  self->spoken = FALSE;
  for (int i = 0; i < N_LINES; i++)
    sk_engine_line_row_forget (self->rows[i]);
  if (!searches && gtk_widget_get_focus_child (GTK_WIDGET (self->lines)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (view->board));
  gtk_widget_set_visible (self->verdict, searches || over);
  gtk_widget_set_visible (GTK_WIDGET (self->lines), searches);
  show_played (self);
  sk_study_view_warn (view, NULL);
  sk_board_view_set_input (view->board, over ? SK_BOARD_INPUT_NONE : SK_BOARD_INPUT_MOVES);

  g_string_append (speech, move);
  for (guint i = 0; shapes != NULL && i < shapes->len; i++) {
    SkShape shape = g_array_index (shapes, SkShape, i);
    g_autofree char *name = sk_arrow_name ((SkArrow){ shape.colour, shape.from, shape.to });

    sk_add_line (speech, "%s.", name);
  }
  if (over)
    show_ending (self, sk_game_result (game), speech);
  sk_announce (GTK_WIDGET (self), speech->str);
  if (searches)
    sk_job_start (&view->job, &funcs, g_steal_pointer (&game), self);
}

void
sk_analysis_view_type_move (SkAnalysisView *self, const char *text)
{
  SkStudy *study = self->base.study;
  SkVerdict verdict =
      sk_judge_text (sk_study_position (study), sk_game_rules (study->game)->steps, text);

  gtk_widget_grab_focus (GTK_WIDGET (self->base.board));
  submit (self, verdict);
}

static void
on_set_up (SkAnalysisView *self)
{
  g_autoptr (SkStudy) next = sk_study_new_from (self->base.study, SK_STUDY_SETUP);

  sk_study_leave (self->base.study, next);
}

static void
position_pasted (SkStudyView *view, const SkPosition *position)
{
  sk_study_start_from (view->study, position);
}

static void
sk_analysis_view_class_init (SkAnalysisViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  klass->parent_class.refresh = refresh;
  klass->parent_class.position_pasted = position_pasted;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/Surakarta/study/analysis-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SkAnalysisView, headline);
  gtk_widget_class_bind_template_child (widget_class, SkAnalysisView, state);
  gtk_widget_class_bind_template_child (widget_class, SkAnalysisView, bar);
  gtk_widget_class_bind_template_child (widget_class, SkAnalysisView, lines);
  gtk_widget_class_bind_template_child (widget_class, SkAnalysisView, verdict);
  gtk_widget_class_bind_template_child (widget_class, SkAnalysisView, played);
  gtk_widget_class_bind_template_callback (widget_class, on_set_up);
  gtk_widget_class_bind_template_callback (widget_class, sk_study_view_play_on);
}

static void
sk_analysis_view_init (SkAnalysisView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (self->base.board, "move-tried", G_CALLBACK (on_move_tried), self);
  gtk_widget_add_css_class (GTK_WIDGET (self), "analysis");
  for (int i = 0; i < N_LINES; i++) {
    self->rows[i] = g_object_new (SK_TYPE_ENGINE_LINE_ROW, NULL);
    g_signal_connect_swapped (self->rows[i], "chosen", G_CALLBACK (add_line), self);
    gtk_box_append (self->lines, GTK_WIDGET (self->rows[i]));
  }
}
