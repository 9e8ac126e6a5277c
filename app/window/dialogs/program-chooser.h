/* The row for choosing a local program as an opponent. */
#pragma once

#include <adwaita.h>

/* Makes @row edit the command under @key, with a button to choose a file instead. */
void sk_program_row_bind (GSettings *draft, const char *key, AdwEntryRow *row);
