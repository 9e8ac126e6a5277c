#include "app/window/study/lead-graph.h"

#include <math.h>

#include "app/window/text/wording.h"
#include "app/window/widgets/widget-utils.h"
#include "core/coach/turning-move.h"

/* This leaves room for a dot at the very edge. */
#define INSET 7.0

/* A lead of one piece must not look like the end of the game. */
#define LEAST_REACH 3

/* A click this near to an error's dot selects that error. */
#define SNAP 5.0

struct _SkLeadGraph {
  GtkWidget parent_instance;
  SkStudy *study;
  const SkReview *review;
  SkSide side;
  int reach; /* The lead at the top edge, in pieces */
};

G_DEFINE_FINAL_TYPE (SkLeadGraph, sk_lead_graph, GTK_TYPE_WIDGET)

/* The colours are the same in the light and dark styles. Worse errors are larger and redder. */
static const GdkRGBA sides[] = { { 0.96F, 0.93F, 0.86F, 1 }, { 0.24F, 0.23F, 0.26F, 1 } };
static const GdkRGBA level = { 0.53F, 0.53F, 0.53F, 1 }, cursor = { 0.21F, 0.52F, 0.89F, 1 };
static const GdkRGBA engine = { 0.1F, 0.6F, 0.4F, 1 };
static const struct {
  GdkRGBA colour;
  double radius;
} dots[SK_N_GRADES] = {
  [SK_GRADE_INACCURACY] = { { 0.96F, 0.76F, 0.07F, 1 }, 3 },
  [SK_GRADE_MISTAKE] = { { 1, 0.47F, 0, 1 }, 4 },
  [SK_GRADE_BLUNDER] = { { 0.88F, 0.11F, 0.14F, 1 }, 5 },
};

static double
x_of (SkLeadGraph *self, int ply)
{
  return INSET +
         (gtk_widget_get_width (GTK_WIDGET (self)) - 2 * INSET) * ply / self->review->n_moves;
}

/* @lead is White's, from -1 to 1. */
static double
y_at (SkLeadGraph *self, double lead)
{
  return INSET + (gtk_widget_get_height (GTK_WIDGET (self)) - 2 * INSET) *
                     (1 - (self->side == SK_WHITE ? lead : -lead)) / 2;
}

static double
y_of (SkLeadGraph *self, int ply)
{
  return y_at (self, (double) sk_review_lead (self->review, ply) / self->reach);
}

static int
ply_shown (SkLeadGraph *self)
{
  return sk_record_node (sk_study_record (self->study), sk_study_fork (self->study))->ply;
}

static void
fill_rectangle (cairo_t *cr, const GdkRGBA *colour, double x, double y, double width, double height)
{
  gdk_cairo_set_source_rgba (cr, colour);
  cairo_rectangle (cr, x, y, width, height);
  cairo_fill (cr);
}

static void
paint_dots (SkLeadGraph *self, cairo_t *cr)
{
  cairo_set_line_width (cr, 1);
  for (int ply = 1; ply <= self->review->n_moves; ply++) {
    SkGrade grade = self->review->moves[ply - 1].grade;

    if (grade == SK_GRADE_GOOD)
      continue;
    cairo_arc (cr, x_of (self, ply), y_of (self, ply), dots[grade].radius, 0, 2 * G_PI);
    gdk_cairo_set_source_rgba (cr, &dots[grade].colour);
    cairo_fill_preserve (cr);
    gdk_cairo_set_source_rgba (cr, &sides[SK_BLACK]);
    cairo_stroke (cr);
  }
}

static void
sk_lead_graph_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SkLeadGraph *self = SK_LEAD_GRAPH (widget);
  double width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  cairo_t *cr;

  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (0, 0, (float) width, (float) height));
  fill_rectangle (cr, &sides[sk_side_other (self->side)], 0, 0, width, height);

  cairo_move_to (cr, 0, height);
  cairo_line_to (cr, 0, y_of (self, 0));
  for (int ply = 1; ply <= self->review->n_moves; ply++) {
    cairo_line_to (cr, x_of (self, ply), y_of (self, ply - 1));
    cairo_line_to (cr, x_of (self, ply), y_of (self, ply));
  }
  cairo_line_to (cr, width, y_of (self, self->review->n_moves));
  cairo_line_to (cr, width, height);
  gdk_cairo_set_source_rgba (cr, &sides[self->side]);
  cairo_fill (cr);

  fill_rectangle (cr, &level, 0, floor (height / 2), width, 1);
  fill_rectangle (cr, &cursor, round (x_of (self, ply_shown (self))) - 1, 0, 2, height);
  for (int ply = 0; self->study->engine && ply <= self->review->n_moves; ply++)
    cairo_line_to (cr, x_of (self, ply),
                   y_at (self, 2 * sk_winning_chance (self->study->scores[ply]) - 1));
  gdk_cairo_set_source_rgba (cr, &engine);
  cairo_stroke (cr);
  paint_dots (self, cr);
  cairo_destroy (cr);
}

static int
ply_near (SkLeadGraph *self, double x, double snap)
{
  double least = G_MAXDOUBLE;
  int nearest = 0;

  for (int ply = 0; ply <= self->review->n_moves; ply++) {
    gboolean is_error = ply > 0 && self->review->moves[ply - 1].grade != SK_GRADE_GOOD;
    double distance = fabs (x_of (self, ply) - x);

    if (is_error && distance < snap)
      distance -= snap;
    if (distance < least) {
      least = distance;
      nearest = ply;
    }
  }
  return nearest;
}

static void
on_drag (SkLeadGraph *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x;
  SkNodeId id;

  gtk_gesture_drag_get_start_point (gesture, &x, NULL);
  id = sk_record_node_at (sk_study_record (self->study),
                          ply_near (self, x + dx, fabs (dx) < SNAP ? SNAP : 0));
  if (id != self->study->node)
    sk_study_go_to (self->study, id);
}

static void
on_press (SkLeadGraph *self, double x, double y, GtkGestureDrag *gesture)
{
  on_drag (self, 0, 0, gesture);
}

static void
sk_lead_graph_class_init (SkLeadGraphClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = sk_lead_graph_snapshot;
  gtk_widget_class_set_css_name (widget_class, "leadgraph");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sk_lead_graph_init (SkLeadGraph *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_press), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "pointer");
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

GtkWidget *
sk_lead_graph_new (SkStudy *study, SkSide side)
{
  SkLeadGraph *self = g_object_new (SK_TYPE_LEAD_GRAPH, NULL);
  SkLeadHistory history = sk_lead_history_of (study->review, side);

  self->study = study;
  self->review = study->review;
  self->side = side;
  self->reach = MAX (MAX (history.most, -history.least), LEAST_REACH);
  sk_set_spoken_name (self, _ ("Graph of the lead in pieces"));
  g_signal_connect_object (study, "changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (study, "scored", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (study, "notify::engine", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
