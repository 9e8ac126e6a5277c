/* Whether a game counts in the standings, and if not, why. */
#pragma once

#include "core/base/language.h"

/* The first that applies is the one that is given. */
typedef enum {
  SK_RATED,
  SK_UNRATED_ABORTED,
  SK_UNRATED_ELSEWHERE,
  SK_UNRATED_CONTEST,
  SK_UNRATED_GUEST,
  SK_UNRATED_IMPORTED,
  SK_UNRATED_SET_POSITION,
  SK_UNRATED_AIDED,
  SK_UNRATED_SAME_PLAYER,
  SK_UNRATED_SHARED,
  SK_UNRATED_SHORT_CLOCK,
  SK_UNRATED_TOO_SHORT,
  SK_N_UNRATED,
} SkUnrated;

/* "aborted", "set-position" and so on; NULL for SK_RATED. */
const char *sk_unrated_code (SkUnrated reason);

/* "Unrated: …"; NULL for SK_RATED. */
const char *sk_unrated_sentence (SkUnrated reason, SkLanguage language);
