#include "app/window/study/engine-line-row.h"

#include "app/window/text/move-text.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/widget-utils.h"
#include "core/rules/notation/notation.h"

#define SHOWN_PLIES 6

struct _SkEngineLineRow {
  GtkBox parent_instance;
  SkStudy *study;
  SkLine line;
  GtkWidget *play, *add, *popover;
  GtkLabel *start, *whole;
};

G_DEFINE_FINAL_TYPE (SkEngineLineRow, sk_engine_line_row, GTK_TYPE_BOX)

/* The line with move numbers, and with joiners so that it wraps only between moves. */
static char *
whole_text (const SkLine *line, const SkGame *game, int ply)
{
  GString *text = g_string_new (NULL);
  SkPosition now = *sk_game_position_at (game, ply);

  for (int i = 0; i < line->length; i++) {
    g_autofree char *move = sk_move_label (&now, line->moves[i]);

    if (i == 0 || now.turn == SK_WHITE)
      g_string_append_printf (text, "%d%s\u00a0", sk_move_number (game, ply + i),
                              now.turn == SK_WHITE ? "." : "…");
    g_string_append_printf (text, "%s  ", move);
    sk_position_play (&now, line->moves[i]);
  }
  g_string_replace (text, "-", "-\u2060", 0);
  return g_strchomp (g_string_free (text, FALSE));
}

void
sk_engine_line_row_show (SkEngineLineRow *self, const SkLine *line)
{
  const SkPosition *position = sk_study_position (self->study);
  g_autofree char *moves = sk_line_label (line, position, SHOWN_PLIES);
  g_autofree char *whole = whole_text (line, self->study->game, sk_study_ply (self->study));
  g_autofree char *score = sk_score_label (line->score, position->turn);
  g_autofree char *markup = g_markup_printf_escaped ("<b>%s</b>  %s", score, moves);
  g_autofree char *name = g_strdup_printf ("%s: %s", score, moves);

  if (gtk_widget_get_visible (self->popover))
    return;
  self->line = *line;
  gtk_label_set_markup (self->start, markup);
  gtk_label_set_text (self->whole, whole);
  gtk_widget_set_tooltip_text (self->play, name);
  sk_set_spoken_name (self->play, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->add), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  whole, -1);
}

void
sk_engine_line_row_forget (SkEngineLineRow *self)
{
  self->line.length = 0;
  gtk_popover_popdown (GTK_POPOVER (self->popover));
}

static void
choose (SkEngineLineRow *self, GtkWidget *button)
{
  SkLine line = self->line;

  gtk_popover_popdown (GTK_POPOVER (self->popover));
  if (line.length > 0)
    sk_study_add_line (self->study, self->study->node, line.moves,
                       button == self->add ? line.length : 1, 1);
}

static void
sk_engine_line_row_class_init (SkEngineLineRowClass *klass)
{
}

static void
sk_engine_line_row_init (SkEngineLineRow *self)
{
  GtkWidget *content =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10, NULL);
  GtkWidget *opener;

  self->start =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  self->play = g_object_new (GTK_TYPE_BUTTON, "child", self->start, "has-frame", FALSE, "hexpand",
                             TRUE, NULL);
  self->whole =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "max-width-chars", 32, NULL);
  self->add = gtk_button_new_with_label (_ ("Add This Line"));
  gtk_widget_add_css_class (content, "padded");
  gtk_box_append (GTK_BOX (content), GTK_WIDGET (self->whole));
  gtk_box_append (GTK_BOX (content), self->add);
  self->popover = g_object_new (GTK_TYPE_POPOVER, "child", content, NULL);
  opener = g_object_new (GTK_TYPE_MENU_BUTTON, "popover", self->popover, "has-frame", FALSE,
                         "icon-name", "pan-down-symbolic", "tooltip-text", _ ("Whole Line"), NULL);
  sk_set_spoken_name (opener, _ ("Whole Line"));

  g_signal_connect_swapped (self->play, "clicked", G_CALLBACK (choose), self);
  g_signal_connect_swapped (self->add, "clicked", G_CALLBACK (choose), self);
  gtk_box_append (GTK_BOX (self), self->play);
  gtk_box_append (GTK_BOX (self), opener);
}

SkEngineLineRow *
sk_engine_line_row_new (SkStudy *study)
{
  SkEngineLineRow *self = g_object_new (SK_TYPE_ENGINE_LINE_ROW, NULL);

  self->study = study;
  return self;
}
