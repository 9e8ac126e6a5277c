/* The computer's moves as an opponent. As in search.h, calls block and may run on any thread. */
#pragma once

#include "core/engine/levels.h"

/* A legal move, even when cancelled or out of time; SK_NO_MOVE only if the game is over. The same
 * game and @seed give the same move, unless @clock, which may be NULL, cuts the search short. One
 * seed serves for a whole game. */
SkMove sk_computer_move (const SkGame *game, int level, guint32 seed, const SkTimeLeft *clock,
                         GCancellable *cancellable);

/* As sk_computer_move (), but at @rating. */
SkMove sk_computer_rated_move (const SkGame *game, int rating, guint32 seed,
                               const SkTimeLeft *clock, GCancellable *cancellable);

/* As sk_computer_rated_move (), but when ahead it seeks exchanges instead of waiting for the count,
 * and does not go back and forth if another move is about as good. */
SkMove sk_computer_move_against_person (const SkGame *game, int rating, guint32 seed,
                                        const SkTimeLeft *clock, GCancellable *cancellable);
