/* What the director's own files share. */
#pragma once

#include "core/base/alarm.h"
#include "core/contest/director/director.h"

struct _SkDirector {
  GObject parent_instance;
  SkLobby *lobby;
  SkArchive *archive;
  SkTimekeeper *keeper;
  SkContest *contest;

  GHashTable *drivers; /* By entrant */
  GHashTable *tokens;  /* By entrant, of those who have attended: their seats' tokens follow */
  GHashTable *tables;  /* By pairing, of the games in play */
  guint most_tables;
  gint64 applied_rev; /* The contest's ruled_rev when its tables last had all their results */

  GPtrArray *openings; /* SkGame, by number: those found so far */
  int openings_wanted;
  guint pairings_surveyed; /* For the openings that they want */
  GCancellable *opening_search;

  SkAlarm duty_alarm;               /* On the monotonic clock */
  SkAlarm wait_alarm, linger_alarm; /* On the timekeeper's */
  gboolean has_news;
};

/* Stores what has changed since @mark and acts on it, or takes it back. */
gboolean sk_director_commit (SkDirector *self, const SkContestMark *mark, GError **error);

/* Something has changed: the duties are done, and it is announced, from the main loop. */
void sk_director_wake (SkDirector *self);

/* @entrant has just been here, and counts as connected for @seconds more, but no longer than it
 * would be waited for. */
void sk_director_expect (SkDirector *self, SkEntrant *entrant, int seconds);

/* In director-entrants.c */

/* It is stored if it can be. If not, a restart costs no more than one wait. */
void sk_director_set_attendance (SkDirector *self, SkEntrant *entrant, SkAttendance attendance);

/* These store nothing. */
SkEntrant *sk_director_admit (SkDirector *self, const SkEntry *entry, GError **error);
void sk_director_set_organiser (SkDirector *self, const char *token);

/* The token of @entrant's seat in @pairing; empty unless it has attended. */
SkToken sk_director_seat_token (SkDirector *self, const SkEntrant *entrant,
                                const SkPairing *pairing);

/* In director-tables.c */

/* Takes up the games that were in play when the contest was last directed. */
gboolean sk_director_resume_games (SkDirector *self, GError **error);

gboolean sk_director_begin_game (SkDirector *self, SkPairing *pairing, GError **error);
gboolean sk_director_decide_unplayed (SkDirector *self, SkPairing *pairing, SkResult result,
                                      GError **error);

/* Gives finished games the results that a ruling or a replay has changed. */
gboolean sk_director_apply_rulings (SkDirector *self, GError **error);

/* Ends the games that a ruling, a withdrawal or a stop has overtaken, notes all results, and
 * applies the rulings. */
gboolean sk_director_tend_games (SkDirector *self, GError **error);

/* In director-openings.c */

/* How many openings can be had now. Any more that the pairings want are sought on a thread. */
int sk_director_ready_openings (SkDirector *self);
