/* A diagram of the rulebook: a board, with its caption beside it or below it, and a button that
 * plays its move. */
#pragma once

#include <adwaita.h>

#include "core/rulebook/rulebook.h"

#define SK_TYPE_DIAGRAM_VIEW (sk_diagram_view_get_type ())
G_DECLARE_FINAL_TYPE (SkDiagramView, sk_diagram_view, SK, DIAGRAM_VIEW, AdwBin)

GtkWidget *sk_diagram_view_new (const SkDiagram *diagram, const char *caption, GSettings *settings);
