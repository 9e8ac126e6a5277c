/* Keeps the player's progress up with the archive, off the main thread, and reviews their finished
 * games one at a time while the processor has nothing better to do.
 *
 * Signals:
 *   changed ()   The progress has been worked out afresh. */
#pragma once

#include "core/table/lobby.h"

#define SK_TYPE_PROGRESS_MODEL (sk_progress_model_get_type ())
G_DECLARE_FINAL_TYPE (SkProgressModel, sk_progress_model, SK, PROGRESS_MODEL, GObject)

SkProgressModel *sk_progress_model_new (SkLobby *lobby);

/* A newcomer's until the archive has been read, or if it cannot be. It lasts until "changed". */
const SkProgress *sk_progress_model_progress (SkProgressModel *self);

gboolean sk_progress_model_is_reviewing (SkProgressModel *self);
