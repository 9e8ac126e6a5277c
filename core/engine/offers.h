/* When the computer accepts a count, offers one, or offers to resign. Each call only decides, from
 * the game alone, and either side may be to move. As in search.h, calls block and may run on any
 * thread. */
#pragma once

#include "core/engine/levels.h"

#define SK_NEVER_OFFERED (-1)

/* Whether the computer, playing @side, accepts a count now. It does when it does not expect to do
 * better by playing on. */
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
