#include "app/window/moves/move-list-row.h"

#include "app/window/text/clock-text.h"
#include "app/window/text/move-text.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/widget-utils.h"

#define INDENT 12
#define MAX_INDENTS 6

/* Laying out a longer comment would slow the list. Study's editor shows all of it. */
#define MAX_COMMENT_CHARS 1500

typedef struct {
  GtkWidget *button;
  GtkLabel *move, *time;
} Cell;

struct _SkMoveListRow {
  GtkBox parent_instance;
  GtkWidget *pair;
  Cell cells[2];
  GtkLabel *number, *variation, *comment;

  /* The moves, and where each ends in the variation's text */
  SkNodeId ids[SK_MAX_MOVES_IN_ROW];
  int ends[SK_MAX_MOVES_IN_ROW];
  int length;
};

G_DEFINE_FINAL_TYPE (SkMoveListRow, sk_move_list_row, GTK_TYPE_BOX)

/* The time spent on the move, or failing that the clock. */
static char *
time_label (const SkNode *node)
{
  if (node->spent_ms == SK_NO_TIME)
    return node->left_ms == SK_NO_TIME ? NULL : sk_format_clock (node->left_ms);
  if (node->spent_ms < SK_TENTHS_BELOW_MS)
    return g_strdup_printf (_ ("%d.%d s"), (int) node->spent_ms / 1000,
                            (int) node->spent_ms % 1000 / 100);
  return g_strdup_printf (_ ("%.0f s"), (double) node->spent_ms / 1000);
}

static void
show_cell (const Cell *cell, SkNodeId id, const SkMoveRowContext *context)
{
  const SkNode *node = sk_record_node (context->record, id);
  g_autofree char *move = sk_node_label (node);
  g_autofree char *time = context->times ? time_label (node) : NULL;
  gboolean graded = context->review != NULL && node->played && !node->mark;
  g_autofree char *text = g_strconcat (
      move, graded ? sk_grade_mark (context->review->moves[node->ply - 1].grade) : NULL, NULL);

  /* Each update is a message on the accessibility bus, changed or not. */
  if (!g_str_equal (text, gtk_label_get_text (cell->move)))
    sk_set_spoken_name (cell->button, text);
  gtk_label_set_text (cell->move, text);
  sk_set_optional_text (cell->time, time);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (cell->button), "i", id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (cell->button), "moves.node");
}

static void
show_pair (SkMoveListRow *self, const SkMoveRowContext *context)
{
  const SkNode *first = sk_record_node (context->record, self->ids[0]);
  g_autofree char *number =
      g_strdup_printf ("%d", sk_move_number (context->record->game, first->ply - 1));

  gtk_label_set_text (self->number, number);
  for (int side = SK_WHITE; side <= SK_BLACK; side++) {
    int index = side - (int) sk_record_mover (context->record, first);
    gboolean shown = index >= 0 && index < self->length;

    gtk_widget_set_child_visible (self->cells[side].button, shown);
    if (shown)
      show_cell (&self->cells[side], self->ids[index], context);
  }
}

static void
add_attribute (PangoAttrList *list, PangoAttribute *attribute, gsize start, gsize end)
{
  attribute->start_index = (guint) start;
  attribute->end_index = (guint) end;
  pango_attr_list_insert (list, attribute);
}

static void
show_variation (SkMoveListRow *self, const SkMoveRowContext *context)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  for (int i = 0; i < self->length; i++) {
    const SkNode *node = sk_record_node (context->record, self->ids[i]);
    g_autofree char *move = i == 0 || sk_record_mover (context->record, node) == SK_WHITE
                                ? sk_node_title (context->record, node)
                                : sk_node_label (node);
    gsize start = text->len;

    /* Padded with narrow spaces, so that the highlight has a margin. */
    g_string_append_printf (text, "\u202f%s\u202f", move);
    add_attribute (attributes, pango_attr_allow_breaks_new (FALSE), start, text->len);
    if (self->ids[i] == context->current) {
      add_attribute (attributes, pango_attr_background_new (0x1c1c, 0x7171, 0xd8d8), start,
                     text->len);
      add_attribute (attributes, pango_attr_foreground_new (0xffff, 0xffff, 0xffff), start,
                     text->len);
      /* Both would otherwise be as translucent as the theme's text. */
      add_attribute (attributes, pango_attr_background_alpha_new (0xffff), start, text->len);
      add_attribute (attributes, pango_attr_foreground_alpha_new (0xffff), start, text->len);
    }
    self->ends[i] = (int) g_string_append_c (text, ' ')->len;
  }
  gtk_label_set_text (self->variation, text->str);
  gtk_label_set_attributes (self->variation, attributes);
}

static char *
short_comment (const SkNode *node)
{
  g_autofree char *comment = sk_node_comment (node);

  if (comment == NULL || g_utf8_strlen (comment, -1) <= MAX_COMMENT_CHARS)
    return g_steal_pointer (&comment);
  *g_utf8_offset_to_pointer (comment, MAX_COMMENT_CHARS) = '\0';
  return g_strconcat (comment, "…", NULL);
}

void
sk_move_list_row_show (SkMoveListRow *self, const SkMoveRow *row, const SkMoveRowContext *context)
{
  g_autofree char *comment = short_comment (sk_record_node (context->record, row->last));
  gboolean is_pair = row->depth == 0 && row->length > 0;

  self->length = row->length;
  for (int i = 0; i < row->length; i++)
    self->ids[i] = i == 0 ? row->first : sk_record_node (context->record, self->ids[i - 1])->next;

  gtk_widget_set_visible (self->pair, is_pair);
  gtk_widget_set_visible (GTK_WIDGET (self->variation), row->depth > 0);
  if (is_pair)
    show_pair (self, context);
  else
    show_variation (self, context);
  sk_set_optional_text (self->comment, comment);
  gtk_widget_set_margin_start (GTK_WIDGET (self), INDENT * MIN (row->depth, MAX_INDENTS));
  sk_set_css_class (self, "variation", row->depth > 0);
  sk_set_css_class (self, "opens", row->opens);
}

static SkNodeId
pick_in_variation (SkMoveListRow *self, double x, double y)
{
  int left, top, index, move = 0;

  gtk_widget_translate_coordinates (GTK_WIDGET (self), GTK_WIDGET (self->variation), x, y, &x, &y);
  gtk_label_get_layout_offsets (self->variation, &left, &top);
  pango_layout_xy_to_index (gtk_label_get_layout (self->variation), (int) (x - left) * PANGO_SCALE,
                            (int) (y - top) * PANGO_SCALE, &index, NULL);
  while (move < self->length - 1 && index >= self->ends[move])
    move++;
  return self->ids[move];
}

SkNodeId
sk_move_list_row_pick (SkMoveListRow *self, double x, double y)
{
  GtkWidget *part = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);
  GtkWidget *button = part ? gtk_widget_get_ancestor (part, GTK_TYPE_BUTTON) : NULL;

  if (button != NULL)
    return g_variant_get_int32 (gtk_actionable_get_action_target_value (GTK_ACTIONABLE (button)));
  if (part == GTK_WIDGET (self->comment))
    return self->length > 0 ? self->ids[self->length - 1] : SK_ROOT;
  return part == GTK_WIDGET (self->variation) ? pick_in_variation (self, x, y) : SK_NO_NODE;
}

static void
sk_move_list_row_class_init (SkMoveListRowClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "moverow");
}

static GtkLabel *
add_label (gpointer box, const char *style, float xalign, gboolean wrap)
{
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "xalign", xalign, "wrap", wrap, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (label), style);
  gtk_box_append (box, GTK_WIDGET (label));
  return label;
}

static void
sk_move_list_row_init (SkMoveListRow *self)
{
  GtkWidget *columns =
      g_object_new (GTK_TYPE_BOX, "spacing", 4, "homogeneous", TRUE, "hexpand", TRUE, NULL);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  self->pair = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  self->number = add_label (self->pair, "number", 1, FALSE);
  gtk_label_set_width_chars (self->number, 3);
  gtk_box_append (GTK_BOX (self->pair), columns);
  for (Cell *cell = self->cells; cell < self->cells + 2; cell++) {
    GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);

    cell->move = add_label (box, "move", 0, FALSE);
    cell->time = add_label (box, "time", 1, FALSE);
    g_object_set (cell->time, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    cell->button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE, NULL);
    gtk_box_append (GTK_BOX (columns), cell->button);
  }
  gtk_box_append (GTK_BOX (self), self->pair);
  self->variation = add_label (self, "moves", 0, TRUE);
  self->comment = add_label (self, "comment", 0, TRUE);
}
