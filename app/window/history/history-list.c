#include "app/window/history/history-list.h"

#include "app/window/files/save-or-copy.h"
#include "app/window/history/history-row.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/toasts.h"
#include "app/window/widgets/widget-utils.h"

#define PAGE_GAMES 40

/* Bots can finish many games a second, so the list reloads at most this often. */
#define RELOAD_DELAY_MS 500

struct _SkHistoryList {
  GtkBox parent_instance;
  SkSession *session; /* It outlives every widget */
  SkJob *job;
  GListStore *games;  /* Of objects that carry an SkSummary as "game" */
  gint64 next;        /* The next page's cursor; 0 at the end and while a page is loading */
  gboolean replacing; /* The page that is loading replaces the list */
  guint reload_source;

  GtkWidget *filters;
  GtkEditable *search;
  GtkBox *choices;
  GtkDropDown *result, *opponent;
  GtkStack *pages;
  GtkScrolledWindow *scroller;
  GtkListView *list;
  AdwStatusPage *empty;
  GtkButton *way_out;
};

G_DEFINE_FINAL_TYPE (SkHistoryList, sk_history_list, GTK_TYPE_BOX)

static gboolean
is_filtered (SkHistoryList *self)
{
  return *gtk_editable_get_text (self->search) != '\0' ||
         gtk_drop_down_get_selected (self->result) != SK_ANY_RESULT ||
         gtk_drop_down_get_selected (self->opponent) != SK_ANY_OPPONENT;
}

static void
show_emptiness (SkHistoryList *self, const GError *error)
{
  gboolean filtered = is_filtered (self);
  const char *hint = filtered ? _ ("The search and the filters hide every game.")
                              : _ ("Every game that you play is kept here.");
  g_autofree char *markup = g_markup_escape_text (
      error ? sk_play_error_sentence (error, sk_language_current ()) : hint, -1);

  adw_status_page_set_title (self->empty, filtered ? _ ("No Games Found") : _ ("No Games Yet"));
  adw_status_page_set_description (self->empty, markup);
  gtk_button_set_label (self->way_out, filtered ? _ ("Show All Games") : _ ("Play a Game"));
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->empty));
}

static void
on_way_out (SkHistoryList *self)
{
  if (!is_filtered (self)) {
    gtk_widget_activate_action (GTK_WIDGET (self), "win.page", "s", "play");
    return;
  }
  gtk_editable_set_text (self->search, "");
  gtk_drop_down_set_selected (self->result, SK_ANY_RESULT);
  gtk_drop_down_set_selected (self->opponent, SK_ANY_OPPONENT);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

/* Each item holds a reference to the page's array, which owns its summary. */
static void
add_page (SkHistoryList *self, const SkPage *page)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  guint listed = g_list_model_get_n_items (G_LIST_MODEL (self->games));

  for (guint i = 0; i < page->games->len; i++) {
    GObject *item = g_object_new (G_TYPE_OBJECT, NULL);

    g_object_set_data (item, "game", &g_array_index (page->games, SkSummary, i));
    g_object_set_data_full (item, "page", g_array_ref (page->games),
                            (GDestroyNotify) g_array_unref);
    g_ptr_array_add (items, item);
  }
  g_list_store_splice (self->games, self->replacing ? 0 : listed, self->replacing ? listed : 0,
                       items->pdata, items->len);
  self->next = page->next;
}

/* Returns NULL past the end. */
static const SkSummary *
game_at (SkHistoryList *self, guint index)
{
  g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (self->games), index);

  return item ? g_object_get_data (item, "game") : NULL;
}

static void
on_page (gpointer data, SkPage *page, const GError *error)
{
  SkHistoryList *self = data;

  if (page != NULL)
    add_page (self, page);
  if (page == NULL || game_at (self, 0) == NULL)
    show_emptiness (self, error);
  else
    gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->scroller));
  /* A damaged archive may still be exported. */
  gtk_widget_set_visible (self->filters, page == NULL || game_at (self, 0) || is_filtered (self));
  sk_page_free (page);
}

static void
load_page (SkHistoryList *self, gint64 cursor)
{
  SkQuery query = { .search = gtk_editable_get_text (self->search),
                    .result = gtk_drop_down_get_selected (self->result),
                    .opponent = gtk_drop_down_get_selected (self->opponent),
                    .cursor = cursor,
                    .limit = PAGE_GAMES };

  self->next = 0;
  self->replacing = cursor == 0;
  sk_history_list (sk_lobby_history (sk_session_lobby (self->session)), &query, &self->job, on_page,
                   self);
}

static void
reload (SkHistoryList *self)
{
  g_clear_handle_id (&self->reload_source, g_source_remove);
  load_page (self, 0);
}

/* Typing searches from anywhere in the view, its tabs included. */
static void
on_map (SkHistoryList *self)
{
  gtk_search_entry_set_key_capture_widget (
      GTK_SEARCH_ENTRY (self->search),
      gtk_widget_get_parent (gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_STACK)));
  reload (self);
}

/* The list is not reloaded while the player has scrolled down. */
static void
on_history_changed (SkHistoryList *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && self->reload_source == 0 &&
      gtk_adjustment_get_value (gtk_scrolled_window_get_vadjustment (self->scroller)) < 1)
    self->reload_source = g_timeout_add_once (RELOAD_DELAY_MS, (GSourceOnceFunc) reload, self);
}

static void
on_scrolled (SkHistoryList *self, GtkAdjustment *scroll)
{
  double left = gtk_adjustment_get_upper (scroll) - gtk_adjustment_get_value (scroll);

  if (self->next != 0 && left < 3 * gtk_adjustment_get_page_size (scroll))
    load_page (self, self->next);
}

static void
set_up_row (SkHistoryList *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, sk_history_row_new (sk_session_progress_model (self->session)));
}

static void
bind_row (SkHistoryList *self, GtkListItem *item)
{
  sk_history_row_show (SK_HISTORY_ROW (gtk_list_item_get_child (item)),
                       g_object_get_data (gtk_list_item_get_item (item), "game"));
}

static void
unbind_row (SkHistoryList *self, GtkListItem *item)
{
  sk_history_row_show (SK_HISTORY_ROW (gtk_list_item_get_child (item)), NULL);
}

static void
on_activate (SkHistoryList *self, guint position)
{
  const SkSummary *game = game_at (self, position);

  if (sk_summary_is_study (game))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.analyse", "(sib)", game->id, 0, FALSE);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.show-game", "s", game->id);
}

static void
export_game (GtkWidget *widget, const char *action, GVariant *id)
{
  SkLobby *lobby = sk_session_lobby (SK_HISTORY_LIST (widget)->session);
  g_autoptr (GError) error = NULL;
  g_autoptr (SkTable) table = sk_lobby_load (lobby, g_variant_get_string (id, NULL), &error);

  if (table != NULL)
    sk_save_game (GTK_WINDOW (gtk_widget_get_root (widget)), table, NULL);
  else
    sk_toast_error (widget, error);
}

static void
export_all (SkHistoryList *self)
{
  sk_save_history (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                   sk_lobby_path (sk_session_lobby (self->session)));
}

static void
delete_game (GtkWidget *widget, const char *action, GVariant *target)
{
  SkHistoryList *self = SK_HISTORY_LIST (widget);
  g_autofree char *id = g_variant_dup_string (target, NULL);
  g_autoptr (GError) error = NULL;
  AdwToast *toast;

  if (!sk_session_delete (self->session, id, &error)) {
    sk_toast_error (widget, error);
    return;
  }
  for (guint i = 0; game_at (self, i) != NULL; i++)
    if (g_str_equal (game_at (self, i)->id, id))
      g_list_store_remove (self->games, i);

  /* Deleting the game on the board switches to the Play view, so switch back. */
  gtk_widget_activate_action (widget, "win.page", "s", "history");

  toast = adw_toast_new (_ ("Game deleted"));
  adw_toast_set_button_label (toast, _ ("Undo"));
  adw_toast_set_action_name (toast, "win.undelete");
  adw_toast_set_action_target (toast, "s", id);
  adw_toast_set_timeout (toast, 10);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  sk_toast_show (widget, toast);
}

static gboolean
delete_focused_game (GtkWidget *widget, GVariant *unused, gpointer data)
{
  GtkWidget *item = gtk_widget_get_focus_child (GTK_WIDGET (SK_HISTORY_LIST (widget)->list));

  return item != NULL && gtk_widget_activate_action (widget, "history.delete", "s",
                                                     sk_history_row_get_id (SK_HISTORY_ROW (
                                                         gtk_widget_get_first_child (item))));
}

static void
sk_history_list_dispose (GObject *object)
{
  SkHistoryList *self = SK_HISTORY_LIST (object);

  sk_job_cancel (&self->job);
  g_clear_handle_id (&self->reload_source, g_source_remove);
  self->next = 0;
  G_OBJECT_CLASS (sk_history_list_parent_class)->dispose (object);
}

static void
sk_history_list_class_init (SkHistoryListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_history_list_dispose;
  gtk_widget_class_set_template_from_resource (
      widget_class, "/games/surakarta/Surakarta/history/history-list.ui");
  gtk_widget_class_bind_template_child (widget_class, SkHistoryList, filters);
  gtk_widget_class_bind_template_child (widget_class, SkHistoryList, search);
  gtk_widget_class_bind_template_child (widget_class, SkHistoryList, choices);
  gtk_widget_class_bind_template_child (widget_class, SkHistoryList, way_out);
  gtk_widget_class_bind_template_child (widget_class, SkHistoryList, pages);
  gtk_widget_class_bind_template_child (widget_class, SkHistoryList, scroller);
  gtk_widget_class_bind_template_child (widget_class, SkHistoryList, list);
  gtk_widget_class_bind_template_child (widget_class, SkHistoryList, empty);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, export_all);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_grab_focus);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_map);
  gtk_widget_class_bind_template_callback (widget_class, on_way_out);
  gtk_widget_class_bind_template_callback (widget_class, reload);
  gtk_widget_class_bind_template_callback (widget_class, unbind_row);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);

  gtk_widget_class_install_action (widget_class, "history.export", "s", export_game);
  gtk_widget_class_install_action (widget_class, "history.delete", "s", delete_game);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, delete_focused_game, NULL);
}

static GtkDropDown *
add_filter (SkHistoryList *self, const char *name, const char *const *choices)
{
  GtkWidget *filter = gtk_drop_down_new_from_strings (choices);

  sk_set_spoken_name (filter, name);
  g_signal_connect_swapped (filter, "notify::selected", G_CALLBACK (reload), self);
  gtk_box_append (self->choices, filter);
  return GTK_DROP_DOWN (filter);
}

static void
sk_history_list_init (SkHistoryList *self)
{
  /* In the order of SkResultFilter and SkOpponentFilter */
  const char *results[] = { _ ("Any result"), _ ("Won"),        _ ("Lost"),
                            _ ("Draw"),       _ ("Unfinished"), NULL };
  const char *opponents[] = { _ ("Any opponent"), _ ("Computer"),      _ ("Friend"),
                              _ ("Bot"),          _ ("Others’ games"), NULL };
  g_autoptr (GtkNoSelection) model = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->result = add_filter (self, _ ("Result"), results);
  self->opponent = add_filter (self, _ ("Opponent"), opponents);
  self->games = g_list_store_new (G_TYPE_OBJECT);
  model = gtk_no_selection_new (G_LIST_MODEL (self->games));
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (model));
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller), "value-changed",
                           G_CALLBACK (on_scrolled), self, G_CONNECT_SWAPPED);
}

GtkWidget *
sk_history_list_new (SkSession *session)
{
  SkHistoryList *self = g_object_new (SK_TYPE_HISTORY_LIST, NULL);

  self->session = session;
  g_signal_connect_object (sk_session_lobby (session), "history-changed",
                           G_CALLBACK (on_history_changed), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
