#include "core/contest/director/all-contests.h"

#include "core/store/archive/contests.h"

struct SkContestRegistry {
  SkLobby *lobby;
  gboolean open;
  GHashTable *directors; /* By id: every unfinished contest, and others once looked up */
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
    unfinished = sk_archive_list_contests (sk_lobby_archive (self->lobby), 0, NULL);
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

static int
count_unfinished (SkContestRegistry *self)
{
  GHashTableIter iterator;
  gpointer director;
  int count = 0;

  g_hash_table_iter_init (&iterator, self->directors);
  while (g_hash_table_iter_next (&iterator, NULL, &director))
    count += !sk_contest_is_over (sk_director_contest (director));
  return count;
}

SkDirector *
sk_contest_registry_create (SkContestRegistry *self, const char *name, const SkContestTerms *terms,
                            const char *organiser_token, const SkEntry *entries, int n_entries,
                            GError **error)
{
  if (count_unfinished (self) >= SK_MAX_UNFINISHED_CONTESTS) {
    sk_play_fail (error, SK_PLAY_ERROR_TOO_MANY_CONTESTS, NULL);
    return NULL;
  }
  return add_director (
      self, sk_director_new (self->lobby, name, terms, organiser_token, entries, n_entries, error));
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
