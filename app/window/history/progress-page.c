#include "app/window/history/progress-page.h"

#include "app/window/history/trend-chart.h"
#include "app/window/model/next-step-button.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/card.h"
#include "core/coach/reason-sentences.h"
#include "core/engine/computer.h"

#define KINDS_SHOWN 3

struct _SkProgressPage {
  AdwPreferencesPage parent_instance;
  SkSession *session; /* It outlives every widget */

  SkCard *step;
  GtkWidget *cards;
};

G_DEFINE_FINAL_TYPE (SkProgressPage, sk_progress_page, ADW_TYPE_PREFERENCES_PAGE)

/* Any part may be NULL. */
static void
add_card (SkProgressPage *self, const char *heading, const char *text, const char *note,
          GtkWidget *content)
{
  GtkWidget *card = g_object_new (SK_TYPE_CARD, NULL);

  sk_card_show (SK_CARD (card),
                &(SkCardContent){ .title = heading, .text = text, .footnote = note });
  if (content != NULL)
    g_object_set (card, "extra", content, NULL);
  gtk_box_append (GTK_BOX (self->cards), card);
}

static void
add_rating (SkProgressPage *self, const SkProgress *progress)
{
  int games = (int) progress->ratings->len;
  int level = sk_level_nearest (&SK_RULES_DEFAULT, sk_rating_value (progress->rating));
  g_autofree char *rating = sk_rating_text (progress->rating);
  g_autofree char *heading = g_strdup_printf (_ ("Rating: %s"), rating);
  g_autofree char *level_text =
      g_strdup_printf (_ ("Nearest to level %d, %s, which is rated %d."), level,
                       _ (sk_level_name (level)), sk_level_rating (&SK_RULES_DEFAULT, level));
  g_autoptr (GString) note = g_string_new (NULL);

  sk_add_line (note,
               sk_translate_plural (sk_language_current (),
                                    "From %d rated game against the computer.",
                                    "From %d rated games against the computer.", games),
               games);
  sk_add_line (note, "%s",
               sk_rating_is_provisional (progress->rating)
                   ? _ ("It settles as you play even games.")
                   : _ ("± is a 95% range."));
  add_card (self, heading, level_text, note->str,
            sk_trend_chart_new ((int *) progress->ratings->data, games, 100));
}

static void
add_errors (SkProgressPage *self, SkReviewSummary summary, const char *note)
{
  g_autoptr (GString) lines = g_string_new (NULL);

  for (int i = 0; i < KINDS_SHOWN; i++) {
    int count;
    SkReasonKind kind = sk_review_summary_take_commonest (&summary, &count);

    if (count > 0)
      sk_add_line (lines, "%s: %d×", sk_reason_title (kind, sk_language_current ()), count);
  }
  if (lines->len > 0)
    add_card (self, _ ("Your commonest errors"), lines->str, note, NULL);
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

  for (guint i = 0; i < count; i++)
    values[i] = g_array_index (progress->summaries, SkReviewSummary, i).accuracy;
  add_card (self, heading, NULL, note, sk_trend_chart_new (values, count, 20));
  add_errors (self, recent, note);
}

static void
add_levels (SkProgressPage *self, const SkProgress *progress)
{
  g_autoptr (GString) lines = g_string_new (NULL);

  for (int level = SK_MIN_LEVEL; level <= SK_MAX_LEVEL; level++) {
    const SkTally *tally = &progress->levels[level];

    if (sk_tally_games (tally) > 0)
      sk_add_line (lines, _ ("%s: %d won · %d drawn · %d lost"), _ (sk_level_name (level)),
                   tally->wins, tally->draws, tally->losses);
  }
  if (lines->len > 0)
    add_card (self, _ ("Your record against each level"), lines->str, NULL, NULL);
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
  sk_card_show (self->step, &(SkCardContent){ .title = _ ("What next"),
                                              .text = sk_next_step_reason (self->session),
                                              .main = { step, "navigation.next-step" } });

  for (GtkWidget *old; (old = gtk_widget_get_first_child (self->cards));)
    gtk_box_remove (GTK_BOX (self->cards), old);
  if (progress->ratings->len > 0)
    add_rating (self, progress);
  if (progress->summaries->len > 0)
    add_accuracy_and_errors (self, progress);
  add_levels (self, progress);
  if (sk_progress_model_is_reviewing (progress_model))
    add_card (self, NULL, _ ("Reviewing your games…"), NULL, NULL);
}

static void
sk_progress_page_class_init (SkProgressPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SK_TYPE_CARD);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/games/surakarta/Surakarta/history/progress-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SkProgressPage, step);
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
