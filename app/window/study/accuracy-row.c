#include "app/window/study/accuracy-row.h"

#include "app/window/study/review-labels.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/widget-utils.h"
#include "core/coach/review.h"
#include "core/rules/notation/notation.h"

static GtkWidget *
make_button (const SkReview *review, const SkGame *game, int index)
{
  const SkMoveReview *move = &review->moves[index];
  g_autofree char *title = sk_review_moment_title (review, game, index);
  g_autofree char *heading = sk_review_heading (move, game, index);
  g_autofree char *name = g_strjoin ("\n", heading, title, NULL);
  g_autofree char *text =
      g_strdup_printf ("%d%s", sk_move_number (game, index), sk_grade_mark (move->grade));
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", gtk_label_new (text), "tooltip-text",
                                    name, "action-name", "review.show-move", "action-target",
                                    g_variant_new_int32 (index), NULL);

  gtk_widget_add_css_class (button, sk_grade_code (move->grade));
  sk_set_spoken_name (button, name);
  return button;
}

GtkWidget *
sk_accuracy_row_new (const SkReview *review, SkStudy *study, SkSide side)
{
  const SkSeat seats[] = { *sk_table_seat (study->table, SK_WHITE),
                           *sk_table_seat (study->table, SK_BLACK) };
  g_autofree char *player = sk_player_title (seats, side);
  g_autofree char *accuracy = g_strdup_printf (_ ("Accuracy: %d%%"), review->sides[side].accuracy);
  g_autofree char *text = review->sides[side].accuracy == SK_NO_ACCURACY
                              ? g_markup_printf_escaped ("<b>%s</b>", player)
                              : g_markup_printf_escaped ("<b>%s</b>\n%s", player, accuracy);
  GtkWidget *summary = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);

  gtk_box_append (
      GTK_BOX (summary),
      g_object_new (
          GTK_TYPE_LABEL, "label", text, "use-markup", TRUE, "xalign", 0.0, "tooltip-text",
          _ ("Accuracy is the share of moves with no mistake, weighted by what was at stake."),
          "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  for (int i = 0; i < review->sides[side].n_key_moments; i++)
    gtk_box_append (GTK_BOX (summary),
                    make_button (review, study->game, review->sides[side].key_moments[i]));
  gtk_widget_add_css_class (summary, "summary");
  return summary;
}
