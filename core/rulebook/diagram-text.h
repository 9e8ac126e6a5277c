/* Draws boards as text, for a terminal. */
#pragma once

#include "core/rulebook/rulebook.h"

/* Draws the points with the letters of the position notation. Each row starts with @indent. */
void sk_position_draw (const SkPosition *position, const char *indent, GString *text);

/* Draws the board with its loops and @diagram's marks, which sk_diagram_legend () explains. */
void sk_diagram_draw (const SkDiagram *diagram, SkLanguage language, const char *indent,
                      GString *text);
char *sk_diagram_legend (SkLanguage language);
