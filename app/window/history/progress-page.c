#include "app/window/history/progress-page.h"

#include "app/window/history/trend-chart.h"
#include "app/window/model/next-step-button.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/widget-utils.h"
#include "core/coach/reason-sentences.h"
#include "core/engine/computer.h"

#define KINDS_SHOWN 3

struct _SkProgressPage {
  AdwBin parent_instance;
  SkSession *session; /* It outlives every widget */

  GtkLabel *step_reason;
  GtkButton *step;
  GtkWidget *cards, *reviewing;
};

G_DEFINE_FINAL_TYPE (SkProgressPage, sk_progress_page, ADW_TYPE_BIN)

static GtkWidget *
new_text (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "css-classes",
                       (const char *[]){ style, NULL }, NULL);
}

/* @note and @content may be NULL. */
static void
add_card (SkProgressPage *self, const char *heading, const char *note, GtkWidget *content)
{
  GtkBox *card =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (card), "card");
  gtk_widget_add_css_class (GTK_WIDGET (card), "padded");
  gtk_box_append (card, new_text (heading, "heading"));
  if (note != NULL)
    gtk_box_append (card, new_text (note, "dim-label"));
  if (content != NULL)
    gtk_box_append (card, content);
  gtk_box_append (GTK_BOX (self->cards), GTK_WIDGET (card));
}

static void
add_rating (SkProgressPage *self, const SkProgress *progress)
{
  int games = (int) progress->ratings->len;
  int level = sk_level_nearest (&SK_RULES_DEFAULT, sk_rating_value (progress->rating));
  g_autofree char *rating = sk_rating_text (progress->rating);
  g_autofree char *heading = g_strdup_printf (_ ("Rating: %s"), rating);
  g_autoptr (GString) note = g_string_new (NULL);

  sk_add_line (note, _ ("Nearest to level %d, %s, which is rated %d."), level,
               _ (sk_level_name (level)), sk_level_rating (&SK_RULES_DEFAULT, level));
  sk_add_line (note,
               sk_translate_plural (sk_language_current (),
                                    "From %d rated game against the computer.",
                                    "From %d rated games against the computer.", games),
               games);
  sk_add_line (note, "%s",
               sk_rating_is_provisional (progress->rating)
                   ? _ ("It settles as you play even games.")
                   : _ ("± is a 95% range."));
  add_card (self, heading, note->str,
            sk_trend_chart_new ((int *) progress->ratings->data, games, 100));
}

/* Returns NULL if there are no errors. */
static GtkWidget *
new_error_bars (SkReviewSummary summary)
{
  GtkBox *bars = NULL;
  int most = 0;

  for (int i = 0; i < KINDS_SHOWN; i++) {
    int count;
    SkReasonKind kind = sk_review_summary_take_commonest (&summary, &count);
    g_autofree char *text = NULL;

    if (count == 0)
      break;
    if (bars == NULL)
      bars = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                           "margin-bottom", 6, NULL);
    most = MAX (most, count);
    text = g_strdup_printf ("%s: %d×", sk_reason_title (kind, sk_language_current ()), count);
    gtk_box_append (bars, g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign", 0.0,
                                        "margin-top", 6, NULL));
    gtk_box_append (bars, g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", (double) count / most,
                                        "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  }
  return GTK_WIDGET (bars);
}

static void
add_accuracy_and_errors (SkProgressPage *self, const SkProgress *progress)
{
  guint count = progress->summaries->len;
  g_autofree int *values = g_new (int, count);
  SkReviewSummary recent;
  int games = sk_progress_recent (progress, &recent);
  g_autofree char *heading = g_strdup_printf (_ ("Accuracy: %d%%"), recent.accuracy);
  g_autofree char *note =
      g_strdup_printf (sk_translate_plural (sk_language_current (), "In %d recent game",
                                            "In %d recent games", games),
                       games);
  GtkWidget *errors = new_error_bars (recent);

  for (guint i = 0; i < count; i++)
    values[i] = g_array_index (progress->summaries, SkReviewSummary, i).accuracy;
  add_card (self, heading, note, sk_trend_chart_new (values, count, 20));
  if (errors != NULL)
    add_card (self, _ ("Your commonest errors"), note, errors);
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
add_levels (SkProgressPage *self, const SkProgress *progress)
{
  g_autoptr (GtkWidget) levels = g_object_ref_sink (
      g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                    "max-children-per-line", 2, "column-spacing", 24, NULL));

  for (int level = SK_MIN_LEVEL; level <= SK_MAX_LEVEL; level++)
    if (sk_tally_games (&progress->levels[level]) > 0)
      gtk_flow_box_append (GTK_FLOW_BOX (levels), make_level_row (level, &progress->levels[level]));
  if (gtk_widget_get_first_child (levels) != NULL)
    add_card (self, _ ("Your record against each level"), NULL, levels);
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
  gtk_widget_set_visible (self->reviewing, sk_progress_model_is_reviewing (progress_model));

  for (GtkWidget *old; (old = gtk_widget_get_first_child (self->cards));)
    gtk_box_remove (GTK_BOX (self->cards), old);
  if (progress->ratings->len > 0)
    add_rating (self, progress);
  if (progress->summaries->len > 0)
    add_accuracy_and_errors (self, progress);
  add_levels (self, progress);
  gtk_widget_set_visible (self->cards, gtk_widget_get_first_child (self->cards) != NULL);
}

static void
sk_progress_page_class_init (SkProgressPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/games/surakarta/Surakarta/history/progress-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SkProgressPage, step_reason);
  gtk_widget_class_bind_template_child (widget_class, SkProgressPage, step);
  gtk_widget_class_bind_template_child (widget_class, SkProgressPage, reviewing);
  gtk_widget_class_bind_template_child (widget_class, SkProgressPage, cards);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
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

  self->session = session;
  g_signal_connect_object (sk_session_progress_model (session), "changed", G_CALLBACK (refresh),
                           self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
