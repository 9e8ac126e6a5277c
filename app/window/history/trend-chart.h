/* A line chart of one number for each game, with the oldest first. */
#pragma once

#include <gtk/gtk.h>

#define SK_TYPE_TREND_CHART (sk_trend_chart_get_type ())
G_DECLARE_FINAL_TYPE (SkTrendChart, sk_trend_chart, SK, TREND_CHART, GtkWidget)

/* Copies @values. The scale's ends are multiples of @step. With under two values, it is hidden. */
void sk_trend_chart_show (SkTrendChart *self, const int *values, guint count, int step);
