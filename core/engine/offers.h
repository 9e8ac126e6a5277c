/* How the computer behaves towards a person. Each call only decides, from the game alone; as in
 * search.h, it blocks and may run on any thread. For an offer, either side may be to move. */
#pragma once

#include "core/engine/strength.h"

#define SK_NEVER_OFFERED (-1)

/* Whether the computer, playing @side, agrees to count now: it does when it does not expect to do
 * better by playing on. Either side may be to move. */
gboolean sk_computer_accepts_count (const SkGame *game, SkSide side, int level,
                                    GCancellable *cancellable);

/* Whether to offer a count, because few pieces are left and play is going nowhere. The count may
 * favour either side. @last_offer is the ply of its last one, or SK_NEVER_OFFERED: it does not ask
 * again until a piece has been taken. */
gboolean sk_computer_offers_count (const SkGame *game, int last_offer, GCancellable *cancellable);

/* Whether to offer to resign, which it does from level 5 up when it is behind and has no hope.
 * Offer once a game, since the person may prefer to play it out. */
gboolean sk_computer_offers_resignation (const SkGame *game, SkSide side, int level,
                                         GCancellable *cancellable);
