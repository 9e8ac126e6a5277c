/* The computer as an opponent: its moves, and when it offers or accepts an end. Each call only
 * decides, from the game alone. As in search.h, calls block and may run on any thread. */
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

#define SK_NEVER_OFFERED (-1)

/* Whether the computer, playing @side, accepts a count now, whoever is to move. It does when it
 * does not expect to do better by playing on. */
gboolean sk_computer_accepts_count (const SkGame *game, SkSide side, int rating,
                                    GCancellable *cancellable);

/* Whether to offer a count, because few pieces are left and play is going nowhere. The count may
 * favour either side. @last_offer is the ply of its last one, or SK_NEVER_OFFERED: it does not ask
 * again until a piece has been taken. */
gboolean sk_computer_offers_count (const SkGame *game, int last_offer, GCancellable *cancellable);

/* Whether to offer to resign, which it does from level 5's rating up when it is behind and has no
 * hope. Offer once a game, since the person may prefer to play it out. */
gboolean sk_computer_offers_resignation (const SkGame *game, SkSide side, int rating,
                                         GCancellable *cancellable);
