#include "app/window/study/review-summary.h"

#include "app/window/study/lead-graph.h"
#include "app/window/text/wording.h"

static GtkWidget *
add_cell (GtkGrid *table, int column, int row, const char *text)
{
  GtkWidget *cell =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", column > 0 ? 1.0 : 0.0, "hexpand",
                    TRUE, "ellipsize", row == 0 ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, NULL);

  gtk_grid_attach (table, cell, column, row, 1, 1);
  return cell;
}

/* The worst kind of error comes first, under the accuracy. */
static int
row_of (SkGrade grade)
{
  return 1 + SK_N_GRADES - (int) grade;
}

static void
add_player (GtkGrid *table, int column, SkStudy *study, SkSide side)
{
  const SkSeat seats[] = { *sk_table_seat (study->table, SK_WHITE),
                           *sk_table_seat (study->table, SK_BLACK) };
  const SkReview *review = study->review;
  int accuracy = review->sides[side].accuracy, counts[SK_N_GRADES] = { 0 };
  g_autofree char *name = sk_player_title (seats, side);
  g_autofree char *share =
      accuracy == SK_NO_ACCURACY ? g_strdup ("–") : g_strdup_printf ("%d%%", accuracy);
  gboolean is_opponent =
      seats[side].kind == SK_SEAT_COMPUTER && sk_lone_person (study->table) != SK_NOBODY;

  for (int index = side != review->first_mover; index < review->n_moves; index += 2)
    counts[review->moves[index].grade]++;
  gtk_widget_add_css_class (add_cell (table, column, 0, is_opponent ? _ ("Computer") : name),
                            "caption-heading");
  add_cell (table, column, 1, share);
  for (SkGrade grade = SK_GRADE_INACCURACY; grade < SK_N_GRADES; grade++) {
    g_autofree char *count = g_strdup_printf ("%d", counts[grade]);

    add_cell (table, column, row_of (grade), count);
  }
}

static GtkWidget *
make_table (SkStudy *study, SkSide first)
{
  const char *titles[] = { NULL, _ ("Inaccuracies"), _ ("Mistakes"), _ ("Blunders") };
  GtkGrid *table = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 2, NULL);

  gtk_widget_set_tooltip_text (
      add_cell (table, 0, 1, _ ("Accuracy")),
      _ ("Accuracy is the share of moves with no mistake, weighted by what was at stake."));
  for (SkGrade grade = SK_GRADE_INACCURACY; grade < SK_N_GRADES; grade++)
    gtk_widget_add_css_class (add_cell (table, 0, row_of (grade), titles[grade]),
                              sk_grade_code (grade));
  add_player (table, 1, study, first);
  add_player (table, 2, study, sk_side_other (first));
  return GTK_WIDGET (table);
}

GtkWidget *
sk_review_summary_new (SkStudy *study)
{
  SkSide person = sk_lone_person (study->table);
  SkSide side = person == SK_NOBODY ? SK_WHITE : person;
  GtkBox *box = g_object_new (
      GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, "css-classes",
      (const char *[]){ "card", "summary", "caption", "numeric", NULL }, NULL);
  GtkWidget *table = make_table (study, side);
  GtkWidget *legend = g_object_new (GTK_TYPE_LABEL, "label", _ ("Green line: the engine’s view"),
                                    "xalign", 0.0, NULL);

  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "label",
                                     person == SK_NOBODY ? _ ("White’s lead in pieces")
                                                         : _ ("Your lead in pieces"),
                                     NULL));
  gtk_box_append (box, sk_lead_graph_new (study, side));
  gtk_box_append (box, legend);
  gtk_box_append (box, table);
  g_object_bind_property (study, "engine", legend, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (study, "engine", table, "visible",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  return GTK_WIDGET (box);
}
