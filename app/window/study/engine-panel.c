#include "app/window/study/engine-panel.h"

#include "app/window/study/engine-line-row.h"
#include "app/window/text/move-text.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/screen-reader.h"

#define N_LINES 3

/* A board that is left open must not keep a processor busy. */
#define SEARCH_MS 20000

/* By this time the result is steady, and a screen reader has read out the move. */
#define SPEAK_AFTER_MS 1500

struct _SkEnginePanel {
  GtkBox parent_instance;
  SkStudy *study;
  SkBoardView *board;
  SkJob *job;
  SkLine best; /* Empty until the first depth is done */
  gboolean draws, spoken;

  GtkLabel *score;
  GtkProgressBar *bar;
  GtkBox *lines;
  SkEngineLineRow *rows[N_LINES];
};

G_DEFINE_FINAL_TYPE (SkEnginePanel, sk_engine_panel, GTK_TYPE_BOX)

/* The graph takes the score too, so that it never shows another for the same position. */
static void
show_score (SkEnginePanel *self, int for_white)
{
  SkStudy *study = self->study;
  g_autofree char *score = sk_score_label (for_white, SK_WHITE);
  g_autofree char *text = g_strdup_printf (_ ("White %s Black, out of 100"), score);
  g_autofree char *deep = g_strdup_printf (_ ("%s · depth %d"), text, self->best.depth);

  gtk_progress_bar_set_fraction (self->bar, sk_winning_chance (for_white));
  gtk_label_set_text (self->score, self->best.length > 0 ? deep : text);
  if (study->review != NULL && sk_study_node (study)->played) {
    study->scores[sk_study_ply (study)] = for_white;
    g_signal_emit_by_name (study, "scored");
  }
}

static void
speak_once (gpointer owner, gpointer unused)
{
  SkEnginePanel *self = owner;
  g_autofree char *best = NULL;
  g_autofree char *speech = NULL;

  if (self->spoken || self->best.length == 0)
    return;
  self->spoken = TRUE;
  best = sk_line_label (&self->best, sk_study_position (self->study), 1);
  speech = g_strdup_printf (_ ("%s. The best move is %s."), gtk_label_get_text (self->score), best);
  sk_announce (GTK_WIDGET (self), speech);
}

static void
show_analysis (gpointer owner, gconstpointer progress)
{
  SkEnginePanel *self = owner;
  const SkAnalysis *analysis = progress;
  SkStudy *study = self->study;

  self->best = analysis->lines[0];
  show_score (self,
              sk_study_position (study)->turn == SK_WHITE ? self->best.score : -self->best.score);
  for (int i = 0; i < N_LINES; i++) {
    gtk_widget_set_visible (GTK_WIDGET (self->rows[i]), i < analysis->n_lines);
    if (i < analysis->n_lines)
      sk_engine_line_row_show (self->rows[i], &analysis->lines[i]);
  }
  if (self->draws)
    sk_board_view_set_guides (self->board, self->best.moves, 1);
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

void
sk_engine_panel_refresh (SkEnginePanel *self)
{
  static const SkJobFuncs funcs = { search, speak_once, (GDestroyNotify) sk_game_free,
                                    .progress = show_analysis };
  g_autoptr (SkGame) game = sk_study_game_so_far (self->study);
  gboolean searches = self->study->engine && !sk_game_is_over (game);

  sk_job_cancel (&self->job);
  self->best.length = 0;
  self->spoken = FALSE;
  self->draws = !sk_board_view_has_guides (self->board);
  for (int i = 0; i < N_LINES; i++)
    sk_engine_line_row_forget (self->rows[i]);
  if (!searches && gtk_widget_get_focus_child (GTK_WIDGET (self->lines)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
  gtk_widget_set_visible (GTK_WIDGET (self->lines), searches);
  if (searches)
    sk_job_start (&self->job, &funcs, g_steal_pointer (&game), self);
  else if (self->study->engine)
    show_score (self, sk_final_score (sk_game_result (game), SK_WHITE));
}

static void
sk_engine_panel_unmap (GtkWidget *widget)
{
  sk_job_cancel (&SK_ENGINE_PANEL (widget)->job);
  GTK_WIDGET_CLASS (sk_engine_panel_parent_class)->unmap (widget);
}

static void
sk_engine_panel_class_init (SkEnginePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unmap = sk_engine_panel_unmap;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/Surakarta/study/engine-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SkEnginePanel, score);
  gtk_widget_class_bind_template_child (widget_class, SkEnginePanel, bar);
  gtk_widget_class_bind_template_child (widget_class, SkEnginePanel, lines);
}

static void
sk_engine_panel_init (SkEnginePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

SkEnginePanel *
sk_engine_panel_new (SkStudy *study, SkBoardView *board)
{
  SkEnginePanel *self = g_object_new (SK_TYPE_ENGINE_PANEL, NULL);

  self->study = study;
  self->board = board;
  for (int i = 0; i < N_LINES; i++) {
    self->rows[i] = sk_engine_line_row_new (study);
    gtk_box_append (self->lines, GTK_WIDGET (self->rows[i]));
  }
  return self;
}
