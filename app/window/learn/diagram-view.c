#include "app/window/learn/diagram-view.h"

#include <glib/gi18n-lib.h>

#include "app/window/learn/exercise-view.h"

#define BOARD_SIDE 350
#define LEAST_NOTES_BESIDE 200
#define GAP 18
#define LINGER_MS 1500

struct _SkDiagramView {
  GtkWidget parent_instance;
  const SkDiagram *diagram;
  GtkWidget *board, *notes;
  guint reset_source;
};

G_DEFINE_FINAL_TYPE (SkDiagramView, sk_diagram_view, GTK_TYPE_WIDGET)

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

static void
lay_out (SkDiagramView *self, int width, GtkAllocation *board, GtkAllocation *notes)
{
  int side = MIN (width, BOARD_SIDE);
  int least_notes;
  gboolean beside;

  gtk_widget_measure (self->notes, GTK_ORIENTATION_HORIZONTAL, -1, &least_notes, NULL, NULL, NULL);
  beside = width - side - GAP >= MAX (least_notes, LEAST_NOTES_BESIDE);
  *board = (GtkAllocation){ beside ? 0 : (width - side) / 2, 0, side, side };
  notes->x = beside ? side + GAP : 0;
  notes->width = width - notes->x;
  gtk_widget_measure (self->notes, GTK_ORIENTATION_VERTICAL, notes->width, NULL, &notes->height,
                      NULL, NULL);
  notes->y = beside ? MAX (side - notes->height, 0) / 2 : side + GAP / 2;
}

static void
sk_diagram_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  SkDiagramView *self = SK_DIAGRAM_VIEW (widget);
  int wide = 2 * BOARD_SIDE;
  GtkAllocation board, notes;

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    gtk_widget_measure (self->board, orientation, -1, &board.width, NULL, NULL, NULL);
    gtk_widget_measure (self->notes, orientation, -1, &notes.width, NULL, NULL, NULL);
    *minimum = MAX (board.width, notes.width);
    *natural = MAX (*minimum, wide);
  } else {
    lay_out (self, for_size < 0 ? wide : for_size, &board, &notes);
    *minimum = *natural = MAX (board.height, notes.y + notes.height);
  }
}

static void
sk_diagram_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SkDiagramView *self = SK_DIAGRAM_VIEW (widget);
  GtkAllocation board, notes;

  lay_out (self, width, &board, &notes);
  gtk_widget_size_allocate (self->board, &board, -1);
  gtk_widget_size_allocate (self->notes, &notes, -1);
}

static GtkSizeRequestMode
sk_diagram_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sk_diagram_view_dispose (GObject *object)
{
  SkDiagramView *self = SK_DIAGRAM_VIEW (object);

  g_clear_handle_id (&self->reset_source, g_source_remove);
  g_clear_pointer (&self->board, gtk_widget_unparent);
  g_clear_pointer (&self->notes, gtk_widget_unparent);
  G_OBJECT_CLASS (sk_diagram_view_parent_class)->dispose (object);
}

static void
sk_diagram_view_class_init (SkDiagramViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_diagram_view_dispose;
  widget_class->get_request_mode = sk_diagram_view_get_request_mode;
  widget_class->measure = sk_diagram_view_measure;
  widget_class->size_allocate = sk_diagram_view_size_allocate;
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
  GtkWidget *notes = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", caption, "wrap", TRUE, "xalign", 0.0,
                                   "selectable", TRUE, NULL);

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

  self->diagram = diagram;
  self->board = sk_board_view_new_diagram (description);
  self->notes = new_notes (self, caption);
  gtk_widget_set_parent (self->board, GTK_WIDGET (self));
  gtk_widget_set_parent (self->notes, GTK_WIDGET (self));

  sk_board_view_bind_for_teaching (SK_BOARD_VIEW (self->board), settings);
  show_diagram (self);
  return GTK_WIDGET (self);
}
