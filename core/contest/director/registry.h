/* All of a lobby's contests, each with its one director. They run only while the venue is open, so
 * that nobody is called absent from a server that could not be reached. */
#pragma once

#include "core/contest/director/director.h"

#define SK_MAX_UNFINISHED_CONTESTS 256

typedef struct SkContestRegistry SkContestRegistry;

/* It is closed. */
SkContestRegistry *sk_contest_registry_new (SkLobby *lobby);
void sk_contest_registry_free (SkContestRegistry *self);

/* Opening carries on with every unfinished contest. The rest of these are for an open venue, and
 * lend directors until it closes. */
void sk_contest_registry_set_open (SkContestRegistry *self, gboolean open);
gboolean sk_contest_registry_is_open (SkContestRegistry *self);

/* As sk_director_new (). */
SkDirector *sk_contest_registry_create (SkContestRegistry *self, const char *name,
                                        const SkContestTerms *terms, const char *organiser_token,
                                        const SkEntry *entries, int n_entries, GError **error);

SkDirector *sk_contest_registry_find (SkContestRegistry *self, const char *id, GError **error);

/* Newest first, but for any that is damaged. NULL if the archive cannot be read. */
GPtrArray *sk_contest_registry_list_unfinished (SkContestRegistry *self);

/* Whether @token opens the contest @id or, with NULL, any that is in memory. */
gboolean sk_contest_registry_knows_token (SkContestRegistry *self, const char *token,
                                          const char *id);
