/* All of a lobby's contests, each with its one director. They run only while the registry is open,
 * so that no entrant is marked absent while the server cannot be reached. */
#pragma once

#include "core/contest/director/director.h"

#define SK_MAX_UNFINISHED_CONTESTS 256

typedef struct SkContestRegistry SkContestRegistry;

/* A new registry is closed. */
SkContestRegistry *sk_contest_registry_new (SkLobby *lobby);
void sk_contest_registry_free (SkContestRegistry *self);

/* Opening resumes every unfinished contest but those of guests, which wait to be asked for. The
 * functions below need an open registry, and the directors that they return belong to it. */
void sk_contest_registry_set_open (SkContestRegistry *self, gboolean open);
gboolean sk_contest_registry_is_open (SkContestRegistry *self);

/* Whether one more contest may run. @quota is a guest's, or NULL. */
gboolean sk_contest_registry_check_room (SkContestRegistry *self, SkQuota *quota, GError **error);

/* As sk_director_new (), if there is room. The contest counts against @quota, which may be NULL. */
SkDirector *sk_contest_registry_create (SkContestRegistry *self, SkQuota *quota, const char *name,
                                        const SkContestTerms *terms, const char *organiser_token,
                                        const SkEntry *entries, int n_entries, GError **error);

SkDirector *sk_contest_registry_find (SkContestRegistry *self, const char *id, GError **error);

/* As sk_director_remove (). */
gboolean sk_contest_registry_remove (SkContestRegistry *self, const char *id, GError **error);

/* Drops from memory the guests' contests that nobody is using, if they are over or have not been
 * touched for @idle_seconds. Finding one resumes it, as after a restart. */
void sk_contest_registry_put_to_sleep (SkContestRegistry *self, int idle_seconds);

/* Whether @token belongs to the contest @id or, if that is NULL, to any loaded contest. */
gboolean sk_contest_registry_knows_token (SkContestRegistry *self, const char *token,
                                          const char *id);
