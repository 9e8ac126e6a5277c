#include "app/window/history/progress-page.h"

#include "app/window/history/trend-chart.h"
#include "app/window/model/next-step.h"
#include "app/window/model/wording.h"
#include "app/window/widgets/widget-utils.h"
#include "core/coach/sentences.h"
#include "core/engine/computer.h"

#define KINDS_SHOWN 3
#define SETTLING_GAMES 10

struct _SkProgressPage {
  AdwBin parent_instance;
  SkSession *session;

  GtkLabel *step_reason;
  GtkButton *step;
  GtkLabel *reviewing;
  GtkWidget *rating_card, *accuracy_card, *errors_card, *levels_card;
  GtkLabel *rating, *rating_note, *accuracy, *accuracy_note, *errors_note;
  SkTrendChart *rating_chart, *accuracy_chart;
  GtkBox *errors;
  GtkFlowBox *levels;
};

G_DEFINE_FINAL_TYPE (SkProgressPage, sk_progress_page, ADW_TYPE_BIN)

static void
take_text (GtkLabel *label, char *text)
{
  gtk_label_set_text (label, text);
  g_free (text);
}

static void
show_rating (SkProgressPage *self, const SkProgress *progress)
{
  int rating = sk_player_rating_value (&progress->rating);
  int level = sk_level_nearest (&SK_RULES_DEFAULT, rating);
  GString *note = g_string_new (NULL);

  sk_add_line (note, _ ("Nearest to level %d, %s, which is rated %d."), level,
               _ (sk_level_name (level)), sk_level_rating (&SK_RULES_DEFAULT, level));
  if (progress->ratings->len < SETTLING_GAMES)
    sk_add_line (note, "%s", _ ("It takes about ten games to settle."));
  gtk_widget_set_visible (self->rating_card, progress->ratings->len > 0);
  take_text (self->rating, g_strdup_printf (_ ("Rating: %d"), rating));
  take_text (self->rating_note, g_string_free (note, FALSE));
  sk_trend_chart_show (self->rating_chart, (int *) progress->ratings->data, progress->ratings->len,
                       100);
}

static char *
span_of (int games)
{
  return g_strdup_printf (sk_translate_plural (sk_language_current (), "In %d recent game",
                                               "In %d recent games", games),
                          games);
}

static void
show_accuracy (SkProgressPage *self, const SkProgress *progress)
{
  g_autofree int *values = g_new (int, progress->summaries->len);
  SkReviewSummary recent;
  int games = sk_progress_recent (progress, &recent);

  for (guint i = 0; i < progress->summaries->len; i++)
    values[i] = g_array_index (progress->summaries, SkReviewSummary, i).accuracy;
  gtk_widget_set_visible (self->accuracy_card, games > 0);
  take_text (self->accuracy, g_strdup_printf (_ ("Accuracy: %d%%"), recent.accuracy));
  take_text (self->accuracy_note, span_of (games));
  sk_trend_chart_show (self->accuracy_chart, values, progress->summaries->len, 20);
}

static void
add_error (SkProgressPage *self, SkReasonKind kind, int count, int most)
{
  g_autofree char *text =
      g_strdup_printf ("%s: %d×", sk_reason_title (kind, sk_language_current ()), count);
  GtkWidget *bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", (double) count / most,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_box_append (self->errors, g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign",
                                              0.0, "margin-top", 6, NULL));
  gtk_box_append (self->errors, bar);
}

static void
show_errors (SkProgressPage *self, const SkProgress *progress)
{
  SkReviewSummary recent;
  int most = 0;

  take_text (self->errors_note, span_of (sk_progress_recent (progress, &recent)));
  for (GtkWidget *old; (old = gtk_widget_get_first_child (GTK_WIDGET (self->errors)));)
    gtk_box_remove (self->errors, old);
  for (int i = 0; i < KINDS_SHOWN; i++) {
    int count;
    SkReasonKind kind = sk_review_summary_take_commonest (&recent, &count);

    most = MAX (most, count);
    if (count > 0)
      add_error (self, kind, count, most);
  }
  gtk_widget_set_visible (self->errors_card, most > 0);
}

static GtkWidget *
make_level_row (int number, const SkTally *results)
{
  g_autofree char *level = g_strdup_printf ("%d · %s", number, _ (sk_level_name (number)));
  g_autofree char *tally = g_strdup_printf (_ ("%d won · %d drawn · %d lost"), results->wins,
                                            results->draws, results->losses);
  g_autofree char *spoken = g_strjoin (": ", level, tally, NULL);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 8, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);

  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", level, "css-classes",
                                     (const char *[]){ "caption-heading", NULL }, NULL));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", tally, "wrap", TRUE, "hexpand", TRUE,
                                     "xalign", 1.0, "css-classes",
                                     (const char *[]){ "caption", "numeric", NULL }, NULL));
  sk_set_spoken_name (row, spoken);
  return row;
}

static void
show_levels (SkProgressPage *self, const SkProgress *progress)
{
  for (GtkWidget *old; (old = gtk_widget_get_first_child (GTK_WIDGET (self->levels)));)
    gtk_flow_box_remove (self->levels, old);
  for (int level = SK_MIN_LEVEL; level <= SK_MAX_LEVEL; level++)
    if (sk_tally_games (&progress->levels[level]) > 0)
      gtk_flow_box_append (self->levels, make_level_row (level, &progress->levels[level]));
  gtk_widget_set_visible (self->levels_card,
                          gtk_flow_box_get_child_at_index (self->levels, 0) != NULL);
}

static void
refresh (SkProgressPage *self)
{
  SkProgressModel *progress_model = sk_session_progress_model (self->session);
  const SkProgress *progress = sk_progress_model_progress (progress_model);
  g_autofree char *step = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  step = sk_next_step_title (self->session);
  gtk_button_set_label (self->step, step);
  gtk_label_set_wrap (GTK_LABEL (gtk_button_get_child (self->step)), TRUE);
  gtk_label_set_text (self->step_reason, sk_next_step_reason (self->session));
  gtk_widget_set_visible (GTK_WIDGET (self->reviewing),
                          sk_progress_model_is_reviewing (progress_model));
  show_rating (self, progress);
  show_accuracy (self, progress);
  show_errors (self, progress);
  show_levels (self, progress);
}

static void
sk_progress_page_dispose (GObject *object)
{
  SkProgressPage *self = SK_PROGRESS_PAGE (object);

  G_OBJECT_CLASS (sk_progress_page_parent_class)->dispose (object);
  g_clear_object (&self->session);
}

static void
sk_progress_page_class_init (SkProgressPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_progress_page_dispose;
  g_type_ensure (SK_TYPE_TREND_CHART);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/games/surakarta/Surakarta/history/progress-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SkProgressPage, step_reason);
  gtk_widget_class_bind_template_child (widget_class, SkProgressPage, step);
  gtk_widget_class_bind_template_child (widget_class, SkProgressPage, reviewing);
  gtk_widget_class_bind_template_child (widget_class, SkProgressPage, rating_card);
  gtk_widget_class_bind_template_child (widget_class, SkProgressPage, accuracy_card);
  gtk_widget_class_bind_template_child (widget_class, SkProgressPage, errors_card);
  gtk_widget_class_bind_template_child (widget_class, SkProgressPage, levels_card);
  gtk_widget_class_bind_template_child (widget_class, SkProgressPage, rating);
  gtk_widget_class_bind_template_child (widget_class, SkProgressPage, rating_note);
  gtk_widget_class_bind_template_child (widget_class, SkProgressPage, accuracy);
  gtk_widget_class_bind_template_child (widget_class, SkProgressPage, accuracy_note);
  gtk_widget_class_bind_template_child (widget_class, SkProgressPage, errors_note);
  gtk_widget_class_bind_template_child (widget_class, SkProgressPage, rating_chart);
  gtk_widget_class_bind_template_child (widget_class, SkProgressPage, accuracy_chart);
  gtk_widget_class_bind_template_child (widget_class, SkProgressPage, errors);
  gtk_widget_class_bind_template_child (widget_class, SkProgressPage, levels);
}

static void
sk_progress_page_init (SkProgressPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sk_progress_page_new (SkSession *session)
{
  SkProgressPage *self = g_object_new (SK_TYPE_PROGRESS_PAGE, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
  g_signal_connect_object (sk_session_progress_model (session), "changed", G_CALLBACK (refresh),
                           self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
