/* The lead in pieces through a reviewed game, with a dot for each error, and the engine's view as a
 * second curve while that is switched on. A click or a drag goes to a move. */
#pragma once

#include <gtk/gtk.h>

#include "app/window/model/study-state.h"

#define SK_TYPE_LEAD_GRAPH (sk_lead_graph_get_type ())
G_DECLARE_FINAL_TYPE (SkLeadGraph, sk_lead_graph, SK, LEAD_GRAPH, GtkWidget)

/* The graph rises when @side gains. It must go when the review of @study does. */
GtkWidget *sk_lead_graph_new (SkStudy *study, SkSide side);
