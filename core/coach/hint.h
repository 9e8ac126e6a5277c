/* Finds a good move for a hint, with a reason for it when one can be proved. */
#pragma once

#include "core/base/language.h"
#include "core/engine/search.h"

/* A hint has the first of these that applies. */
typedef enum {
  SK_HINT_NONE,
  SK_HINT_ONLY_MOVE,
  SK_HINT_KEEPS_LEAD, /* Against any defence, all the way to the count */
  SK_HINT_WINS_GAME,
  SK_HINT_TAKES_BACK, /* Makes up for the piece that was just captured */
  SK_HINT_WINS_PIECE,
  SK_HINT_ESCAPES_THREAT,
  SK_HINT_GUARDS_LEAD, /* The side is ahead, a count will come, and it offers no capture */
} SkHintReason;

typedef struct {
  SkMove move; /* SK_NO_MOVE if the game is over */
  SkHintReason reason;
  SkPoint threatened; /* For SK_HINT_ESCAPES_THREAT; otherwise SK_NO_POINT */
} SkHint;

/* Blocks for a few tenths of a second. If cancelled, it gives a legal move with no reason. */
SkHint sk_hint_find (const SkGame *game, GCancellable *cancellable);

/* The hint for any legal @move in @game's last position. */
SkHint sk_hint_explain (const SkGame *game, SkMove move);

/* The reason as a sentence that does not give the move away; NULL for SK_HINT_NONE. */
char *sk_hint_sentence (const SkHint *hint, SkLanguage language);
