/* Games between two UGI programs, judged by the rules core. */
#pragma once

#include "app/cli/ugi/player.h"
#include "core/text/record.h"

/* One side of a match. Limits that do not apply are zero. */
typedef struct {
  GStrv command;
  GStrv options; /* Each NAME=VALUE; may be NULL */
  char *name;
  gint64 time_ms, nodes, depth;
  SkTimeLeft clock;
} SkEntrant;

/* For one thread. It keeps the two programs running from game to game. */
typedef struct {
  const SkEntrant *entrants; /* Two */
  int patience_ms;           /* How long an answer may be overdue */
  SkLanguage language;
  GCancellable *cancellable;
  SkPlayer *players[2];
} SkReferee;

/* Tries out @entrant before a match, and names it. It fails if the program cannot be started or
 * says that it lacks one of the options. */
gboolean sk_entrant_check (SkEntrant *entrant, int patience_ms, SkLanguage language,
                           GError **error) G_GNUC_WARN_UNUSED_RESULT;
void sk_entrant_clear (SkEntrant *entrant);

/* Plays on from @opening to the end, with the first entrant as @first_side. A program that
 * crashes, hangs or moves illegally loses, is started afresh for its next game, and is the subject
 * of the record's only comment. NULL if cancelled. */
SkRecord *sk_referee_play (SkReferee *referee, const SkGame *opening, SkSide first_side);

void sk_referee_clear (SkReferee *referee);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SkReferee, sk_referee_clear)
