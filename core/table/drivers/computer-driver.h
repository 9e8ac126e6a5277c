/* The built-in engine as a seat driver. */
#pragma once

#include "core/game/game-state.h"
#include "core/table/drivers/driver.h"
#include "core/table/drivers/thinker.h"

/* For a computer's seat on @state, which must outlast its questions. */
SkDriver *sk_computer_driver_new (const SkGameState *state);

/* Where the computer that plays @side does its thinking. */
SkLane sk_computer_lane (const SkGameState *state, SkSide side);
