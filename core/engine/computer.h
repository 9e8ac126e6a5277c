/* The computer as an opponent. As in search.h, calls block and may run on any thread. */
#pragma once

#include "core/engine/search.h"

#define SK_MIN_LEVEL 1
#define SK_MAX_LEVEL 8
#define SK_DEFAULT_LEVEL 3

/* Msgids: a word, and a line on how the level plays. */
const char *sk_level_name (int level);
const char *sk_level_description (int level);

/* The search that @level makes in @game. */
SkSearch sk_level_search (const SkGame *game, int level, guint32 seed);

/* A legal move, even when cancelled or out of time; SK_NO_MOVE only if the game is over. The same
 * game and @seed give the same move, unless @clock, which may be NULL, cuts the search short. One
 * seed serves for a whole game. */
SkMove sk_computer_move (const SkGame *game, int level, guint32 seed, const SkTimeLeft *clock,
                         GCancellable *cancellable);

/* Whether the computer, playing @side, agrees to count now: it does when it does not expect to do
 * better by playing on. Either side may be to move. */
gboolean sk_computer_accepts_count (const SkGame *game, SkSide side, int level,
                                    GCancellable *cancellable);
