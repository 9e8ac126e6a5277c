/* What the player sees of a program on this computer: choosing it, and its failure. */
#pragma once

#include <adwaita.h>

#include "core/table/table.h"

/* Makes @row edit the command under @key, with a button to choose a file instead. */
void sk_program_row_bind (GSettings *draft, const char *key, AdwEntryRow *row);

/* Says why a program has lost at @table, if one has by a fault, and shows its last output. */
void sk_show_program_failure (GtkWidget *widget, SkTable *table);
