/* The built-in engine as a seat driver. */
#pragma once

#include "core/game/game-state.h"
#include "core/table/drivers/driver.h"

#define SK_MAX_WAITING_MOVES 256

/* For a computer's seat in @state, which must outlive the driver's questions. */
SkDriver *sk_computer_driver_new (const SkGameState *state);

/* Whether too many moves wait in the queue that the computer on @side would use. A question is
 * never refused, so ask this before starting a game for the network. */
gboolean sk_computer_is_overloaded (const SkGameState *state, SkSide side);
