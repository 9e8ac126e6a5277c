/* Keeps the player's progress up to date with the archive, and reviews their finished games one at
 * a time, at low priority. Both happen off the main thread.
 *
 * Signals:
 *   changed ()   The progress has been recomputed. */
#pragma once

#include "core/table/lobby.h"

#define SK_TYPE_PROGRESS_MODEL (sk_progress_model_get_type ())
G_DECLARE_FINAL_TYPE (SkProgressModel, sk_progress_model, SK, PROGRESS_MODEL, GObject)

SkProgressModel *sk_progress_model_new (SkLobby *lobby);

/* It is valid until the next "changed". It is empty while the archive is unread or unreadable. */
const SkProgress *sk_progress_model_progress (SkProgressModel *self);

gboolean sk_progress_model_is_reviewing (SkProgressModel *self);
