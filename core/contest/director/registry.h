/* All of a lobby's contests, each with its one director. They run only while the venue is open, so
 * that nobody is called absent from a server that could not be reached. */
#pragma once

#include "core/contest/director/director.h"

#define SK_MAX_UNFINISHED_CONTESTS 256

typedef struct SkVenue SkVenue;

/* It is closed. */
SkVenue *sk_venue_new (SkLobby *lobby);
void sk_venue_free (SkVenue *self);

/* Opening carries on with every unfinished contest. The rest of these are for an open venue, and
 * lend directors until it closes. */
void sk_venue_set_open (SkVenue *self, gboolean open);
gboolean sk_venue_is_open (SkVenue *self);

/* As sk_director_new (). */
SkDirector *sk_venue_create (SkVenue *self, const char *name, const SkContestTerms *terms,
                             const char *organiser_token, const SkEntry *entries, int n_entries,
                             GError **error);

SkDirector *sk_venue_find (SkVenue *self, const char *id, GError **error);

/* Newest first, but for any that is damaged. NULL if the archive cannot be read. */
GPtrArray *sk_venue_list_unfinished (SkVenue *self);

/* Whether @token opens the contest @id or, with NULL, any that is in memory. */
gboolean sk_venue_knows_token (SkVenue *self, const char *token, const char *id);
