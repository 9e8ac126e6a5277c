/* The errors of a contest. */
#pragma once

#include "core/base/language.h"

#define SK_CONTEST_ERROR (sk_contest_error_quark ())
GQuark sk_contest_error_quark (void);

typedef enum {
  SK_CONTEST_ERROR_NO_SUCH_CONTEST,
  SK_CONTEST_ERROR_TOO_MANY_CONTESTS,
  SK_CONTEST_ERROR_OVER,
  SK_CONTEST_ERROR_ENTRIES_CLOSED,
  SK_CONTEST_ERROR_FULL,
  SK_CONTEST_ERROR_NAME_TAKEN,
  SK_CONTEST_ERROR_TOO_FEW_ENTRANTS,
  SK_CONTEST_ERROR_WITHDRAWN,
  SK_CONTEST_ERROR_REPLAYED,
  SK_CONTEST_ERROR_REPLAY_CANCELLED,
} SkContestError;

/* The error as a whole sentence in @language. The GError's message is that sentence in English. */
const char *sk_contest_error_sentence (SkContestError code, SkLanguage language);

/* Sets @error and returns FALSE. */
gboolean sk_contest_fail (GError **error, SkContestError code);
