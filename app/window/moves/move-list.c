#include "app/window/moves/move-list.h"

#include "app/window/moves/move-list-row.h"
#include "app/window/text/move-text.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/widget-utils.h"

/* A row's position is not known until it is laid out, which moves the other rows, so scrolling is
 * repeated for a few frames. */
#define FRAMES_TO_SETTLE 3

struct _SkMoveListView {
  AdwBin parent_instance;
  SkMoveRowContext context;
  GArray *rows;
  guint current_row;
  SkBoardView *board;

  /* These are unused while the list shows a tree. */
  SkTable *table;
  SkRecord *copy; /* Of the table at @rev; NULL until the list is mapped */
  gint64 rev;
  int ply;

  GtkStringList *blanks; /* One for each row: a list item is filled by its position */
  GPtrArray *items;
  GSimpleAction *action;
  GtkWidget *list, *menu;
  int unsettled_frames;
};

G_DEFINE_FINAL_TYPE (SkMoveListView, sk_move_list_view, ADW_TYPE_BIN)

static void
set_up_item (SkMoveListView *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (SK_TYPE_MOVE_LIST_ROW, NULL));
  gtk_list_item_set_activatable (item, FALSE);
}

static void
fill_item (SkMoveListView *self, GtkListItem *item)
{
  guint index = gtk_list_item_get_position (item);

  if (index < self->rows->len)
    sk_move_list_row_show (SK_MOVE_LIST_ROW (gtk_list_item_get_child (item)),
                           &g_array_index (self->rows, SkMoveRow, index), &self->context);
}

static void
bind_item (SkMoveListView *self, GtkListItem *item)
{
  g_ptr_array_add (self->items, item);
  fill_item (self, item);
}

static void
unbind_item (SkMoveListView *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->items, item);
}

static void
fill_items (SkMoveListView *self)
{
  for (guint i = 0; i < self->items->len; i++)
    fill_item (self, self->items->pdata[i]);
}

static gboolean
scroll_to_current_row (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  SkMoveListView *self = SK_MOVE_LIST_VIEW (widget);

  if (self->current_row < self->rows->len)
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", self->current_row);
  return --self->unsettled_frames > 0;
}

static void
follow_current_row (SkMoveListView *self)
{
  if (self->unsettled_frames == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_current_row, NULL, NULL);
  self->unsettled_frames = FRAMES_TO_SETTLE;
}

static void
show_arrows (SkMoveListView *self)
{
  const SkRecord *record = self->context.record;
  const GArray *shapes = sk_record_node (record, self->context.current)->shapes;
  g_autoptr (SkGame) game = sk_record_game_at (record, shapes ? self->context.current : SK_ROOT);
  SkArrow arrows[SK_RECORD_MAX_SHAPES];
  int length = shapes ? (int) shapes->len : 0;

  for (int i = 0; i < length; i++) {
    SkShape shape = g_array_index (shapes, SkShape, i);

    arrows[i] = (SkArrow){ shape.colour, shape.from, shape.to };
  }
  sk_board_view_set_arrows (self->board, sk_game_position (game), arrows, length);
}

void
sk_move_list_view_set_current (SkMoveListView *self, SkNodeId current)
{
  guint left_row = self->current_row;

  self->context.current = current;
  self->current_row = sk_move_rows_find (self->rows, self->context.record, current);
  g_simple_action_set_state (self->action, g_variant_new_int32 (current));
  for (guint i = 0; i < self->items->len; i++) {
    guint index = gtk_list_item_get_position (self->items->pdata[i]);

    if (index == left_row || index == self->current_row)
      fill_item (self, self->items->pdata[i]);
  }
  follow_current_row (self);
  /* In play, the arrows that the player draws stay until the position changes. */
  if (self->table == NULL || sk_record_node (self->context.record, current)->shapes != NULL)
    show_arrows (self);
}

/* Rows are added and removed only at the end, and the others are refilled, so the list does not
 * jump. */
static void
list_record (SkMoveListView *self, const SkRecord *record)
{
  guint listed = self->rows->len, wanted, added;
  g_autofree const char **blanks = NULL;

  g_array_unref (self->rows);
  self->context.record = record;
  self->rows = sk_move_rows (record, self->table == NULL);
  wanted = self->rows->len;
  added = wanted - MIN (listed, wanted);
  blanks = g_new0 (const char *, added + 1);
  for (guint i = 0; i < added; i++)
    blanks[i] = "";
  gtk_string_list_splice (self->blanks, wanted - added, listed - (wanted - added), blanks);
  fill_items (self);
}

void
sk_move_list_view_show_tree (SkMoveListView *self, const SkRecord *record, SkNodeId current)
{
  list_record (self, record);
  sk_move_list_view_set_current (self, current);
}

/* A record may be large, so it is copied only if it may have changed and the list is mapped. */
static void
sync_with_table (SkMoveListView *self)
{
  g_autoptr (SkRecord) stale = NULL;

  if (self->table == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (self->copy == NULL || self->rev != sk_table_rev (self->table)) {
    stale = self->copy;
    self->rev = sk_table_rev (self->table);
    self->copy = sk_table_to_record (self->table, sk_language_current ());
    list_record (self, self->copy);
  }
  sk_move_list_view_set_current (self, sk_record_node_at (self->copy, self->ply));
}

void
sk_move_list_view_show_table (SkMoveListView *self, SkTable *table, int ply)
{
  if (g_set_object (&self->table, table))
    self->rev = -1;
  self->ply = ply;
  sync_with_table (self);
}

void
sk_move_list_view_set_review (SkMoveListView *self, const SkReview *review)
{
  self->context.review = review;
  fill_items (self);
}

char *
sk_move_list_view_speak_notes (SkMoveListView *self)
{
  const SkRecord *record = self->context.record;

  return record ? sk_node_notes_speech (sk_record_node (record, self->context.current))
                : g_strdup ("");
}

void
sk_move_list_view_set_up (SkMoveListView *self, SkBoardView *board, gboolean times)
{
  self->board = board;
  self->context.times = times;
}

void
sk_move_list_view_set_menu (SkMoveListView *self, GMenuModel *menu)
{
  self->menu = gtk_popover_menu_new_from_model (menu);
  gtk_widget_set_parent (self->menu, GTK_WIDGET (self));
}

static void
choose (SkMoveListView *self, SkNodeId id)
{
  if (self->table == NULL)
    g_signal_emit_by_name (self, "chosen", id);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "cursor.ply", "i",
                                sk_record_node (self->copy, id)->ply);
}

static void
on_action (SkMoveListView *self, GVariant *id)
{
  choose (self, g_variant_get_int32 (id));
}

static void
on_click (SkMoveListView *self, int presses, double x, double y, GtkGestureSingle *gesture)
{
  GtkWidget *part = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);
  GtkWidget *row = part ? gtk_widget_get_ancestor (part, SK_TYPE_MOVE_LIST_ROW) : NULL;
  GdkRectangle at = { (int) x, (int) y, 1, 1 };
  SkNodeId id;

  if (row == NULL)
    return;
  gtk_widget_translate_coordinates (GTK_WIDGET (self), row, x, y, &x, &y);
  id = sk_move_list_row_pick (SK_MOVE_LIST_ROW (row), x, y);
  if (id == SK_NO_NODE)
    return;
  gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  choose (self, id);
  if (self->menu && gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_SECONDARY) {
    gtk_popover_set_pointing_to (GTK_POPOVER (self->menu), &at);
    gtk_popover_popup (GTK_POPOVER (self->menu));
  }
}

static void
sk_move_list_view_dispose (GObject *object)
{
  SkMoveListView *self = SK_MOVE_LIST_VIEW (object);

  g_clear_pointer (&self->menu, gtk_widget_unparent);
  g_clear_object (&self->table);
  G_OBJECT_CLASS (sk_move_list_view_parent_class)->dispose (object);
}

static void
sk_move_list_view_finalize (GObject *object)
{
  SkMoveListView *self = SK_MOVE_LIST_VIEW (object);

  g_array_unref (self->rows);
  g_ptr_array_unref (self->items);
  sk_record_free (self->copy);
  g_object_unref (self->action);
  G_OBJECT_CLASS (sk_move_list_view_parent_class)->finalize (object);
}

static void
sk_move_list_view_class_init (SkMoveListViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sk_move_list_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = sk_move_list_view_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "movelist");
  g_signal_new ("chosen", SK_TYPE_MOVE_LIST_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
add_controls (SkMoveListView *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GtkGesture *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0, "propagation-phase",
                                    GTK_PHASE_CAPTURE, NULL);

  self->action =
      g_simple_action_new_stateful ("node", G_VARIANT_TYPE_INT32, g_variant_new_int32 (SK_ROOT));
  g_signal_connect_swapped (self->action, "activate", G_CALLBACK (on_action), self);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->action));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "moves", G_ACTION_GROUP (actions));
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_click), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}

static void
sk_move_list_view_init (SkMoveListView *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  self->rows = g_array_new (FALSE, FALSE, sizeof (SkMoveRow));
  self->items = g_ptr_array_new ();
  self->blanks = gtk_string_list_new (NULL);
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (set_up_item), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_item), self);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (unbind_item), self);
  self->list = gtk_list_view_new (
      GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (self->blanks))), factory);
  sk_set_spoken_name (self->list, _ ("Moves"));

  /* Tab would stop at every move; the keyboard has its own keys for looking back. */
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "can-focus",
                                   FALSE, "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list)),
                           "notify::page-size", G_CALLBACK (follow_current_row), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
  g_signal_connect_after (self, "map", G_CALLBACK (sync_with_table), NULL);
  add_controls (self);
}
