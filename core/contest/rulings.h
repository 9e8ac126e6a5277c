/* Decides which rulings an organiser may make, and makes them. counted-results.h gives their effect
 * on the score. */
#pragma once

#include "core/contest/contest.h"

/* On success, @changed is set to whether the ruling was new. Nothing is stored. */
gboolean sk_contest_rule (SkContest *contest, SkPairing *pairing, SkRulingKind kind,
                          const char *note, gboolean *changed, GError **error);
