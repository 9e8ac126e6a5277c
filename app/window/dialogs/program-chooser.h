/* The row for choosing a local program as an opponent, and the dialog that reports its failure. */
#pragma once

#include <adwaita.h>

#include "core/table/table.h"

/* Makes @row edit the command under @key, with a button to choose a file instead. */
void sk_program_row_bind (GSettings *draft, const char *key, AdwEntryRow *row);

/* If a program has lost at @table by a fault, shows the reason and its last output. */
void sk_show_program_failure (GtkWidget *widget, SkTable *table);
