#include "app/window/history/trend-chart.h"

#include <glib/gi18n-lib.h>

#include "app/window/widgets/widget-utils.h"

#define HEIGHT 120
#define SCALE_WIDTH 40.0
#define INSET 8.0
#define MOST_GAMES 200
#define MOST_DOTS 30

typedef struct {
  GtkWidget *area;
  int values[MOST_GAMES];
  int count;
  int low, high;
} Chart;

static double
x_of (Chart *self, int game)
{
  double width = gtk_widget_get_width (self->area) - SCALE_WIDTH - 2 * INSET;

  return SCALE_WIDTH + INSET + width * game / (self->count - 1);
}

static double
y_of (Chart *self, int value)
{
  double height = gtk_widget_get_height (self->area) - 2 * INSET;

  return INSET + height * (self->high - value) / (self->high - self->low);
}

static void
paint_rule (Chart *self, cairo_t *cr, const GdkRGBA *ink, int value)
{
  g_autofree char *text = g_strdup_printf ("%d", value);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (self->area, text);
  int y = (int) y_of (self, value);
  int width, height;

  cairo_set_source_rgba (cr, ink->red, ink->green, ink->blue, 0.15);
  cairo_rectangle (cr, SCALE_WIDTH, y, gtk_widget_get_width (self->area), 1);
  cairo_fill (cr);

  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_set_source_rgba (cr, ink->red, ink->green, ink->blue, 0.7);
  cairo_move_to (cr, MAX (0, SCALE_WIDTH - INSET - width), y - height / 2.0);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
paint_line (Chart *self, cairo_t *cr)
{
  for (int i = 0; i < self->count; i++)
    cairo_line_to (cr, x_of (self, i), y_of (self, self->values[i]));
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
  for (int i = self->count <= MOST_DOTS ? 0 : self->count - 1; i < self->count; i++) {
    cairo_arc (cr, x_of (self, i), y_of (self, self->values[i]), 3, 0, 2 * G_PI);
    cairo_fill (cr);
  }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  Chart *self = data;
  GdkRGBA ink, accent;

  gtk_style_context_get_color (gtk_widget_get_style_context (gtk_widget_get_parent (self->area)),
                               &ink);
  gtk_style_context_get_color (gtk_widget_get_style_context (self->area), &accent);
  paint_rule (self, cr, &ink, self->low);
  paint_rule (self, cr, &ink, (self->low + self->high) / 2);
  paint_rule (self, cr, &ink, self->high);
  gdk_cairo_set_source_rgba (cr, &accent);
  paint_line (self, cr);
}

GtkWidget *
sk_trend_chart_new (const int *values, guint count, int step)
{
  g_autofree char *spoken = NULL;
  int least = G_MAXINT, most = 0;
  Chart *self;

  if (count <= 1)
    return NULL;
  self = g_new (Chart, 1);
  self->count = (int) MIN (count, MOST_GAMES);
  for (int i = 0; i < self->count; i++) {
    self->values[i] = values[count - self->count + i];
    least = MIN (least, self->values[i]);
    most = MAX (most, self->values[i]);
  }
  self->high = MAX (step, (most + step - 1) / step * step);
  self->low = MIN (least / step * step, self->high - step);

  spoken = g_strdup_printf (_ ("From %d to %d over %d games"), self->values[0],
                            self->values[self->count - 1], self->count);
  self->area = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                             "height-request", HEIGHT, "tooltip-text", spoken, "css-classes",
                             (const char *[]){ "accent", "caption", NULL }, NULL);
  sk_set_spoken_name (self->area, spoken);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw, self, g_free);
  return self->area;
}
