/* Perft: counting move sequences, to test and time move generation. */
#pragma once

#include "core/rules/position.h"

/* The number of ways to play @depth plies from @position, ignoring the automatic count. */
guint64 sk_perft (const SkPosition *position, SkSteps steps, int depth);
