/* The lead in pieces through a reviewed game, with a dot for each error. A click or a drag runs
 * the action "cursor.ply". */
#pragma once

#include <gtk/gtk.h>

#include "core/coach/review.h"

#define SK_TYPE_LEAD_GRAPH (sk_lead_graph_get_type ())
G_DECLARE_FINAL_TYPE (SkLeadGraph, sk_lead_graph, SK, LEAD_GRAPH, GtkWidget)

/* @review has at least one move, and must last as long as the graph is shown. */
void sk_lead_graph_show (SkLeadGraph *self, const SkReview *review, int ply);
