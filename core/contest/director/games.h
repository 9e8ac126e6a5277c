/* Plays a contest's games at the lobby's tables, and keeps the tables and the pairings in step.
 *
 * A table is stored first, then the pairing that names it, and only then is the game announced. So
 * after a crash, a table that no pairing names has had no move and is aborted, and a pairing that
 * lacks its result reads it from its table. A ruling is stored first and then applied to its table,
 * which is repeated whenever the contest is loaded. */
#pragma once

#include "core/contest/tokens.h"
#include "core/table/lobby.h"

/* Set the first six fields. The first five are borrowed. */
typedef struct {
  SkLobby *lobby;
  SkContest *contest;
  void (*pairing_changed) (gpointer owner); /* Also called when a result could not be stored */
  void (*table_changed) (gpointer owner, SkTable *table);
  gpointer owner;
  GHashTable *tables; /* By pairing, a reference for each game in play */
  gint64 applied_rev; /* The contest's ruled_rev when the rulings were last applied */
  SkQuota *quota;     /* A reference to what its games count against, or NULL */
} SkContestGames;

void sk_contest_games_clear (SkContestGames *self);

/* Resumes the games that were in play when the contest last ran. */
gboolean sk_contest_games_resume (SkContestGames *self, GError **error);

/* Those below return FALSE if the archive or the lobby refuses, and can then be retried. */

/* @opening is NULL for the usual start. */
gboolean sk_contest_games_begin (SkContestGames *self, SkPairing *pairing, const SkGame *opening);
gboolean sk_contest_games_decide_unplayed (SkContestGames *self, SkPairing *pairing,
                                           SkResult result);

/* Gives finished tables the results that a ruling or a replay has changed. */
gboolean sk_contest_games_apply_rulings (SkContestGames *self);

/* Ends the games that a ruling, a withdrawal or a stop cuts off, stores the results of all finished
 * games, and applies the rulings. */
gboolean sk_contest_games_update (SkContestGames *self);
