#include "app/window/model/stored-review.h"
#include "app/window/model/wording.h"
#include "app/window/study/review-panel-private.h"
#include "app/window/study/side-summary.h"
#include "app/window/widgets/actions.h"
#include "app/window/widgets/messages.h"
#include "app/window/widgets/screen-reader.h"
#include "core/coach/review-text.h"
#include "core/coach/sentences.h"

#define NOTHING_SHOWN (-2)

G_DEFINE_FINAL_TYPE (SkReviewPanel, sk_review_panel, SK_TYPE_STUDY_PANEL)

/* The ply after the nearest error of @side, or of anyone, in @direction; 0 if there is none. */
static int
find_error_of (SkReviewPanel *self, SkSide side, int from, int direction)
{
  for (int ply = from + direction; ply > 0 && ply <= self->review->n_moves; ply += direction)
    if (self->review->moves[ply - 1].grade != SK_GRADE_GOOD &&
        (side == SK_NOBODY || sk_game_position_at (self->base.study->game, ply - 1)->turn == side))
      return ply;
  return 0;
}

/* A player is led through their own errors, if they made any. */
static int
find_error (SkReviewPanel *self, int from, int direction)
{
  SkSide side = sk_lone_person (self->base.study->table);

  return find_error_of (self, find_error_of (self, side, 0, 1) ? side : SK_NOBODY, from, direction);
}

static void
go_to (SkReviewPanel *self, int ply)
{
  self->shown_ply = NOTHING_SHOWN;
  sk_study_look_at (self->base.study, ply);
}

static void
visit (GtkWidget *widget, const char *action, GVariant *index)
{
  go_to (SK_REVIEW_PANEL (widget), g_variant_get_int32 (index) + 1);
}

static void
visit_next (GtkWidget *widget, const char *action, GVariant *unused)
{
  SkReviewPanel *self = SK_REVIEW_PANEL (widget);
  int stop = sk_tour_find (&self->tour, sk_study_ply (self->base.study) - 1);

  go_to (self, self->tour.stops[(stop + 1) % self->tour.length] + 1);
}

static void
step_to_error (GtkWidget *widget, const char *action, GVariant *unused)
{
  SkReviewPanel *self = SK_REVIEW_PANEL (widget);

  go_to (self, find_error (self, sk_study_ply (self->base.study),
                           g_str_equal (action, "review.next") ? 1 : -1));
}

static void
update_buttons (SkReviewPanel *self, gboolean is_error)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = gtk_root_get_focus (root);
  int ply = sk_study_ply (self->base.study);

  gtk_widget_set_visible (self->remedies, is_error);
  gtk_widget_action_set_enabled (widget, "review.next-moment",
                                 self->tour.length > (sk_tour_find (&self->tour, ply - 1) >= 0));
  gtk_widget_action_set_enabled (widget, "review.previous", find_error (self, ply, -1) > 0);
  gtk_widget_action_set_enabled (widget, "review.next", find_error (self, ply, 1) > 0);
  if (focus == NULL || !gtk_widget_is_sensitive (focus) || !gtk_widget_is_visible (focus))
    sk_study_panel_rest_focus (&self->base);
}

static const char **
list_grades (const SkReview *review)
{
  const char **grades = g_new (const char *, review->n_moves);

  for (int ply = 0; ply < review->n_moves; ply++)
    grades[ply] = sk_grade_mark (review->moves[ply].grade);
  return grades;
}

static void
show_ply (SkReviewPanel *self)
{
  SkStudy *study = self->base.study;
  int ply = sk_study_ply (study);
  gboolean stepped = ABS (ply - self->shown_ply) == 1;
  g_autofree char *chances = sk_review_chances (self->review, study->game, ply);

  sk_review_verdict_rest (self);
  self->shown_ply = ply;
  sk_chance_graph_show (self->graph, self->review, ply);
  gtk_label_set_text (self->chances, chances);
  update_buttons (self, ply > 0 && self->review->moves[ply - 1].grade != SK_GRADE_GOOD);
  sk_review_verdict_show (self, stepped);
}

static void
show_review (SkReviewPanel *self)
{
  SkStudy *study = self->base.study;
  const SkReview *review = self->review;
  SkSide reader = sk_lone_person (study->table);
  SkSide subject = sk_review_subject (review, study->game, reader);
  g_autofree char *story = sk_review_story (review, study->game, reader, sk_language_current ());

  self->tour.length = 0;
  sk_tour_add (&self->tour, review, subject);
  if (reader == SK_NOBODY)
    sk_tour_add (&self->tour, review, sk_side_other (subject));

  self->told = FALSE;
  sk_move_list_view_set_grades (self->base.moves, list_grades (review));
  gtk_label_set_text (self->story, story);
  adw_bin_set_child (self->subject, sk_side_summary_new (review, study, subject));
  adw_bin_set_child (self->other, sk_side_summary_new (review, study, sk_side_other (subject)));
  gtk_widget_set_visible (self->working, FALSE);
  gtk_widget_set_visible (self->ready, TRUE);
  if (!study->begun && self->tour.length > 0)
    go_to (self, self->tour.stops[0] + 1);
  else
    show_ply (self);
}

static void
post_progress (int done, int total, gpointer chore)
{
  sk_chore_post (chore, &(double){ (double) done / total }, sizeof (double));
}

static void
review_game (gpointer owner, SkChore *chore)
{
  SkReviewPanel *self = owner;

  g_clear_pointer (&self->arriving, sk_review_free);
  self->arriving = sk_review_game (chore->game, 0, post_progress, chore, chore->cancellable);
}

static void
show_progress (gpointer owner, gconstpointer fraction)
{
  gtk_progress_bar_set_fraction (SK_REVIEW_PANEL (owner)->progress, *(const double *) fraction);
}

static void
keep_review (gpointer owner)
{
  SkReviewPanel *self = owner;
  SkStudy *study = self->base.study;
  g_autofree char *text = sk_review_to_text (self->arriving, study->game);
  g_autoptr (GError) error = NULL;

  self->review = g_steal_pointer (&self->arriving);
  if (!sk_table_set_review (study->table, text, &error))
    sk_toast_error (GTK_WIDGET (self), error);
  else if (sk_lone_person (study->table) != SK_NOBODY &&
           !sk_keep_drills (self->review, study->game, sk_lone_person (study->table), &error))
    sk_toast (GTK_WIDGET (self), error->message);
  show_review (self);
}

static void
start_review (SkReviewPanel *self)
{
  static const SkChoreFuncs funcs = { review_game, keep_review, show_progress };
  SkStudy *study = self->base.study;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "review.next-moment", FALSE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "review.previous", FALSE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "review.next", FALSE);
  sk_announce (GTK_WIDGET (self), _ ("Reviewing the game…"));
  sk_chore_start (&self->base.chore, &funcs, self, sk_game_copy (study->game));
}

static void
refresh (SkStudyPanel *panel)
{
  SkReviewPanel *self = SK_REVIEW_PANEL (panel);

  sk_move_list_view_show_table (panel->moves, panel->study->table, sk_study_ply (panel->study));
  if (self->review != NULL) {
    show_ply (self);
    return;
  }
  if (sk_chore_is_running (&panel->chore))
    return;
  self->review = sk_review_from_text (sk_table_review (panel->study->table), panel->study->game);
  if (self->review != NULL)
    show_review (self);
  else
    start_review (self);
}

static void
sk_review_panel_finalize (GObject *object)
{
  SkReviewPanel *self = SK_REVIEW_PANEL (object);

  g_clear_pointer (&self->review, sk_review_free);
  g_clear_pointer (&self->arriving, sk_review_free);
  G_OBJECT_CLASS (sk_review_panel_parent_class)->finalize (object);
}

static void
sk_review_panel_class_init (SkReviewPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sk_review_panel_finalize;
  SK_STUDY_PANEL_CLASS (klass)->refresh = refresh;

  g_type_ensure (SK_TYPE_CHANCE_GRAPH);
  gtk_widget_class_install_action (widget_class, "review.visit", "i", visit);
  gtk_widget_class_install_action (widget_class, "review.next-moment", NULL, visit_next);
  gtk_widget_class_install_action (widget_class, "review.previous", NULL, step_to_error);
  gtk_widget_class_install_action (widget_class, "review.next", NULL, step_to_error);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/Surakarta/study/review-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SkReviewPanel, working);
  gtk_widget_class_bind_template_child (widget_class, SkReviewPanel, ready);
  gtk_widget_class_bind_template_child (widget_class, SkReviewPanel, progress);
  gtk_widget_class_bind_template_child (widget_class, SkReviewPanel, graph);
  gtk_widget_class_bind_template_child (widget_class, SkReviewPanel, verdict);
  gtk_widget_class_bind_template_child (widget_class, SkReviewPanel, remedies);
  gtk_widget_class_bind_template_child (widget_class, SkReviewPanel, story);
  gtk_widget_class_bind_template_child (widget_class, SkReviewPanel, title);
  gtk_widget_class_bind_template_child (widget_class, SkReviewPanel, heading);
  gtk_widget_class_bind_template_child (widget_class, SkReviewPanel, comment);
  gtk_widget_class_bind_template_child (widget_class, SkReviewPanel, advice);
  gtk_widget_class_bind_template_child (widget_class, SkReviewPanel, chances);
  gtk_widget_class_bind_template_child (widget_class, SkReviewPanel, subject);
  gtk_widget_class_bind_template_child (widget_class, SkReviewPanel, other);
  sk_review_verdict_class_init (klass);
}

static void
sk_review_panel_init (SkReviewPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->shown_ply = NOTHING_SHOWN;
  /* On the graph, which shows only once there are errors to go to. */
  sk_add_key (self->graph, "<Alt>Up", "review.previous", NULL);
  sk_add_key (self->graph, "<Alt>Down", "review.next", NULL);
}
