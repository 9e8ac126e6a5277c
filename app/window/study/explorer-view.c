#include "app/window/study/explorer-view.h"

#include "app/window/text/move-text.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/board-layout.h"
#include "app/window/widgets/widget-utils.h"
#include "core/rules/notation/sentences.h"

/* Fewer games than this say nothing about a position. */
#define FEWEST_GAMES 3

#define SHOWN_ROWS 5
#define ROW_HEIGHT 34

struct _SkExplorerView {
  AdwBin parent_instance;
  SkLobby *lobby;      /* It outlives every widget */
  SkPosition position; /* It has no board until it is set */
  SkSteps steps;
  SkJob *job;
  GArray *played; /* SkPlayed; NULL while the rows are those of another position */

  GtkExpander *expander;
  GtkLabel *caption;
  GtkScrolledWindow *scroller;
  GtkWidget *rows;
  GPtrArray *buttons; /* Reused, so that the focus stays while the player follows a line */
};

G_DEFINE_FINAL_TYPE (SkExplorerView, sk_explorer_view, ADW_TYPE_BIN)

static void
on_clicked (SkExplorerView *self, GtkButton *button)
{
  guint row;

  if (self->played != NULL && g_ptr_array_find (self->buttons, button, &row) &&
      row < self->played->len) {
    SkMove move = g_array_index (self->played, SkPlayed, row).move;

    sk_focus_board (self);
    g_signal_emit_by_name (self, "move-chosen", move.from, move.to);
  }
}

static void
add_button (SkExplorerView *self)
{
  GtkWidget *cells = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", cells, "has-frame", FALSE, NULL);

  gtk_box_append (GTK_BOX (cells), gtk_label_new (NULL));
  gtk_box_append (GTK_BOX (cells), g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 1.0,
                                                 "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (GTK_BOX (cells),
                  g_object_new (GTK_TYPE_LABEL, "width-chars", 6, "xalign", 1.0, NULL));
  gtk_widget_add_css_class (gtk_widget_get_last_child (cells), "heading");
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);
  gtk_box_append (GTK_BOX (self->rows), button);
  g_ptr_array_add (self->buttons, button);
}

static void
show_row (SkExplorerView *self, GtkWidget *button, const SkPlayed *played)
{
  const SkTally *tally = &played->tally;
  int finished = sk_tally_games (tally);
  GtkWidget *cell = gtk_widget_get_first_child (gtk_button_get_child (GTK_BUTTON (button)));
  g_autofree char *move = sk_move_label (&self->position, played->move);
  g_autofree char *games = g_strdup_printf (
      sk_translate_plural (sk_language_current (), "%d game", "%d games", played->games),
      played->games);
  g_autofree char *score =
      finished ? g_strdup_printf ("%.0f%%", 100 * sk_tally_points (tally) / finished)
               : g_strdup ("–");
  g_autofree char *name =
      finished ? g_strdup_printf (_ ("%s: %s, scoring %s. Won %d, drawn %d, lost %d."), move, games,
                                  score, tally->wins, tally->draws, tally->losses)
               : g_strdup_printf (_ ("%s: %s, with no result."), move, games);
  const char *texts[] = { move, games, score };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++, cell = gtk_widget_get_next_sibling (cell))
    gtk_label_set_text (GTK_LABEL (cell), texts[i]);
  gtk_widget_set_tooltip_text (button, name);
  sk_set_spoken_name (button, name);
}

static void
show_rows (SkExplorerView *self, const char *caption, gboolean moved)
{
  guint count = self->played ? self->played->len : 0;
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  while (self->buttons->len < count)
    add_button (self);
  for (guint i = 0; i < self->buttons->len; i++) {
    gtk_widget_set_visible (self->buttons->pdata[i], i < count);
    if (i < count)
      show_row (self, self->buttons->pdata[i], &g_array_index (self->played, SkPlayed, i));
  }
  gtk_label_set_text (self->caption, caption);
  /* Half a row shows that there are more. */
  gtk_scrolled_window_set_min_content_height (
      self->scroller, MIN ((int) count * ROW_HEIGHT, SHOWN_ROWS * ROW_HEIGHT - ROW_HEIGHT / 2));
  gtk_widget_set_visible (GTK_WIDGET (self->scroller), count > 0);
  if (moved)
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);

  /* With no rows, a screen reader must be able to reach the reason. */
  gtk_label_set_selectable (self->caption, count == 0);
  if (had_focus && moved)
    gtk_widget_grab_focus (count > 0 ? self->buttons->pdata[0] : self->caption);
}

static void
on_moves_found (gpointer data, GArray *played, const GError *error)
{
  SkExplorerView *self = data;
  g_autoptr (GArray) earlier = self->played;
  g_autofree char *scores =
      g_strdup_printf (_ ("Games in History, and the score for %s"),
                       sk_side_name (self->position.turn, sk_language_current ()));
  int games = 0;

  self->played = played;
  for (guint i = 0; played != NULL && i < played->len; i++)
    games += g_array_index (played, SkPlayed, i).games;
  gtk_widget_set_visible (GTK_WIDGET (self->expander),
                          games >= FEWEST_GAMES || gtk_expander_get_expanded (self->expander));
  if (played == NULL)
    show_rows (self, sk_play_error_sentence (error, sk_language_current ()), TRUE);
  else
    show_rows (self, played->len > 0 ? scores : _ ("No game in History went on from here."),
               earlier == NULL);
}

static void
start_query (SkExplorerView *self)
{
  sk_job_cancel (&self->job);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || self->position.board == NULL)
    return;
  sk_history_explore (sk_lobby_history (self->lobby), &self->position, self->steps, &self->job,
                      on_moves_found, self);
}

void
sk_explorer_view_set_position (SkExplorerView *self, const SkPosition *position,
                               const SkRules *rules)
{
  self->position = *position;
  self->steps = rules->steps;
  g_clear_pointer (&self->played, g_array_unref);
  start_query (self);
}

static void
sk_explorer_view_dispose (GObject *object)
{
  SkExplorerView *self = SK_EXPLORER_VIEW (object);

  sk_job_cancel (&self->job);
  g_clear_pointer (&self->played, g_array_unref);
  g_clear_pointer (&self->buttons, g_ptr_array_unref);
  G_OBJECT_CLASS (sk_explorer_view_parent_class)->dispose (object);
}

static void
sk_explorer_view_class_init (SkExplorerViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sk_explorer_view_dispose;
  g_signal_new ("move-chosen", SK_TYPE_EXPLORER_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
}

static void
sk_explorer_view_init (SkExplorerView *self)
{
  GtkBox *box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);

  self->buttons = g_ptr_array_new ();
  self->caption = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, "css-classes",
                                (const char *[]){ "caption", NULL }, NULL);
  self->rows = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "css-classes",
                             (const char *[]){ "lines", NULL }, NULL);
  self->scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->rows, "visible", FALSE,
                    "hscrollbar-policy", GTK_POLICY_NEVER, "overflow", GTK_OVERFLOW_HIDDEN,
                    "css-classes", (const char *[]){ "card", NULL }, NULL);
  gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (gtk_scrolled_window_get_child (self->scroller)),
                                    TRUE);
  gtk_box_append (box, GTK_WIDGET (self->caption));
  gtk_box_append (box, GTK_WIDGET (self->scroller));
  self->expander = g_object_new (GTK_TYPE_EXPANDER, "label", _ ("What Was Played Here"), "child",
                                 box, "visible", FALSE, "margin-top", 8, NULL);
  sk_set_spoken_name (self->expander, _ ("What Was Played Here"));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->expander));
}

SkExplorerView *
sk_explorer_view_new (SkLobby *lobby)
{
  SkExplorerView *self = g_object_new (SK_TYPE_EXPLORER_VIEW, NULL);

  self->lobby = lobby;
  g_signal_connect_after (self, "map", G_CALLBACK (start_query), NULL);
  g_signal_connect_object (lobby, "history-changed", G_CALLBACK (start_query), self,
                           G_CONNECT_SWAPPED);
  return self;
}
