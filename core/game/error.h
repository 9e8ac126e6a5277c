/* What can go wrong at a table, in the lobby, in a contest and in the archive. */
#pragma once

#include "core/base/language.h"

#define SK_PLAY_ERROR (sk_play_error_quark ())
GQuark sk_play_error_quark (void);

typedef enum {
  /* The archive */
  SK_PLAY_ERROR_LOCKED,
  SK_PLAY_ERROR_DAMAGED,
  SK_PLAY_ERROR_NEWER,
  SK_PLAY_ERROR_READ_ONLY,
  SK_PLAY_ERROR_FULL,
  SK_PLAY_ERROR_STORAGE, /* Any other failure to read or write */
  SK_PLAY_ERROR_MOVED,
  SK_PLAY_ERROR_IS_RECORD,
  SK_PLAY_ERROR_NO_ARCHIVE,
  /* Tables */
  SK_PLAY_ERROR_NOT_STARTED,
  SK_PLAY_ERROR_GAME_OVER,
  SK_PLAY_ERROR_NOT_OVER,
  SK_PLAY_ERROR_PAUSED,
  SK_PLAY_ERROR_NOT_YOUR_TURN,
  SK_PLAY_ERROR_ILLEGAL_MOVE, /* sk_game_judge () says why */
  SK_PLAY_ERROR_NO_OFFER,
  SK_PLAY_ERROR_SEAT_TAKEN,
  /* The lobby */
  SK_PLAY_ERROR_NO_SUCH_GAME,
  SK_PLAY_ERROR_TOO_MANY_GAMES,
  SK_PLAY_ERROR_BUSY,
  SK_PLAY_ERROR_NO_REMATCH,
  SK_PLAY_ERROR_BAD_NAME,
  SK_PLAY_ERROR_NAME_RESERVED,
  SK_PLAY_ERROR_NAME_PROTECTED,
  /* Contests */
  SK_PLAY_ERROR_NO_SUCH_CONTEST,
  SK_PLAY_ERROR_TOO_MANY_CONTESTS,
  SK_PLAY_ERROR_CONTEST_OVER,
  SK_PLAY_ERROR_ENTRIES_CLOSED,
  SK_PLAY_ERROR_CONTEST_FULL,
  SK_PLAY_ERROR_NAME_TAKEN,
  SK_PLAY_ERROR_TOO_FEW_ENTRANTS,
  SK_PLAY_ERROR_WITHDRAWN,
  SK_PLAY_ERROR_REPLAYED,
  SK_PLAY_ERROR_REPLAY_CANCELLED,
  /* Guests */
  SK_PLAY_ERROR_GAME_QUOTA,
  SK_PLAY_ERROR_CONTEST_QUOTA,
  SK_PLAY_ERROR_DAILY_QUOTA,
  SK_PLAY_ERROR_ONE_COMPUTER,
  SK_PLAY_ERROR_TOO_MANY_RULINGS,
} SkPlayError;

/* A whole sentence for a player; for an error of another domain, its message. The message of an
 * SK_PLAY_ERROR is that sentence in English followed by the system's reason, and is meant for logs.
 */
const char *sk_play_error_sentence (const GError *error, SkLanguage language);

static inline gboolean
sk_play_error_is_storage (const GError *error)
{
  return error->domain == SK_PLAY_ERROR && error->code <= SK_PLAY_ERROR_NO_ARCHIVE;
}

/* Sets @error and returns FALSE. @cause is the system's reason, or NULL. */
gboolean sk_play_fail (GError **error, SkPlayError code, const char *cause);
