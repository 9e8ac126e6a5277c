#include "app/window/play/count-bar.h"

#include "app/window/text/wording.h"
#include "app/window/widgets/widget-utils.h"

/* The countdown to the automatic count is shown, and then stressed, with this many moves left. */
#define COUNT_NOTICE_MOVES 20
#define COUNT_WARNING_MOVES 10

struct _SkCountBar {
  GtkBox parent_instance;
  gboolean is_near;
  GtkProgressBar *bar;
  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (SkCountBar, sk_count_bar, GTK_TYPE_BOX)

void
sk_count_bar_update (SkCountBar *self, SkTable *table, int ply)
{
  const SkGame *game = sk_table_game (table);
  int plies = sk_plies_to_count (sk_game_position (game), sk_game_rules (game));
  int moves = (plies + 1) / 2;
  gboolean shown = ply >= sk_game_ply (game) && sk_table_status (table) == SK_STATUS_PLAYING &&
                   plies >= 0 && moves <= COUNT_NOTICE_MOVES;
  g_autoptr (GString) text = g_string_new (NULL);

  if (shown) {
    g_autofree char *forecast = sk_count_forecast (table);

    sk_add_line (text,
                 sk_translate_plural (sk_language_current (),
                                      "Count in %d move unless a piece is captured",
                                      "Count in %d moves unless a piece is captured", moves),
                 moves);
    if (sk_table_count_offer (table) == SK_NOBODY)
      sk_add_line (text, "%s", forecast);
    gtk_progress_bar_set_fraction (self->bar,
                                   1 - plies / (2.0 * sk_game_rules (game)->count_after));
  }
  self->is_near = shown && moves <= COUNT_WARNING_MOVES;
  gtk_label_set_text (self->label, text->str);
  sk_set_css_class (self, "count-is-near", self->is_near);
  gtk_widget_set_visible (GTK_WIDGET (self), shown);
}

const char *
sk_count_bar_get_speech (SkCountBar *self)
{
  return self->is_near ? gtk_label_get_text (self->label) : "";
}

static void
sk_count_bar_class_init (SkCountBarClass *klass)
{
}

static void
sk_count_bar_init (SkCountBar *self)
{
  self->bar = g_object_new (GTK_TYPE_PROGRESS_BAR, NULL);
  self->label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, NULL);
  sk_set_spoken_name (self->bar, _ ("Automatic count"));
  gtk_widget_add_css_class (GTK_WIDGET (self->label), "countdown");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->bar));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->label));
}
