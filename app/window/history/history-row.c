#include "app/window/history/history-row.h"

#include "app/window/wording.h"
#include "core/text/sentences.h"

struct _SkHistoryRow {
  GtkBox parent_instance;
  char *id;
  gboolean over;
  gboolean live; /* Unfinished with a remote seat */
  int plies;

  GtkLabel *players;
  GtkLabel *facts;
  GtkLabel *result;
  GtkMenuButton *more;
};

G_DEFINE_FINAL_TYPE (SkHistoryRow, sk_history_row, GTK_TYPE_BOX)

static void
add_item (SkHistoryRow *self, GMenu *menu, const char *label, const char *action)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "s", self->id);
  g_menu_append_item (menu, item);
}

static void
add_study_item (SkHistoryRow *self, GMenu *menu, const char *label, const char *action)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "(sib)", self->id, self->plies, FALSE);
  g_menu_append_item (menu, item);
}

/* On demand: a list keeps two hundred rows, and a menu for each would slow scrolling. */
static void
make_menu (GtkMenuButton *button, gpointer data)
{
  SkHistoryRow *self = data;
  g_autoptr (GMenu) menu = g_menu_new ();

  add_item (self, menu, self->over || self->live ? _ ("Show on the Board") : _ ("Resume"),
            "win.show-game");
  if (!self->live && self->plies > 0)
    add_study_item (self, menu, _ ("Review"), "win.review");
  if (!self->live)
    add_study_item (self, menu, _ ("Analysis Board"), "win.analyse");
  add_item (self, menu, _ ("Export…"), "history.export");
  if (!self->live)
    add_item (self, menu, _ ("Delete"), "history.delete");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static char *
describe (const SkSummary *game)
{
  g_autoptr (GDateTime) started = g_date_time_new_from_unix_local (game->started);
  g_autofree char *date = started ? g_date_time_format (started, "%F %R") : g_strdup ("");
  g_autofree char *rules = sk_rules_summary (&game->rules, sk_language_current ());
  int moves = (game->plies + 1) / 2;
  g_autofree char *length = g_strdup_printf (
      sk_translate_plural (sk_language_current (), "%d move", "%d moves", moves), moves);

  return g_strjoin (" · ", date, rules, length, NULL);
}

void
sk_history_row_show (SkHistoryRow *self, const SkSummary *game)
{
  g_autofree char *players = sk_game_title (game->seats);
  g_autofree char *facts = describe (game);

  g_free (self->id);
  self->id = g_strdup (game->id);
  self->plies = game->plies;
  self->over = game->status == SK_STATUS_OVER;
  self->live = !self->over && (game->seats[SK_WHITE].kind == SK_SEAT_REMOTE ||
                               game->seats[SK_BLACK].kind == SK_SEAT_REMOTE);

  gtk_label_set_text (self->players, players);
  gtk_label_set_text (self->facts, facts);
  /* The list's own row is what takes the focus. */
  if (gtk_widget_get_parent (GTK_WIDGET (self)) != NULL)
    gtk_accessible_update_relation (GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (self))),
                                    GTK_ACCESSIBLE_RELATION_LABELLED_BY, self->players,
                                    self->result, self->facts, NULL, -1);
  gtk_label_set_text (self->result,
                      self->live ? _ ("Live")
                                 : sk_result_headline (game->result, sk_language_current ()));
  (self->over ? gtk_widget_remove_css_class : gtk_widget_add_css_class) (GTK_WIDGET (self->result),
                                                                         "accent");
}

const char *
sk_history_row_get_id (SkHistoryRow *self)
{
  return self->id;
}

static void
sk_history_row_finalize (GObject *object)
{
  g_free (SK_HISTORY_ROW (object)->id);
  G_OBJECT_CLASS (sk_history_row_parent_class)->finalize (object);
}

static void
sk_history_row_class_init (SkHistoryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sk_history_row_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/Surakarta/history/history-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SkHistoryRow, players);
  gtk_widget_class_bind_template_child (widget_class, SkHistoryRow, facts);
  gtk_widget_class_bind_template_child (widget_class, SkHistoryRow, result);
  gtk_widget_class_bind_template_child (widget_class, SkHistoryRow, more);
}

static void
sk_history_row_init (SkHistoryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->more, make_menu, self, NULL);
}
