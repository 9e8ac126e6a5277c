/* A director runs one contest: it seats the entrants at ordinary tables, and hears how their games
 * end. It knows nothing of HTTP. An entrant is a level of the computer, a program with a seat
 * driver, or whoever holds its token.
 *
 * Signals:
 *   changed ()                        The contest has changed, or who is there has.
 *   table-changed (SkTable *table)    One of its games has begun, or has announced "changed".
 *
 * A change is stored before it is announced, and one that fails changes nothing, so the lobby needs
 * an archive. Errors are SK_CONTEST_ERROR or SK_PLAY_ERROR. */
#pragma once

#include "core/contest/director/entrants.h"
#include "core/contest/director/error.h"
#include "core/contest/tokens.h"

#define SK_TYPE_DIRECTOR (sk_director_get_type ())
G_DECLARE_FINAL_TYPE (SkDirector, sk_director, SK, DIRECTOR, GObject)

/* A new contest, open for entries. It runs for as long as the director is held. */
SkDirector *sk_director_new (SkLobby *lobby, const char *name, const SkContestTerms *terms,
                             const char *organiser_token, const SkEntry *entries, int n_entries,
                             GError **error);

/* Carries on with a stored contest. Nothing else may be directing it. */
SkDirector *sk_director_load (SkLobby *lobby, const char *id, GError **error);

const SkContest *sk_director_contest (SkDirector *self);

/* The time by which to judge who is present. */
gint64 sk_director_now (SkDirector *self);

/* How many games may be in play at once, for entrants that share this machine's processors. */
void sk_director_limit_games (SkDirector *self, int most);

/* The tables at which its games are being played. Unref the array, which holds them. */
GPtrArray *sk_director_live_tables (SkDirector *self);

/* Appends the game of @pairing to @text as a record, if it has begun and has not been deleted. */
gboolean sk_director_write_game (SkDirector *self, const SkPairing *pairing, GString *text,
                                 SkLanguage language, GError **error);

/* The organiser's acts. Doing one twice is the same as doing it once, entering aside. */

/* Also after the start, as a latecomer. The entrant belongs to the contest. */
SkEntrant *sk_director_enter (SkDirector *self, const SkEntry *entry, GError **error);

gboolean sk_director_start (SkDirector *self, GError **error);

/* Games in play are cut off and do not count, unless it is to stop @after_round. */
gboolean sk_director_stop (SkDirector *self, gboolean after_round, GError **error);

/* Before the start this removes @entrant. After it, its results stand and it loses what it has
 * been paired for. */
gboolean sk_director_withdraw (SkDirector *self, SkEntrant *entrant, GError **error);

/* On a game that has begun, which ends if it is in play. The game's table takes the new result.
 * A replay reopens a finished contest. */
gboolean sk_director_rule (SkDirector *self, SkPairing *pairing, SkRulingKind kind,
                           const char *note, GError **error);

/* @token takes the place of the old one. Earlier entry tokens stay good. */
gboolean sk_director_renew_organiser (SkDirector *self, const char *token, GError **error);
gboolean sk_director_renew_entrant (SkDirector *self, SkEntrant *entrant, const char *token,
                                    GError **error);

/* Entrants with tokens. */

/* These come in pairs round each wait for a game. @token is the entrant's. */
void sk_director_attend (SkDirector *self, SkEntrant *entrant, const char *token);
void sk_director_leave (SkDirector *self, SkEntrant *entrant);

/* For one who attends: lends the table at which it should be playing, and sets the token of its
 * seat. NULL with @error unset means that there is none yet. */
SkTable *sk_director_find_seat (SkDirector *self, SkEntrant *entrant, SkToken *token,
                                GError **error);
