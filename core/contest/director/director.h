/* A director runs one contest: it seats the entrants at ordinary tables and records how their games
 * end. It knows nothing of HTTP. An entrant is a level of the computer, a program with a seat
 * driver, or a client with a token.
 *
 * It emits "changed" () when the contest or an entrant's presence has changed, and "table-changed"
 * (SkTable *) when one of its games has begun or has emitted "changed".
 *
 * A change is stored before it is announced, and one that fails changes nothing, so the lobby needs
 * an archive. Errors are SK_PLAY_ERROR. */
#pragma once

#include "core/contest/tokens.h"
#include "core/table/lobby.h"

/* Give a @level alone, or a cleaned @name with a @token or a @driver. */
typedef struct {
  const char *name;
  int level;
  const char *token;
  SkDriver *driver; /* It must outlive the director */
} SkEntry;

#define SK_TYPE_DIRECTOR (sk_director_get_type ())
G_DECLARE_FINAL_TYPE (SkDirector, sk_director, SK, DIRECTOR, GObject)

/* Creates a contest that is open for entries. It runs for as long as the director exists. */
SkDirector *sk_director_new (SkLobby *lobby, const char *name, const SkContestTerms *terms,
                             const char *organiser_token, const SkEntry *entries, int n_entries,
                             GError **error);

/* Resumes a stored contest, which must have no other director. */
SkDirector *sk_director_load (SkLobby *lobby, const char *id, GError **error);

const SkContest *sk_director_contest (SkDirector *self);

/* The current time on the clock that presence and waits use. */
gint64 sk_director_now (SkDirector *self);

/* Notes that somebody has asked for the contest. A guest's contest that has no quota then counts
 * against @quota, which may be NULL, and so do its new games. */
void sk_director_touch (SkDirector *self, SkQuota *quota);
SkQuota *sk_director_quota (SkDirector *self);
gboolean sk_director_is_idle (SkDirector *self, int seconds);

/* Stops the contest, and deletes it with its games. It emits "changed" once more. */
gboolean sk_director_remove (SkDirector *self, GError **error);
gboolean sk_director_is_removed (SkDirector *self);

/* Limits the games in play at once, for entrants that share this machine's processors. */
void sk_director_limit_games (SkDirector *self, int most);

/* Returns a new array with a reference to each table that has a game in play. */
GPtrArray *sk_director_live_tables (SkDirector *self);

/* Appends the game of @pairing to @text as a record, if it has begun and has not been deleted. */
gboolean sk_director_write_game (SkDirector *self, const SkPairing *pairing, GString *text,
                                 SkLanguage language, GError **error);

/* The organiser's actions. Except for entering, repeating one changes nothing. */

/* This also works after the start, for a latecomer. The contest owns the entrant. */
SkEntrant *sk_director_enter (SkDirector *self, const SkEntry *entry, GError **error);

gboolean sk_director_start (SkDirector *self, GError **error);

/* Unless @after_round is set, games in play are cut off and do not count. */
gboolean sk_director_stop (SkDirector *self, gboolean after_round, GError **error);

/* Before the start this removes @entrant. After it, its results stand and it loses the games that
 * it has been paired for. */
gboolean sk_director_withdraw (SkDirector *self, SkEntrant *entrant, GError **error);

/* Rules on a game that has begun, and ends it if it is in play. The game's table gets the new
 * result. A replay reopens a finished contest. */
gboolean sk_director_rule (SkDirector *self, SkPairing *pairing, SkRulingKind kind,
                           const char *note, GError **error);

/* These replace a token. Earlier entry tokens stay valid. */
gboolean sk_director_renew_organiser (SkDirector *self, const char *token, GError **error);
gboolean sk_director_renew_entrant (SkDirector *self, SkEntrant *entrant, const char *token,
                                    GError **error);

/* Call these at the start and the end of each request for a game. @token is the entrant's. */
void sk_director_attend (SkDirector *self, SkEntrant *entrant, const char *token);
void sk_director_leave (SkDirector *self, SkEntrant *entrant);

/* During such a request, returns the entrant's table, which is borrowed, and sets the token of its
 * seat. NULL with @error unset means that it has no game yet. */
SkTable *sk_director_find_seat (SkDirector *self, SkEntrant *entrant, SkToken *token,
                                GError **error);
