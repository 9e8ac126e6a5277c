/* The clock rows of the New Game dialog: no clock, a preset, or the player's own numbers. */
#pragma once

#include <adwaita.h>

#include "core/game/clock.h"

/* Binds @row to the clock in the "new-game" settings @draft, which must outlive it. The other two
 * rows are shown only for a custom clock. */
void sk_clock_row_bind (GSettings *draft, AdwComboRow *row, AdwActionRow *minutes,
                        AdwActionRow *increment);
