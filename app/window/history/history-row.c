#include "app/window/history/history-row.h"

#include "app/window/text/clock-text.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/widget-utils.h"
#include "core/rules/notation/sentences.h"

struct _SkHistoryRow {
  GtkBox parent_instance;
  SkProgressModel *progress_model; /* It outlives every widget */
  const SkSummary *game;

  GtkLabel *title, *facts, *outcome;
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
    add_item (menu, _ ("Study"), "win.analyse", last_ply);
  add_item (menu, _ ("Export…"), "history.export", id);
  if (!is_live (game))
    add_item (menu, _ ("Delete"), "history.delete", id);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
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
show_facts (SkHistoryRow *self, const SkSummary *game)
{
  SkLanguage language = sk_language_current ();
  g_autoptr (GDateTime) started = g_date_time_new_from_unix_local (game->started);
  g_autofree char *date = sk_format_date (game->started);
  g_autofree char *rules = sk_rules_summary (&game->rules, language);
  int moves = (game->plies + 1) / 2;
  g_autoptr (GString) length = g_string_new (NULL);
  g_autoptr (GString) facts = g_string_new (date);

  if (started != NULL && !game->imported)
    g_string_append_printf (facts, " · %02d:%02d", g_date_time_get_hour (started),
                            g_date_time_get_minute (started));
  if (own_side (game) != SK_NOBODY)
    g_string_append_printf (facts, " · %s", sk_side_name (own_side (game), language));
  g_string_printf (length, sk_translate_plural (language, "%d move", "%d moves", moves), moves);
  g_string_replace (length, " ", "\u00a0", 0);
  g_string_append_printf (facts, " · %s · %s", rules, length->str);
  if (game->status == SK_STATUS_OVER && game->unrated != SK_RATED)
    sk_add_line (facts, "%s", sk_unrated_sentence (game->unrated, language));
  gtk_label_set_text (self->facts, facts->str);
}

/* The player's own result is the title, and its change of rating is beside it. */
static void
show_own_result (SkHistoryRow *self, const SkSummary *game, SkSide side)
{
  g_autofree char *opponent = sk_player_title (game->seats, sk_side_other (side));
  gboolean won = game->result.winner == side, lost = game->result.winner == sk_side_other (side);
  g_autofree char *title = g_strdup_printf (won    ? _ ("Won against %s")
                                            : lost ? _ ("Lost to %s")
                                                   : _ ("Drew with %s"),
                                            opponent);
  g_autofree char *change = NULL;
  int before, after;

  if (sk_progress_rating_change (sk_progress_model_progress (self->progress_model), game->id,
                                 &before, &after))
    change = g_strdup_printf (_ ("Rating %s%d"), after < before ? "−" : "+", abs (after - before));
  gtk_label_set_text (self->title, title);
  sk_set_optional_text (self->outcome, change);
  gtk_widget_set_css_classes (GTK_WIDGET (self), (const char *[]){ won    ? "won"
                                                                   : lost ? "lost"
                                                                          : NULL,
                                                                   NULL });
}

static void
show_players (SkHistoryRow *self, const SkSummary *game)
{
  g_autofree char *players = sk_game_title (game->seats);
  const char *outcome = sk_result_headline (game->result, sk_language_current ());
  gboolean goes_on = game->status != SK_STATUS_OVER && !sk_summary_is_study (game);

  if (sk_summary_is_study (game))
    outcome = _ ("Position");
  gtk_label_set_text (self->title, players);
  sk_set_optional_text (self->outcome, is_live (game) ? _ ("Live") : outcome);
  gtk_widget_set_css_classes (GTK_WIDGET (self),
                              (const char *[]){ goes_on ? "unfinished" : NULL, NULL });
}

/* Tab stops at the button and the arrow keys at the list item, so both name the game. */
static void
set_spoken_names (SkHistoryRow *self)
{
  GtkWidget *item = gtk_widget_get_parent (GTK_WIDGET (self));
  const char *outcome = gtk_label_get_text (self->outcome);
  g_autofree char *game =
      g_strconcat (gtk_label_get_text (self->title), ". ", outcome, *outcome ? ". " : "",
                   gtk_label_get_text (self->facts), NULL);
  g_autofree char *more = g_strdup_printf (_ ("More for %s"), game);

  sk_set_spoken_name (self->more, more);
  if (item != NULL)
    sk_set_spoken_name (item, game);
}

static void
refresh (SkHistoryRow *self)
{
  const SkSummary *game = self->game;

  if (game == NULL)
    return;
  if (own_side (game) != SK_NOBODY && game->status == SK_STATUS_OVER &&
      !sk_result_is_void (game->result))
    show_own_result (self, game, own_side (game));
  else
    show_players (self, game);
  show_facts (self, game);
  set_spoken_names (self);
}

void
sk_history_row_show (SkHistoryRow *self, const SkSummary *game)
{
  self->game = game;
  refresh (self);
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
  gtk_widget_class_bind_template_child (widget_class, SkHistoryRow, title);
  gtk_widget_class_bind_template_child (widget_class, SkHistoryRow, facts);
  gtk_widget_class_bind_template_child (widget_class, SkHistoryRow, outcome);
  gtk_widget_class_bind_template_child (widget_class, SkHistoryRow, more);
}

static void
sk_history_row_init (SkHistoryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "pointer");
  gtk_menu_button_set_create_popup_func (self->more, make_menu, self, NULL);
}

GtkWidget *
sk_history_row_new (SkProgressModel *progress_model)
{
  SkHistoryRow *self = g_object_new (SK_TYPE_HISTORY_ROW, NULL);

  self->progress_model = progress_model;
  g_signal_connect_object (progress_model, "changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
