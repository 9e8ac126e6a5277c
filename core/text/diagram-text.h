/* Boards drawn in characters, for a terminal. */
#pragma once

#include "core/rules/position.h"

/* The points alone, in the letters of a position, with coordinates. Each line has @indent. */
void sk_position_draw (const SkPosition *position, const char *indent, GString *text);
