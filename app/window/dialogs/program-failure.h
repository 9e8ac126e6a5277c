/* The dialog that reports why a local program has lost its game. */
#pragma once

#include <gtk/gtk.h>

#include "core/table/table.h"

/* If a program has lost at @table by a fault, shows the reason and its last output. */
void sk_show_program_failure (GtkWidget *widget, SkTable *table);
