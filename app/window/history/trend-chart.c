#include "app/window/history/trend-chart.h"

#include <glib/gi18n-lib.h>

#include "app/window/widgets/widget-utils.h"

#define HEIGHT 120
#define SCALE_WIDTH 40.0
#define INSET 8.0
#define MOST_GAMES 200
#define MOST_DOTS 30

struct _SkTrendChart {
  GtkWidget parent_instance;
  int values[MOST_GAMES];
  int count;
  int low, high;
};

G_DEFINE_FINAL_TYPE (SkTrendChart, sk_trend_chart, GTK_TYPE_WIDGET)

void
sk_trend_chart_show (SkTrendChart *self, const int *values, guint count, int step)
{
  g_autofree char *spoken = NULL;
  int least = G_MAXINT, most = 0;

  self->count = (int) MIN (count, MOST_GAMES);
  gtk_widget_set_visible (GTK_WIDGET (self), count > 1);
  if (count <= 1)
    return;
  for (int i = 0; i < self->count; i++) {
    self->values[i] = values[count - self->count + i];
    least = MIN (least, self->values[i]);
    most = MAX (most, self->values[i]);
  }
  self->high = MAX (step, (most + step - 1) / step * step);
  self->low = MIN (least / step * step, self->high - step);

  spoken = g_strdup_printf (_ ("From %d to %d over %d games"), self->values[0],
                            self->values[self->count - 1], self->count);
  sk_set_spoken_name (self, spoken);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), spoken);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static double
x_of (SkTrendChart *self, int game)
{
  double width = gtk_widget_get_width (GTK_WIDGET (self)) - SCALE_WIDTH - 2 * INSET;

  return SCALE_WIDTH + INSET + width * game / (self->count - 1);
}

static double
y_of (SkTrendChart *self, int value)
{
  double height = gtk_widget_get_height (GTK_WIDGET (self)) - 2 * INSET;

  return INSET + height * (self->high - value) / (self->high - self->low);
}

static void
paint_rule (SkTrendChart *self, cairo_t *cr, const GdkRGBA *ink, int value)
{
  g_autofree char *text = g_strdup_printf ("%d", value);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  int y = (int) y_of (self, value);
  int width, height;

  cairo_set_source_rgba (cr, ink->red, ink->green, ink->blue, 0.15);
  cairo_rectangle (cr, SCALE_WIDTH, y, gtk_widget_get_width (GTK_WIDGET (self)), 1);
  cairo_fill (cr);

  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_set_source_rgba (cr, ink->red, ink->green, ink->blue, 0.7);
  cairo_move_to (cr, MAX (0, SCALE_WIDTH - INSET - width), y - height / 2.0);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
paint_line (SkTrendChart *self, cairo_t *cr)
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
sk_trend_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SkTrendChart *self = SK_TREND_CHART (widget);
  float width = (float) gtk_widget_get_width (widget);
  float height = (float) gtk_widget_get_height (widget);
  GdkRGBA ink, accent;
  cairo_t *cr;

  if (self->count <= 1)
    return;
  gtk_style_context_get_color (gtk_widget_get_style_context (gtk_widget_get_parent (widget)), &ink);
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &accent);
  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  paint_rule (self, cr, &ink, self->low);
  paint_rule (self, cr, &ink, (self->low + self->high) / 2);
  paint_rule (self, cr, &ink, self->high);
  gdk_cairo_set_source_rgba (cr, &accent);
  paint_line (self, cr);
  cairo_destroy (cr);
}

static void
sk_trend_chart_class_init (SkTrendChartClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = sk_trend_chart_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sk_trend_chart_init (SkTrendChart *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), -1, HEIGHT);
  gtk_widget_set_css_classes (GTK_WIDGET (self), (const char *[]){ "accent", "caption", NULL });
}
