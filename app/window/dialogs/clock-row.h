/* The clock rows of the New Game dialog: no clock, a preset, or the player's own numbers. */
#pragma once

#include <adwaita.h>

/* Adds rows for the clock in the "new-game" settings @draft. */
void sk_add_clock_rows (AdwExpanderRow *options, GSettings *draft);
