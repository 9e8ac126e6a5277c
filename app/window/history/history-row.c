#include "app/window/history/history-row.h"

#include "app/window/text/wording.h"
#include "app/window/widgets/widget-utils.h"
#include "core/rules/notation/sentences.h"

struct _SkHistoryRow {
  GtkBox parent_instance;
  const SkSummary *game;

  GtkLabel *players;
  GtkLabel *facts;
  GtkLabel *result;
  GtkLabel *unrated;
  GtkMenuButton *more;
};

G_DEFINE_FINAL_TYPE (SkHistoryRow, sk_history_row, GTK_TYPE_BOX)

/* Whether @game is unfinished and has a remote seat. */
static gboolean
is_live (const SkSummary *game)
{
  return game->status != SK_STATUS_OVER && (game->seats[SK_WHITE].kind == SK_SEAT_REMOTE ||
                                            game->seats[SK_BLACK].kind == SK_SEAT_REMOTE);
}

gboolean
sk_summary_is_study (const SkSummary *game)
{
  return game->plies == 0 && game->status == SK_STATUS_PLAYING && !is_live (game);
}

static void
add_item (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

/* The menu is made on demand: a list holds 200 rows, and a menu for each would slow scrolling. */
static void
make_menu (GtkMenuButton *button, gpointer data)
{
  const SkSummary *game = SK_HISTORY_ROW (data)->game;
  gboolean resumes =
      game->status != SK_STATUS_OVER && !is_live (game) && !sk_summary_is_study (game);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GVariant) id = g_variant_ref_sink (g_variant_new_string (game->id));
  g_autoptr (GVariant) last_ply =
      g_variant_ref_sink (g_variant_new ("(sib)", game->id, game->plies, FALSE));

  add_item (menu, resumes ? _ ("Resume") : _ ("Show on the Board"), "win.show-game", id);
  if (!is_live (game) && game->plies > 0)
    add_item (menu, _ ("Review"), "win.review", last_ply);
  if (!is_live (game))
    add_item (menu, _ ("Analysis Board"), "win.analyse", last_ply);
  add_item (menu, _ ("Export…"), "history.export", id);
  if (!is_live (game))
    add_item (menu, _ ("Delete"), "history.delete", id);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static char *
describe (const SkSummary *game)
{
  g_autoptr (GDateTime) started = g_date_time_new_from_unix_local (game->started);
  g_autofree char *date =
      started ? g_date_time_format (started, game->imported ? "%F" : "%F %R") : g_strdup ("");
  g_autofree char *rules = sk_rules_summary (&game->rules, sk_language_current ());
  int moves = (game->plies + 1) / 2;
  g_autoptr (GString) length = g_string_new (NULL);

  g_string_printf (
      length, sk_translate_plural (sk_language_current (), "%d move", "%d moves", moves), moves);
  g_string_replace (length, " ", "\u00a0", 0);
  return g_strjoin (" · ", date, rules, length->str, NULL);
}

/* The side of the only person who played @game at this window; else SK_NOBODY. */
static SkSide
own_side (const SkSummary *game)
{
  gboolean white = game->seats[SK_WHITE].kind == SK_SEAT_PERSON;

  if (game->imported || white == (game->seats[SK_BLACK].kind == SK_SEAT_PERSON))
    return SK_NOBODY;
  return white ? SK_WHITE : SK_BLACK;
}

static void
show_result (SkHistoryRow *self, const SkSummary *game)
{
  const char *text = sk_result_headline (game->result, sk_language_current ());
  const char *colour = NULL;
  SkSide winner = game->result.winner;

  if (sk_summary_is_study (game)) {
    text = _ ("Position");
  } else if (game->status != SK_STATUS_OVER) {
    text = is_live (game) ? _ ("Live") : text;
    colour = "accent";
  } else if (winner != SK_NOBODY && own_side (game) != SK_NOBODY) {
    text = winner == own_side (game) ? _ ("You won") : _ ("You lost");
    colour = winner == own_side (game) ? "success" : "error";
  }
  gtk_label_set_text (self->result, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->result),
                              (const char *[]){ "caption-heading", colour, NULL });
}

/* Tab stops at the button and the arrow keys at the list item, so both name the game. */
static void
set_spoken_names (SkHistoryRow *self, const char *unrated)
{
  GtkWidget *item = gtk_widget_get_parent (GTK_WIDGET (self));
  g_autofree char *game =
      g_strjoin (". ", gtk_label_get_text (self->players), gtk_label_get_text (self->result),
                 gtk_label_get_text (self->facts), unrated, NULL);
  g_autofree char *more = g_strdup_printf (_ ("More for %s"), game);

  sk_set_spoken_name (self->more, more);
  if (item != NULL)
    sk_set_spoken_name (item, game);
}

void
sk_history_row_show (SkHistoryRow *self, const SkSummary *game)
{
  g_autofree char *players = sk_game_title (game->seats);
  g_autofree char *facts = describe (game);
  const char *unrated = game->status == SK_STATUS_OVER
                            ? sk_unrated_sentence (game->unrated, sk_language_current ())
                            : NULL;

  self->game = game;
  gtk_label_set_text (self->players, players);
  gtk_label_set_text (self->facts, facts);
  sk_set_optional_text (self->unrated, unrated);
  show_result (self, game);
  set_spoken_names (self, unrated);
}

const char *
sk_history_row_get_id (SkHistoryRow *self)
{
  return self->game->id;
}

static void
sk_history_row_class_init (SkHistoryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/Surakarta/history/history-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SkHistoryRow, players);
  gtk_widget_class_bind_template_child (widget_class, SkHistoryRow, facts);
  gtk_widget_class_bind_template_child (widget_class, SkHistoryRow, result);
  gtk_widget_class_bind_template_child (widget_class, SkHistoryRow, unrated);
  gtk_widget_class_bind_template_child (widget_class, SkHistoryRow, more);
}

static void
sk_history_row_init (SkHistoryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->more, make_menu, self, NULL);
}
