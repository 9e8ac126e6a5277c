/* Another program that speaks UGI, and is trusted with nothing: no call outlasts its deadline. */
#pragma once

#include "core/engine/search.h"

typedef enum {
  SK_PLAYER_OK,
  SK_PLAYER_GONE, /* It crashed, or closed its end */
  SK_PLAYER_LATE,
} SkPlayerStatus;

typedef struct SkPlayer SkPlayer;

/* Starts the program. The caller must be ignoring SIGPIPE. */
SkPlayer *sk_player_new (char **command, GError **error);

/* Asks it to quit, and ends it and whatever it started if it does not. */
void sk_player_free (SkPlayer *player);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkPlayer, sk_player_free)

/* Sends @lines, and reads up to a line whose first word is @reply. It gives up at @deadline, in
 * monotonic microseconds, or on being cancelled. */
SkPlayerStatus sk_player_ask (SkPlayer *player, const char *lines, const char *reply,
                              gint64 deadline, GCancellable *cancellable);

/* The word after the last reply, or "". */
const char *sk_player_answer (const SkPlayer *player);

/* What it has said of itself so far. The name may be NULL. */
const char *sk_player_name (const SkPlayer *player);
gboolean sk_player_has_option (const SkPlayer *player, const char *name);
