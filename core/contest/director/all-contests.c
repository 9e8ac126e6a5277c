#include "core/contest/director/all-contests.h"

#include "core/store/archive/contests.h"

/* More than the archive takes for a contest with a full list of guests. */
#define CONTEST_BYTES (32 << 10)

struct SkContestRegistry {
  SkLobby *lobby;
  gboolean open;
  GHashTable *directors; /* By id: the contests that are running, and others once looked up */
};

SkContestRegistry *
sk_contest_registry_new (SkLobby *lobby)
{
  SkContestRegistry *self = g_new0 (SkContestRegistry, 1);

  self->lobby = g_object_ref (lobby);
  self->directors = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_object_unref);
  return self;
}

void
sk_contest_registry_free (SkContestRegistry *self)
{
  g_hash_table_unref (self->directors);
  g_object_unref (self->lobby);
  g_free (self);
}

void
sk_contest_registry_set_open (SkContestRegistry *self, gboolean open)
{
  g_auto (GStrv) unfinished = NULL;

  self->open = open;
  if (!open)
    g_hash_table_remove_all (self->directors);
  else if (sk_lobby_fault (self->lobby) == NULL)
    unfinished = sk_archive_running_contests (sk_lobby_archive (self->lobby), NULL);
  /* A damaged contest fails to load, and is skipped. */
  for (char **id = unfinished; id != NULL && *id != NULL; id++)
    sk_contest_registry_find (self, *id, NULL);
}

gboolean
sk_contest_registry_is_open (SkContestRegistry *self)
{
  return self->open;
}

/* Takes @director, which may be NULL. */
static SkDirector *
add_director (SkContestRegistry *self, SkDirector *director)
{
  if (director != NULL)
    g_hash_table_insert (self->directors, (char *) sk_director_contest (director)->id.text,
                         director);
  return director;
}

/* A guest's contest counts only once a guest has touched it, and not if a list has loaded it. */
gboolean
sk_contest_registry_check_room (SkContestRegistry *self, SkQuota *quota, GError **error)
{
  GHashTableIter iterator;
  gpointer director;
  int all = 0, own = 0;

  g_hash_table_iter_init (&iterator, self->directors);
  while (g_hash_table_iter_next (&iterator, NULL, &director)) {
    const SkContest *contest = sk_director_contest (director);

    if (!sk_contest_is_over (contest) && (!contest->terms.guest || sk_director_quota (director))) {
      all++;
      own += sk_director_quota (director) == quota;
    }
  }
  if (quota != NULL && own >= SK_MAX_UNFINISHED_CONTESTS / SK_QUOTA_SHARE)
    return sk_play_fail (error, SK_PLAY_ERROR_CONTEST_QUOTA, NULL);
  return all < SK_MAX_UNFINISHED_CONTESTS ||
         sk_play_fail (error, SK_PLAY_ERROR_TOO_MANY_CONTESTS, NULL);
}

SkDirector *
sk_contest_registry_create (SkContestRegistry *self, SkQuota *quota, const char *name,
                            const SkContestTerms *terms, const char *organiser_token,
                            const SkEntry *entries, int n_entries, GError **error)
{
  SkDirector *director;

  if (!sk_contest_registry_check_room (self, quota, error) ||
      !sk_quota_check (quota, CONTEST_BYTES, error))
    return NULL;
  director = sk_director_new (self->lobby, name, terms, organiser_token, entries, n_entries, error);
  if (director == NULL)
    return NULL;
  sk_quota_add (quota, CONTEST_BYTES);
  sk_director_touch (director, quota);
  return add_director (self, director);
}

gboolean
sk_contest_registry_remove (SkContestRegistry *self, const char *id, GError **error)
{
  SkDirector *director = sk_contest_registry_find (self, id, error);

  return director != NULL && sk_director_remove (director, error) &&
         g_hash_table_remove (self->directors, id);
}

/* Any reference but the registry's means that a request or a stream is using the contest. */
static gboolean
can_sleep (gpointer id, gpointer director, gpointer idle_seconds)
{
  const SkContest *contest = sk_director_contest (director);

  return contest->terms.guest && G_OBJECT (director)->ref_count == 1 &&
         (sk_contest_is_over (contest) ||
          sk_director_is_idle (director, GPOINTER_TO_INT (idle_seconds)));
}

void
sk_contest_registry_put_to_sleep (SkContestRegistry *self, int idle_seconds)
{
  g_hash_table_foreach_remove (self->directors, can_sleep, GINT_TO_POINTER (idle_seconds));
}

SkDirector *
sk_contest_registry_find (SkContestRegistry *self, const char *id, GError **error)
{
  SkDirector *director = g_hash_table_lookup (self->directors, id);

  return director ? director : add_director (self, sk_director_load (self->lobby, id, error));
}

static gboolean
knows_token (gpointer id, gpointer director, gpointer token)
{
  SkEntrant *entrant;

  return director != NULL && sk_contest_check_token (sk_director_contest (director), token,
                                                     &entrant) != SK_CONTEST_ROLE_NONE;
}

gboolean
sk_contest_registry_knows_token (SkContestRegistry *self, const char *token, const char *id)
{
  if (id == NULL)
    return g_hash_table_find (self->directors, knows_token, (char *) token) != NULL;
  return knows_token (NULL, sk_contest_registry_find (self, id, NULL), (char *) token);
}
