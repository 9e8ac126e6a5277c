/* The line that serve and contest log for each finished game. */
#pragma once

#include "core/table/table.h"

/* Returns one line that says who played at @table and how the game ended. */
char *sk_describe_ending (SkTable *table);
