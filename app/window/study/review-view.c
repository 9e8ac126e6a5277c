/* A game's review: it explains the move in view, and grades a second try at it. */
#include "app/window/model/own-puzzles-file.h"
#include "app/window/study/accuracy-row.h"
#include "app/window/study/lead-graph.h"
#include "app/window/study/review-labels.h"
#include "app/window/study/study-view.h"
#include "app/window/text/move-text.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/action-helpers.h"
#include "app/window/widgets/coach-marks.h"
#include "app/window/widgets/screen-reader.h"
#include "app/window/widgets/toasts.h"
#include "app/window/widgets/widget-utils.h"
#include "core/coach/reason-sentences.h"
#include "core/coach/review-storage.h"
#include "core/rules/notation/sentences.h"

#define NOTHING_SHOWN (-2)

struct _SkReviewView {
  SkStudyView base;
  SkReview *review; /* NULL until it is ready */
  int shown_ply;
  gboolean story_spoken;

  GtkWidget *working, *ready;
  GtkProgressBar *progress;
  SkLeadGraph *graph;
  GtkWidget *verdict, *error_buttons, *try_again;
  GtkLabel *story, *title, *heading, *comment, *advice;
};

/* A job's data, for reviewing the game or for grading a second try. */
typedef struct {
  SkGame *game;
  SkReview *review;
  int ply; /* Of the move that is tried again */
  SkMoveReview tried;
} Work;

G_DEFINE_FINAL_TYPE (SkReviewView, sk_review_view, SK_TYPE_STUDY_VIEW)

static void
work_free (gpointer data)
{
  g_autofree Work *work = data;

  sk_game_free (work->game);
  sk_review_free (work->review);
}

/* The move that led to the position in view. */
static const SkMoveReview *
last_move (SkReviewView *self)
{
  return &self->review->moves[sk_study_ply (self->base.study) - 1];
}

static const SkPosition *
position_before (SkReviewView *self)
{
  return sk_game_position_at (self->base.study->game, sk_study_ply (self->base.study) - 1);
}

static SkSteps
steps_of (SkReviewView *self)
{
  return sk_game_rules (self->base.study->game)->steps;
}

/* All but the heading may be NULL. */
typedef struct {
  const char *title, *heading, *comment, *advice;
} Words;

/* @tone is a style class, such as a grade's code. */
static void
show_words (SkReviewView *self, const char *tone, const Words *words)
{
  GtkLabel *labels[] = { self->title, self->heading, self->comment, self->advice };
  const char *texts[] = { words->title, words->heading, words->comment, words->advice };
  g_autoptr (GString) speech = g_string_new (NULL);
  g_autofree char *notes = sk_move_list_view_speak_notes (self->base.moves);

  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++) {
    sk_set_optional_text (labels[i], texts[i]);
    if (texts[i] != NULL)
      sk_add_line (speech, "%s", texts[i]);
  }
  if (*notes != '\0')
    sk_add_line (speech, "%s", notes);
  gtk_widget_set_css_classes (self->verdict, (const char *[]){ "verdict", tone, NULL });
  sk_study_view_warn (&self->base, NULL);
  /* The story is announced with the first verdict. */
  if (!self->story_spoken)
    g_string_prepend (g_string_prepend_c (speech, '\n'), gtk_label_get_text (self->story));
  self->story_spoken = TRUE;
  sk_announce (GTK_WIDGET (self), speech->str);
}

/* Whether the move in view is an error, or the turning move that the engine chose. */
static gboolean
is_faulted (SkReviewView *self)
{
  int index = sk_study_ply (self->base.study) - 1;

  return index >= 0 &&
         (last_move (self)->grade != SK_GRADE_GOOD || index == self->review->turning_move);
}

/* @title may be NULL. */
static void
show_fault (SkReviewView *self, const SkMoveReview *move, const char *title, gboolean advise)
{
  SkStudy *study = self->base.study;
  SkLanguage language = sk_language_current ();
  g_autofree char *heading = sk_review_heading (move, study->game, sk_study_ply (study) - 1);
  g_autofree char *comment = sk_typeset (sk_move_review_sentence (
      move, position_before (self), sk_lone_person (study->table), language));

  show_words (self, sk_grade_code (move->grade),
              &(Words){ title, heading, comment,
                        advise ? sk_reason_advice (move->reason.kind, language) : NULL });
}

static void
end_try (SkReviewView *self)
{
  sk_job_cancel (&self->base.job);
  sk_board_view_set_input (self->base.board, SK_BOARD_INPUT_NONE);
  gtk_widget_remove_css_class (GTK_WIDGET (self->base.board), "variation");
}

static void
begin_variation (SkReviewView *self)
{
  end_try (self);
  gtk_widget_add_css_class (GTK_WIDGET (self->base.board), "variation");
}

static void
on_replay (SkReviewView *self)
{
  const SkMoveReview *move = last_move (self);
  const SkPosition *position = position_before (self);
  SkBoardView *board = self->base.board;

  begin_variation (self);
  sk_board_view_show_position (board, position, steps_of (self));
  sk_show_line (board, move->grade == SK_GRADE_GOOD ? &move->best : &move->reason.line, position,
                steps_of (self), SK_MAX_LINE_MOVES);
  show_fault (self, move, _ ("Variation"), FALSE);
}

static void
on_better (SkReviewView *self)
{
  const SkLine *best = &last_move (self)->best;
  const SkPosition *position = position_before (self);
  g_autofree char *move = sk_line_label (best, position, 1);
  g_autofree char *heading = g_strdup_printf (_ ("%s was better"), move);

  end_try (self);
  sk_board_view_show_position (self->base.board, position, steps_of (self));
  sk_board_view_set_guides (self->base.board, best->moves, 1);
  show_words (self, "found", &(Words){ .heading = heading });
}

static void
on_try_again (SkReviewView *self)
{
  const SkPosition *position = position_before (self);
  g_autofree char *played = sk_move_label (position, last_move (self)->move);
  g_autofree char *task =
      g_strdup_printf (_ ("Find a better move for %s than %s."),
                       sk_side_name (position->turn, sk_language_current ()), played);

  end_try (self);
  sk_board_view_show_game (self->base.board, self->base.study->game,
                           sk_study_ply (self->base.study) - 1, FALSE);
  sk_board_view_set_input (self->base.board, SK_BOARD_INPUT_MOVES);
  gtk_widget_grab_focus (GTK_WIDGET (self->base.board));
  show_words (self, "task", &(Words){ .heading = _ ("Your turn"), .comment = task });
}

static void
grade_try (gpointer data, SkJob *job)
{
  Work *work = data;

  work->tried = sk_review_try (work->review, work->game, work->ply, work->tried.move,
                               sk_job_cancellable (job));
}

static void
show_try (gpointer owner, gpointer data)
{
  SkReviewView *self = owner;
  const SkMoveReview *tried = &((Work *) data)->tried;
  gboolean best = sk_move_equal (tried->move, last_move (self)->best.moves[0]);

  if (tried->grade == SK_GRADE_GOOD) {
    show_words (
        self, "found",
        &(Words){ _ ("Variation"), .heading = best ? _ ("Well done: that is the best move.")
                                                   : _ ("Well done: that move is good too.") });
    return;
  }
  sk_show_reason (self->base.board, &tried->reason, position_before (self), steps_of (self));
  show_fault (self, tried, _ ("Variation"), FALSE);
}

static void
on_move_tried (SkReviewView *self, guint from, guint to)
{
  static const SkJobFuncs funcs = { grade_try, show_try, work_free };
  SkStudyView *view = &self->base;
  SkMove move = { from, to };
  SkVerdict verdict = sk_judge (position_before (self), steps_of (self), move);
  g_autofree char *refusal = sk_show_if_refused (view->board, &verdict);
  Work *work;

  sk_study_view_warn (view, refusal);
  if (refusal != NULL)
    return;
  begin_variation (self);
  sk_board_view_show_move (view->board, position_before (self), steps_of (self), move, TRUE);
  work = g_new (Work, 1);
  *work = (Work){
    sk_game_copy (view->study->game), sk_review_copy (self->review), self->shown_ply - 1, { move }
  };
  sk_job_start (&view->job, &funcs, work, self);
}

/* While the player steps through the game, the board shows each move played, so a missed capture is
 * drawn after the move if its route is still open. */
static void
draw_reason (SkReviewView *self, const SkReason *reason, gboolean stepped)
{
  SkRoute route = sk_route_find (sk_study_position (self->base.study), reason->better);

  if (stepped && sk_reason_is_miss (reason) && sk_route_is_open (&route) &&
      reason->move.from != reason->better.from && reason->move.to != reason->better.to)
    sk_board_view_set_guides (self->base.board, &reason->better, 1);
  else if (reason->kind != SK_REASON_NONE)
    sk_show_reason (self->base.board, reason, position_before (self), steps_of (self));
}

/* The first ply beyond @from that follows a key moment, or 0. A lone player gets only their own. */
static int
find_moment (SkReviewView *self, int from)
{
  SkSide reader = sk_lone_person (self->base.study->table);
  int next = 0;

  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
    for (int i = 0; i < self->review->sides[side].n_key_moments; i++) {
      int ply = self->review->sides[side].key_moments[i] + 1;

      if (reader != sk_side_other (side) && ply > from && (next == 0 || ply < next))
        next = ply;
    }
  return next;
}

/* The moment after the one in view. The last is followed by the first. */
static int
next_moment (SkReviewView *self)
{
  int next = find_moment (self, sk_study_ply (self->base.study));

  return next > 0 ? next : find_moment (self, 0);
}

static void
show_verdict (SkReviewView *self, gboolean stepped)
{
  const SkGame *game = self->base.study->game;
  int index = sk_study_ply (self->base.study) - 1;
  g_autofree char *text = NULL;

  if (is_faulted (self)) {
    text = sk_review_moment_title (self->review, game, index);
    draw_reason (self, &last_move (self)->reason, stepped);
    show_fault (self, last_move (self), text, find_moment (self, index) == index + 1);
  } else {
    text = index < 0 ? NULL : sk_review_heading (last_move (self), game, index);
    show_words (self, "plain", &(Words){ .heading = text ? text : _ ("Starting Position") });
  }
}

/* The ply after the nearest error of @side, or of anyone, in @direction; 0 if there is none. */
static int
find_error_of (SkReviewView *self, SkSide side, int from, int direction)
{
  for (int ply = from + direction; ply > 0 && ply <= self->review->n_moves; ply += direction)
    if (self->review->moves[ply - 1].grade != SK_GRADE_GOOD &&
        (side == SK_NOBODY || sk_game_position_at (self->base.study->game, ply - 1)->turn == side))
      return ply;
  return 0;
}

/* A lone player steps through their own errors, if they made any. */
static int
find_error (SkReviewView *self, int from, int direction)
{
  SkSide side = sk_lone_person (self->base.study->table);

  return find_error_of (self, find_error_of (self, side, 0, 1) ? side : SK_NOBODY, from, direction);
}

static void
go_to (SkReviewView *self, int ply)
{
  self->shown_ply = NOTHING_SHOWN;
  sk_cursor_go (self->base.study->cursor, ply);
}

static void
show_move (GtkWidget *widget, const char *action, GVariant *index)
{
  go_to (SK_REVIEW_VIEW (widget), g_variant_get_int32 (index) + 1);
}

static void
show_next_moment (GtkWidget *widget, const char *action, GVariant *unused)
{
  go_to (SK_REVIEW_VIEW (widget), next_moment (SK_REVIEW_VIEW (widget)));
}

static void
step_to_error (GtkWidget *widget, const char *action, GVariant *unused)
{
  SkReviewView *self = SK_REVIEW_VIEW (widget);

  go_to (self, find_error (self, sk_study_ply (self->base.study),
                           g_str_equal (action, "review.next") ? 1 : -1));
}

static void
update_buttons (SkReviewView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = gtk_root_get_focus (root);
  int ply = sk_study_ply (self->base.study);

  gtk_widget_set_visible (self->error_buttons,
                          is_faulted (self) && !sk_move_equal (last_move (self)->move,
                                                               last_move (self)->best.moves[0]));
  gtk_widget_set_visible (self->try_again, ply > 0 && last_move (self)->grade != SK_GRADE_GOOD);
  gtk_widget_action_set_enabled (widget, "review.next-moment",
                                 next_moment (self) > 0 && next_moment (self) != ply);
  gtk_widget_action_set_enabled (widget, "review.previous", find_error (self, ply, -1) > 0);
  gtk_widget_action_set_enabled (widget, "review.next", find_error (self, ply, 1) > 0);
  if (focus == NULL || !gtk_widget_is_sensitive (focus) || !gtk_widget_is_visible (focus))
    gtk_widget_grab_focus (widget);
}

static void
show_ply (SkReviewView *self)
{
  SkStudy *study = self->base.study;
  int ply = sk_study_ply (study);
  gboolean stepped = ABS (ply - self->shown_ply) == 1;

  end_try (self);
  self->shown_ply = ply;
  sk_lead_graph_show (self->graph, self->review, ply);
  update_buttons (self);
  show_verdict (self, stepped);
}

static void
show_review (SkReviewView *self)
{
  SkStudy *study = self->base.study;
  const SkReview *review = self->review;
  SkSide reader = sk_lone_person (study->table);
  SkSide subject = sk_review_subject (review, study->game, reader);
  g_autofree char *story = sk_review_story (review, study->game, reader, sk_language_current ());
  const char **marks = g_new (const char *, review->n_moves);

  for (int ply = 0; ply < review->n_moves; ply++)
    marks[ply] = sk_grade_mark (review->moves[ply].grade);
  sk_move_list_view_set_grades (self->base.moves, marks);
  gtk_label_set_text (self->story, story);
  gtk_box_append (GTK_BOX (self->ready), sk_accuracy_row_new (review, study, subject));
  gtk_box_append (GTK_BOX (self->ready),
                  sk_accuracy_row_new (review, study, sk_side_other (subject)));
  gtk_widget_set_visible (self->working, FALSE);
  gtk_widget_set_visible (self->ready, TRUE);
  if (!study->begun && find_moment (self, 0) > 0)
    go_to (self, find_moment (self, 0));
  else
    show_ply (self);
}

static void
report_progress (int done, int total, gpointer job)
{
  sk_job_report (job, &(double){ (double) done / total }, sizeof (double));
}

static void
review_game (gpointer data, SkJob *job)
{
  Work *work = data;

  work->review = sk_review_game (work->game, 0, report_progress, job, sk_job_cancellable (job));
}

static void
show_progress (gpointer owner, gconstpointer fraction)
{
  gtk_progress_bar_set_fraction (SK_REVIEW_VIEW (owner)->progress, *(const double *) fraction);
}

static void
store_review (gpointer owner, gpointer data)
{
  SkReviewView *self = owner;
  Work *work = data;
  SkStudy *study = self->base.study;
  g_autofree char *text = sk_review_to_text (work->review, study->game);
  g_autoptr (GError) error = NULL;

  self->review = g_steal_pointer (&work->review);
  if (!sk_table_set_review (study->table, text, &error))
    sk_toast_error (GTK_WIDGET (self), error);
  else if (sk_lone_person (study->table) != SK_NOBODY &&
           !sk_own_puzzles_collect (self->review, study->game, sk_lone_person (study->table),
                                    &error))
    sk_toast (GTK_WIDGET (self), error->message);
  show_review (self);
}

static void
start_review (SkReviewView *self)
{
  static const SkJobFuncs funcs = { review_game, store_review, work_free,
                                    .progress = show_progress };
  Work work = { sk_game_copy (self->base.study->game) };

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "review.next-moment", FALSE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "review.previous", FALSE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "review.next", FALSE);
  sk_announce (GTK_WIDGET (self), _ ("Reviewing the game…"));
  sk_job_start (&self->base.job, &funcs, g_memdup2 (&work, sizeof work), self);
}

static void
refresh (SkStudyView *view)
{
  SkReviewView *self = SK_REVIEW_VIEW (view);

  sk_move_list_view_show_table (view->moves, view->study->table, sk_study_ply (view->study));
  if (self->review != NULL) {
    show_ply (self);
    return;
  }
  if (view->job != NULL)
    return;
  self->review = sk_review_from_text (sk_table_review (view->study->table), view->study->game);
  if (self->review != NULL)
    show_review (self);
  else
    start_review (self);
}

/* Left and Right are handled even at the ends of the game, or the window would move the focus. */
static gboolean
on_key (SkReviewView *self, guint key, guint code, GdkModifierType modifiers)
{
  if ((key != GDK_KEY_Left && key != GDK_KEY_Right) ||
      modifiers & gtk_accelerator_get_default_mod_mask ())
    return GDK_EVENT_PROPAGATE;
  gtk_widget_activate_action (GTK_WIDGET (self),
                              key == GDK_KEY_Right ? "cursor.forward" : "cursor.back", NULL);
  return GDK_EVENT_STOP;
}

static void
sk_review_view_finalize (GObject *object)
{
  sk_review_free (SK_REVIEW_VIEW (object)->review);
  G_OBJECT_CLASS (sk_review_view_parent_class)->finalize (object);
}

static void
sk_review_view_class_init (SkReviewViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sk_review_view_finalize;
  klass->parent_class.refresh = refresh;

  g_type_ensure (SK_TYPE_LEAD_GRAPH);
  gtk_widget_class_install_action (widget_class, "review.show-move", "i", show_move);
  gtk_widget_class_install_action (widget_class, "review.next-moment", NULL, show_next_moment);
  gtk_widget_class_install_action (widget_class, "review.previous", NULL, step_to_error);
  gtk_widget_class_install_action (widget_class, "review.next", NULL, step_to_error);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/Surakarta/study/review-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SkReviewView, working);
  gtk_widget_class_bind_template_child (widget_class, SkReviewView, ready);
  gtk_widget_class_bind_template_child (widget_class, SkReviewView, progress);
  gtk_widget_class_bind_template_child (widget_class, SkReviewView, graph);
  gtk_widget_class_bind_template_child (widget_class, SkReviewView, verdict);
  gtk_widget_class_bind_template_child (widget_class, SkReviewView, error_buttons);
  gtk_widget_class_bind_template_child (widget_class, SkReviewView, story);
  gtk_widget_class_bind_template_child (widget_class, SkReviewView, title);
  gtk_widget_class_bind_template_child (widget_class, SkReviewView, heading);
  gtk_widget_class_bind_template_child (widget_class, SkReviewView, comment);
  gtk_widget_class_bind_template_child (widget_class, SkReviewView, advice);
  gtk_widget_class_bind_template_child (widget_class, SkReviewView, try_again);
  gtk_widget_class_bind_template_callback (widget_class, on_try_again);
  gtk_widget_class_bind_template_callback (widget_class, on_better);
  gtk_widget_class_bind_template_callback (widget_class, on_replay);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
}

static void
sk_review_view_init (SkReviewView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (self->base.board, "move-tried", G_CALLBACK (on_move_tried), self);
  gtk_widget_add_css_class (GTK_WIDGET (self), "review");
  sk_set_spoken_name (self, _ ("Review"));
  self->shown_ply = NOTHING_SHOWN;
  /* The shortcuts go on the graph, which is shown only once the review is ready. */
  sk_add_key (self->graph, "<Alt>Up", "review.previous", NULL);
  sk_add_key (self->graph, "<Alt>Down", "review.next", NULL);
}
