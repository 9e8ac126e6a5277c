/* A running contest's entrants: entries, withdrawals, presence, and how each takes its seat. */
#pragma once

#include "core/contest/contest.h"
#include "core/table/lobby.h"

/* Give a @level alone, or a cleaned @name with a @token or a @driver. */
typedef struct {
  const char *name;
  int level;
  const char *token;
  SkDriver *driver;
} SkEntry;

/* Set the first four fields, which are borrowed, and then call init (). */
typedef struct {
  SkLobby *lobby;
  SkContest *contest;
  void (*presence_changed) (gpointer owner);
  gpointer owner;
  GHashTable *drivers; /* By entrant */
  GHashTable *tokens;  /* By entrant, for those that have asked for a game since loading */
  SkAlarm alarm;       /* For the next end of a grace period */
} SkEntrants;

void sk_entrants_init (SkEntrants *self);
void sk_entrants_clear (SkEntrants *self);

/* Adds an entrant to the contest, but does not store it. */
SkEntrant *sk_entrants_add (SkEntrants *self, const SkEntry *entry, GError **error);

/* Drops the driver and token of a removed @entrant, which may have been freed. */
void sk_entrants_forget (SkEntrants *self, gconstpointer entrant);

/* These change nothing unless the change can be stored. */
gboolean sk_entrants_withdraw (SkEntrants *self, SkEntrant *entrant, GError **error);
gboolean sk_entrants_set_token (SkEntrants *self, SkEntrant *entrant, const char *token,
                                GError **error);

/* A failure to store this is ignored, since it costs at most one wait after a restart. */
void sk_entrants_set_attendance (SkEntrants *self, SkEntrant *entrant, SkAttendance attendance);

/* Counts @entrant as connected for @seconds more, or for the contest's wait if that is shorter. */
void sk_entrants_give_grace (SkEntrants *self, SkEntrant *entrant, int seconds);

/* The start and the end of a request for a game. @entrant stays allocated in between. */
void sk_entrants_attend (SkEntrants *self, SkEntrant *entrant, const char *token);
void sk_entrants_leave (SkEntrants *self, SkEntrant *entrant);

/* The token of a seat in @pairing. It is empty if the entrant's own token is not known. */
SkToken sk_entrants_seat_token (SkEntrants *self, const SkPairing *pairing, SkSide side);
