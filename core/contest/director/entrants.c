#include "core/contest/director/entrants.h"

#include "core/store/archive/contests.h"

#define SECONDS_BETWEEN_REQUESTS 2

static void
set_alarm (SkEntrants *self)
{
  SkTimekeeper *keeper = sk_lobby_timekeeper (self->lobby);
  gint64 now = sk_timekeeper_now (keeper), next = SK_NEVER;

  for (guint i = 0; i < self->contest->entrants->len; i++) {
    const SkEntrant *entrant = self->contest->entrants->pdata[i];

    if (entrant->grace_until > now)
      next = MIN (next, entrant->grace_until);
  }
  sk_timekeeper_set_alarm (keeper, &self->alarm, next);
}

static void
on_grace_ended (gpointer data)
{
  SkEntrants *self = data;

  set_alarm (self);
  self->presence_changed (self->owner);
}

void
sk_entrants_init (SkEntrants *self)
{
  self->drivers = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) sk_driver_unref);
  self->tokens = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->alarm = (SkAlarm){ on_grace_ended, self };
}

void
sk_entrants_clear (SkEntrants *self)
{
  sk_alarm_set (&self->alarm, SK_NEVER);
  g_hash_table_unref (self->tokens);
  g_hash_table_unref (self->drivers);
}

static gboolean
check_entry (const SkContest *contest, const SkEntry *entry, const char *name, GError **error)
{
  if (sk_contest_is_over (contest))
    return sk_play_fail (error, SK_PLAY_ERROR_CONTEST_OVER, NULL);
  if ((int) contest->entrants->len >= sk_contest_max_entrants (&contest->terms))
    return sk_play_fail (error, SK_PLAY_ERROR_CONTEST_FULL, NULL);
  if (entry->level == 0 && sk_name_is_built_in (name))
    return sk_play_fail (error, SK_PLAY_ERROR_NAME_RESERVED, NULL);
  return sk_contest_find_entrant (contest, name) == NULL ||
         sk_play_fail (error, SK_PLAY_ERROR_NAME_TAKEN, NULL);
}

SkEntrant *
sk_entrants_add (SkEntrants *self, const SkEntry *entry, GError **error)
{
  g_autofree char *name =
      entry->level ? sk_seat_name (&(SkSeat){ SK_SEAT_COMPUTER, entry->level }, SK_ENGLISH)
                   : g_strdup (entry->name);
  SkEntrant *entrant;

  if (!check_entry (self->contest, entry, name, error))
    return NULL;
  entrant = sk_contest_add_entrant (self->contest, name, entry->level);
  entrant->token = sk_token_hash (entry->token);
  if (entry->driver != NULL) {
    g_hash_table_insert (self->drivers, entrant, sk_driver_ref (entry->driver));
    entrant->attendance = SK_CAME;
    entrant->open_requests = 1; /* A program is always ready */
  }
  return entrant;
}

void
sk_entrants_forget (SkEntrants *self, gconstpointer entrant)
{
  g_hash_table_remove (self->drivers, entrant);
  g_hash_table_remove (self->tokens, entrant);
}

/* Stores @changed, an edited copy of @entrant, and only then copies it back. */
static gboolean
save (SkEntrants *self, SkEntrant *entrant, const SkEntrant *changed, GError **error)
{
  if (!sk_archive_save_entrant (sk_lobby_archive (self->lobby), self->contest, changed, error))
    return FALSE;
  *entrant = *changed;
  return TRUE;
}

gboolean
sk_entrants_withdraw (SkEntrants *self, SkEntrant *entrant, GError **error)
{
  SkEntrant changed = *entrant;

  changed.withdrawn = TRUE;
  if (sk_contest_is_over (self->contest))
    return sk_play_fail (error, SK_PLAY_ERROR_CONTEST_OVER, NULL);
  if (self->contest->stage == SK_CONTEST_PLAYING)
    return save (self, entrant, &changed, error);

  if (!sk_archive_remove_entrant (sk_lobby_archive (self->lobby), self->contest, entrant, error))
    return FALSE;
  sk_entrants_forget (self, entrant);
  sk_contest_remove_entrant (self->contest, entrant);
  return TRUE;
}

gboolean
sk_entrants_set_token (SkEntrants *self, SkEntrant *entrant, const char *token, GError **error)
{
  SkEntrant changed = *entrant;

  changed.token = sk_token_hash (token);
  if (!save (self, entrant, &changed, error))
    return FALSE;
  g_hash_table_insert (self->tokens, entrant, g_strdup (token));
  return TRUE;
}

void
sk_entrants_set_attendance (SkEntrants *self, SkEntrant *entrant, SkAttendance attendance)
{
  if (entrant->attendance == attendance || entrant->withdrawn)
    return;
  entrant->attendance = attendance;
  entrant->wait_began = 0;
  sk_archive_save_entrant (sk_lobby_archive (self->lobby), self->contest, entrant, NULL);
}

void
sk_entrants_give_grace (SkEntrants *self, SkEntrant *entrant, int seconds)
{
  gint64 span = MIN (seconds * G_TIME_SPAN_SECOND, sk_contest_wait_span (self->contest));

  entrant->grace_until = sk_timekeeper_now (sk_lobby_timekeeper (self->lobby)) + span;
  set_alarm (self);
}

void
sk_entrants_attend (SkEntrants *self, SkEntrant *entrant, const char *token)
{
  g_hash_table_insert (self->tokens, g_rc_box_acquire (entrant), g_strdup (token));
  entrant->open_requests++;
  entrant->wait_began = 0;
  sk_entrants_set_attendance (self, entrant, SK_CAME);
  self->presence_changed (self->owner);
}

void
sk_entrants_leave (SkEntrants *self, SkEntrant *entrant)
{
  entrant->open_requests--;
  sk_entrants_give_grace (self, entrant, SECONDS_BETWEEN_REQUESTS);
  if (entrant->playing == NULL)
    self->presence_changed (self->owner);
  sk_entrant_unref (entrant);
}

/* It is derived from the entrant's token, so that it is the same after a restart. */
SkToken
sk_entrants_seat_token (SkEntrants *self, const SkPairing *pairing, SkSide side)
{
  const char *token = g_hash_table_lookup (self->tokens, pairing->sides[side]);
  g_autofree char *purpose = g_strdup_printf ("seat %s %d", self->contest->id.text, pairing->index);

  return token ? sk_token_derive (token, purpose) : (SkToken){ "" };
}
