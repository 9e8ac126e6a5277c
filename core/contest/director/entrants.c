/* Who is in the contest: entries, withdrawals, tokens and presence. */
#include "core/contest/director/director-private.h"
#include "core/contest/pairing.h"
#include "core/store/archive/contests.h"

#define SECONDS_BETWEEN_REQUESTS 2

/* Few and plain, since a room with no cameras types them off the projector. */
#define ENTRY_TOKEN_DIGITS 16

static gboolean
check_entry (SkDirector *self, const SkEntry *entry, const char *name, GError **error)
{
  const SkContest *contest = self->contest;

  if (sk_contest_is_over (contest))
    return sk_contest_fail (error, SK_CONTEST_ERROR_OVER);
  if ((int) contest->entrants->len >= sk_contest_max_entrants (&contest->terms))
    return sk_contest_fail (error, SK_CONTEST_ERROR_FULL);
  if (entry->level == 0 && sk_name_is_built_in (name))
    return sk_play_fail (error, SK_PLAY_ERROR_NAME_RESERVED, NULL);
  return sk_contest_find_entrant (contest, name) == NULL ||
         sk_contest_fail (error, SK_CONTEST_ERROR_NAME_TAKEN);
}

SkEntrant *
sk_director_admit (SkDirector *self, const SkEntry *entry, GError **error)
{
  g_autofree char *name =
      entry->level ? sk_seat_name (&(SkSeat){ SK_SEAT_COMPUTER, entry->level }, SK_ENGLISH)
                   : g_strdup (entry->name);
  SkEntrant *entrant;

  if (!check_entry (self, entry, name, error))
    return NULL;
  entrant = sk_contest_add_entrant (self->contest, name, entry->level);
  entrant->token = sk_token_hash (entry->token);
  if (entry->driver != NULL) {
    g_hash_table_insert (self->drivers, entrant, sk_driver_ref (entry->driver));
    entrant->attendance = SK_CAME;
    sk_entrant_arrive (entrant);
  }
  return entrant;
}

SkEntrant *
sk_director_enter (SkDirector *self, const SkEntry *entry, GError **error)
{
  SkContestMark mark = sk_contest_mark (self->contest);
  SkEntrant *entrant = sk_director_admit (self, entry, error);

  if (entrant == NULL)
    return NULL;
  if (mark.stage == SK_CONTEST_PLAYING)
    sk_contest_pair_latecomer (self->contest, entrant);
  if (sk_director_commit (self, &mark, error))
    return entrant;
  g_hash_table_remove (self->drivers, entrant);
  return NULL;
}

static gboolean
remove_entrant (SkDirector *self, SkEntrant *entrant, GError **error)
{
  if (!sk_archive_remove_entrant (self->archive, self->contest, entrant, error))
    return FALSE;
  g_hash_table_remove (self->drivers, entrant);
  g_hash_table_remove (self->tokens, entrant);
  sk_contest_remove_entrant (self->contest, entrant);
  sk_director_wake (self);
  return TRUE;
}

/* Makes @entrant into @changed, a copy of it, if that can be stored. */
static gboolean
change_entrant (SkDirector *self, SkEntrant *entrant, const SkEntrant *changed, GError **error)
{
  if (!sk_archive_save_entrant (self->archive, self->contest, changed, error))
    return FALSE;
  *entrant = *changed;
  sk_director_tend_games (self, NULL);
  sk_director_wake (self);
  return TRUE;
}

gboolean
sk_director_withdraw (SkDirector *self, SkEntrant *entrant, GError **error)
{
  SkEntrant changed = *entrant;

  if (entrant->withdrawn)
    return TRUE;
  if (sk_contest_is_over (self->contest))
    return sk_contest_fail (error, SK_CONTEST_ERROR_OVER);
  if (self->contest->stage == SK_CONTEST_OPEN)
    return remove_entrant (self, entrant, error);
  changed.withdrawn = TRUE;
  return change_entrant (self, entrant, &changed, error);
}

SkPass
sk_director_check_token (SkDirector *self, const char *token, SkEntrant **entrant)
{
  const SkContest *contest = self->contest;
  SkDigest digest = sk_token_hash (token);

  *entrant = NULL;
  if (token == NULL)
    return SK_PASS_NONE;
  if (strcmp (digest.text, contest->organiser.text) == 0)
    return SK_PASS_ORGANISER;
  for (guint i = 0; i < contest->entries->len; i++)
    if (strcmp (digest.text, g_array_index (contest->entries, SkDigest, i).text) == 0)
      return SK_PASS_ENTRY;
  for (guint i = 0; i < contest->entrants->len && *entrant == NULL; i++)
    if (strcmp (digest.text, ((SkEntrant *) contest->entrants->pdata[i])->token.text) == 0)
      *entrant = contest->entrants->pdata[i];
  return *entrant ? SK_PASS_ENTRANT : SK_PASS_NONE;
}

SkToken
sk_entry_token (const char *organiser_token)
{
  SkToken token = sk_token_derive (organiser_token, "entry");

  g_strlcpy (token.text, sk_token_hash (token.text).text, ENTRY_TOKEN_DIGITS + 1);
  return token;
}

void
sk_director_set_organiser (SkDirector *self, const char *token)
{
  SkDigest entry = sk_token_hash (sk_entry_token (token).text);

  self->contest->organiser = sk_token_hash (token);
  g_array_append_val (self->contest->entries, entry);
}

gboolean
sk_director_renew_organiser (SkDirector *self, const char *token, GError **error)
{
  SkContestMark mark = sk_contest_mark (self->contest);

  sk_director_set_organiser (self, token);
  return sk_director_commit (self, &mark, error);
}

/* It follows from the entrant's token, so that it can be given again after a restart. */
SkToken
sk_director_seat_token (SkDirector *self, const SkEntrant *entrant, const SkPairing *pairing)
{
  const char *token = g_hash_table_lookup (self->tokens, entrant);
  g_autofree char *purpose = g_strdup_printf ("seat %s %d", self->contest->id.text, pairing->index);

  return token ? sk_token_derive (token, purpose) : (SkToken){ "" };
}

gboolean
sk_director_renew_entrant (SkDirector *self, SkEntrant *entrant, const char *token, GError **error)
{
  SkEntrant changed = *entrant;
  SkToken seat_token;

  changed.token = sk_token_hash (token);
  if (!change_entrant (self, entrant, &changed, error))
    return FALSE;
  /* Whoever has the old token loses the seat too. */
  g_hash_table_insert (self->tokens, entrant, g_strdup (token));
  sk_director_find_seat (self, entrant, &seat_token, NULL);
  return TRUE;
}

void
sk_director_set_attendance (SkDirector *self, SkEntrant *entrant, SkAttendance attendance)
{
  if (entrant->attendance == attendance || entrant->withdrawn)
    return;
  entrant->attendance = attendance;
  entrant->awaited = 0;
  sk_archive_save_entrant (self->archive, self->contest, entrant, NULL);
}

void
sk_director_attend (SkDirector *self, SkEntrant *entrant, const char *token)
{
  g_hash_table_insert (self->tokens, g_rc_box_acquire (entrant), g_strdup (token));
  sk_entrant_arrive (entrant);
  sk_director_set_attendance (self, entrant, SK_CAME);
  sk_director_wake (self);
}

void
sk_director_leave (SkDirector *self, SkEntrant *entrant)
{
  sk_entrant_leave (entrant);
  sk_director_expect (self, entrant, SECONDS_BETWEEN_REQUESTS);
  if (entrant->playing == NULL)
    sk_director_wake (self);
  sk_entrant_unref (entrant);
}

SkTable *
sk_director_find_seat (SkDirector *self, SkEntrant *entrant, SkToken *token, GError **error)
{
  SkTable *table = g_hash_table_lookup (self->tables, entrant->playing);
  SkSide side;

  if (sk_contest_is_over (self->contest) || entrant->withdrawn) {
    sk_contest_fail (error, sk_contest_is_over (self->contest) ? SK_CONTEST_ERROR_OVER
                                                               : SK_CONTEST_ERROR_WITHDRAWN);
    return NULL;
  }
  if (table == NULL || sk_table_status (table) == SK_STATUS_OVER)
    return NULL;
  side = sk_pairing_side_of (entrant->playing, entrant);
  *token = sk_director_seat_token (self, entrant, entrant->playing);
  if (sk_table_side_of_token (table, token->text) != side &&
      !sk_table_set_token (table, side, token->text, error))
    return NULL;
  return table;
}
