#include "app/window/learn/diagram-view.h"

#include <glib/gi18n-lib.h>

#include "app/window/learn/exercise-view.h"

#define BOARD_SIDE 320
#define NOTES_CHARS 30
#define LINGER_MS 1500

struct _SkDiagramView {
  AdwBin parent_instance;
  const SkDiagram *diagram;
  GtkWidget *board, *notes;
  guint reset_source;
};

G_DEFINE_FINAL_TYPE (SkDiagramView, sk_diagram_view, ADW_TYPE_BIN)

static void
show_diagram (SkDiagramView *self)
{
  const SkDiagram *diagram = self->diagram;
  SkBoardView *board = SK_BOARD_VIEW (self->board);

  g_clear_handle_id (&self->reset_source, g_source_remove);
  sk_board_view_show_position (board, &diagram->position, diagram->rules.steps);
  if (diagram->piece != SK_NO_POINT) {
    sk_board_view_select (board, diagram->piece);
  } else if (diagram->refusal != SK_REFUSAL_NONE) {
    SkVerdict verdict = sk_judge (&diagram->position, diagram->rules.steps, diagram->move);

    sk_board_view_set_highlights (board, sk_point_bit (diagram->move.from));
    sk_board_view_show_refusal (board, &verdict);
  } else if (sk_diagram_has_move (diagram)) {
    sk_board_view_set_guides (board, &diagram->move, 1);
  }
}

static void
play (SkDiagramView *self)
{
  const SkDiagram *diagram = self->diagram;
  SkBoardView *board = SK_BOARD_VIEW (self->board);

  g_clear_handle_id (&self->reset_source, g_source_remove);
  sk_board_view_show_move (board, &diagram->position, diagram->rules.steps, diagram->move, TRUE);
  /* The caption describes the position before the move, so the board returns to it. */
  self->reset_source = g_timeout_add_once (sk_board_view_get_busy_ms (board) + LINGER_MS,
                                           (GSourceOnceFunc) show_diagram, self);
}

/* The flow box would keep Tab at the board, which takes no focus. */
static gboolean
sk_diagram_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (SK_DIAGRAM_VIEW (widget)->notes, direction);
}

static void
sk_diagram_view_dispose (GObject *object)
{
  g_clear_handle_id (&SK_DIAGRAM_VIEW (object)->reset_source, g_source_remove);
  G_OBJECT_CLASS (sk_diagram_view_parent_class)->dispose (object);
}

static void
sk_diagram_view_class_init (SkDiagramViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_diagram_view_dispose;
  widget_class->focus = sk_diagram_view_focus;
  gtk_widget_class_set_css_name (widget_class, "diagramview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sk_diagram_view_init (SkDiagramView *self)
{
}

static GtkWidget *
new_notes (SkDiagramView *self, const char *caption)
{
  const SkDiagram *diagram = self->diagram;
  GtkWidget *notes = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                   10, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", caption, "wrap", TRUE, "xalign", 0.0, "selectable",
                    TRUE, "width-chars", NOTES_CHARS, "max-width-chars", NOTES_CHARS, NULL);

  /* The board cannot take the focus, so the caption's description says where the pieces stand. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (label), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  diagram->description, -1);
  gtk_box_append (GTK_BOX (notes), label);

  if (sk_diagram_has_move (diagram) && diagram->refusal == SK_REFUSAL_NONE) {
    GtkWidget *button = gtk_button_new_with_label (
        diagram->route.length > 0 ? _ ("Show the Capture") : _ ("Show the Step"));

    gtk_label_set_wrap (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), TRUE);
    gtk_widget_set_halign (button, GTK_ALIGN_START);
    g_signal_connect_swapped (button, "clicked", G_CALLBACK (play), self);
    gtk_box_append (GTK_BOX (notes), button);
  }
  return notes;
}

GtkWidget *
sk_diagram_view_new (const SkDiagram *diagram, const char *caption, GSettings *settings)
{
  SkDiagramView *self = g_object_new (SK_TYPE_DIAGRAM_VIEW, NULL);
  g_autofree char *description = g_strjoin (" ", caption, diagram->description, NULL);
  /* The notes go beside the board where there is room, and otherwise under it. */
  GtkFlowBox *flow = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "max-children-per-line", 2, "column-spacing", 12, NULL);
  GtkWidget *parts[2];

  self->diagram = diagram;
  self->board = sk_board_view_new_diagram (description);
  gtk_widget_set_size_request (self->board, BOARD_SIDE, BOARD_SIDE);
  parts[0] = g_object_new (ADW_TYPE_CLAMP, "child", self->board, "maximum-size", BOARD_SIDE,
                           "tightening-threshold", BOARD_SIDE, NULL);
  parts[1] = self->notes = new_notes (self, caption);
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    gtk_flow_box_insert (
        flow, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", parts[i], "focusable", FALSE, NULL),
        -1);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (flow));

  sk_board_view_bind_for_teaching (SK_BOARD_VIEW (self->board), settings);
  show_diagram (self);
  return GTK_WIDGET (self);
}
