#include "app/window/study/explorer-view.h"

#include "app/window/text/move-text.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/board-layout.h"
#include "app/window/widgets/widget-utils.h"
#include "core/rules/notation/sentences.h"

/* Fewer games than this say nothing about a position. */
#define FEWEST_GAMES 3

struct _SkExplorerView {
  AdwBin parent_instance;
  SkStudy *study;
  SkJob *job;
  GtkExpander *expander;
  SkPosition position; /* That of the rows, which lag behind the study while a query runs */
  GArray *played;      /* Their SkPlayed; or NULL */
};

G_DEFINE_FINAL_TYPE (SkExplorerView, sk_explorer_view, ADW_TYPE_BIN)

static void
on_clicked (SkExplorerView *self, GObject *button)
{
  SkMove move = *(SkMove *) g_object_get_data (button, "move");

  sk_focus_board (self);
  if (sk_position_equal (&self->position, sk_study_position (self->study)))
    sk_study_add_line (self->study, self->study->node, &move, 1, 1);
}

static GtkWidget *
make_row (SkExplorerView *self, const SkPlayed *played)
{
  const SkTally *tally = &played->tally;
  int finished = sk_tally_games (tally);
  GtkBox *cells = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", cells, "has-frame", FALSE, NULL);
  g_autofree char *move = sk_move_label (sk_study_position (self->study), played->move);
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

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    gtk_box_append (
        cells, g_object_new (GTK_TYPE_LABEL, "label", texts[i], "xalign", i > 0 ? 1.0 : 0.0, NULL));
  gtk_widget_set_tooltip_text (button, name);
  sk_set_spoken_name (button, name);
  g_object_set_data_full (G_OBJECT (button), "move", g_memdup2 (&played->move, sizeof played->move),
                          g_free);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);
  return button;
}

static void
show_rows (SkExplorerView *self, const GError *error)
{
  const GArray *played = self->played;
  guint count = played ? played->len : 0;
  GtkBox *rows = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "css-classes",
                               (const char *[]){ "card", "played", NULL }, NULL);
  g_autofree char *scores = g_strdup_printf (
      _ ("Games in History, and the score for %s"),
      sk_side_name (sk_study_position (self->study)->turn, sk_language_current ()));
  const char *caption = count > 0 ? scores : _ ("No game in History went on from here.");
  int games = 0;

  /* With no rows, a screen reader must be able to reach the reason. */
  gtk_box_append (
      rows, g_object_new (GTK_TYPE_LABEL, "label",
                          error ? sk_play_error_sentence (error, sk_language_current ()) : caption,
                          "wrap", TRUE, "xalign", 0.0, "selectable", count == 0, "css-classes",
                          (const char *[]){ "caption", "padded", NULL }, NULL));
  for (guint i = 0; i < count; i++) {
    gtk_box_append (rows, make_row (self, &g_array_index (played, SkPlayed, i)));
    games += g_array_index (played, SkPlayed, i).games;
  }
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->expander)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->expander));
  g_object_set (self->expander, "child", rows, "visible",
                games >= FEWEST_GAMES || gtk_expander_get_expanded (self->expander), NULL);
}

/* History changes whenever a note is saved, and that must not replace a row as it is pressed. */
static void
on_moves_found (gpointer data, GArray *played, const GError *error)
{
  SkExplorerView *self = data;
  g_autoptr (GArray) earlier = self->played;
  gboolean same = played && earlier && played->len == earlier->len &&
                  sk_position_equal (&self->position, sk_study_position (self->study));

  for (guint i = 0; same && i < played->len; i++)
    same = g_array_index (played, SkPlayed, i).games == g_array_index (earlier, SkPlayed, i).games;
  self->played = played;
  self->position = *sk_study_position (self->study);
  if (!same)
    show_rows (self, error);
}

static void
start_query (SkExplorerView *self)
{
  SkStudy *study = self->study;

  sk_job_cancel (&self->job);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    sk_history_explore (sk_lobby_history (sk_session_lobby (study->session)),
                        sk_study_position (study), sk_game_rules (study->game)->steps, &self->job,
                        on_moves_found, self);
}

static void
sk_explorer_view_finalize (GObject *object)
{
  g_clear_pointer (&SK_EXPLORER_VIEW (object)->played, g_array_unref);
  G_OBJECT_CLASS (sk_explorer_view_parent_class)->finalize (object);
}

static void
sk_explorer_view_class_init (SkExplorerViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_explorer_view_finalize;
}

static void
sk_explorer_view_init (SkExplorerView *self)
{
  self->expander = g_object_new (GTK_TYPE_EXPANDER, "label", _ ("What Was Played Here"), "visible",
                                 FALSE, "margin-top", 8, NULL);
  sk_set_spoken_name (self->expander, _ ("What Was Played Here"));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->expander));
  g_signal_connect_after (self, "map", G_CALLBACK (start_query), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (start_query), NULL);
}

GtkWidget *
sk_explorer_view_new (SkStudy *study)
{
  SkExplorerView *self = g_object_new (SK_TYPE_EXPLORER_VIEW, NULL);

  self->study = study;
  g_signal_connect_object (study, "changed", G_CALLBACK (start_query), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (sk_session_lobby (study->session), "history-changed",
                           G_CALLBACK (start_query), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
