/* Balanced openings for the games of a match or a contest. */
#pragma once

#include "core/rules/game.h"

/* A game of a few random moves from the usual start, which the engine finds level and which is not
 * over. The same arguments give the same game. */
SkGame *sk_opening_new (const SkRules *rules, guint32 seed, guint32 number);
