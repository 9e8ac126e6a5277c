/* New Game's clock: none, a preset, or the player's own numbers. */
#pragma once

#include <adwaita.h>

#include "core/game/clock.h"

/* Has @row show and change the clock in the "new-game" settings @draft, which must outlast it. The
 * other two rows are shown for a custom clock alone. */
void sk_clock_row_bind (GSettings *draft, AdwComboRow *row, AdwActionRow *minutes,
                        AdwActionRow *increment);
