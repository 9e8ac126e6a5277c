/* Keeps the player's progress up with the archive, off the main thread, and reviews their finished
 * games one at a time while the processor has nothing better to do.
 *
 * Signals:
 *   changed ()   The progress has been worked out afresh. */
#pragma once

#include "core/table/lobby.h"

#define SK_TYPE_TRACKER (sk_tracker_get_type ())
G_DECLARE_FINAL_TYPE (SkTracker, sk_tracker, SK, TRACKER, GObject)

SkTracker *sk_tracker_new (SkLobby *lobby);

/* A newcomer's until the archive has been read, or if it cannot be. It lasts until "changed". */
const SkProgress *sk_tracker_progress (SkTracker *self);

gboolean sk_tracker_is_reviewing (SkTracker *self);
