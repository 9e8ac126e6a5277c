/* Guests' games: counting them against their address's quota, and putting idle ones to sleep. */
#include "core/table/lobby-private.h"

/* Upper bounds on what the archive takes, with its indexes and its half-empty pages. */
#define GAME_BYTES 1536
#define PLY_BYTES 12
#define REMARK_BYTES 96

/* At the limit, a game that has been left for this long gives way to a new one. */
#define LEFT_SECONDS 300

/* How long a game stays awake if it was only loaded, as for a list. */
#define BACK_TO_SLEEP (100 * G_TIME_SPAN_MILLISECOND)

/* What stays in memory of a sleeping game, so that it still ends on time. */
typedef struct {
  SkGameId id;
  SkLobby *lobby;
  SkTableTimes times;
  SkAlarm deadline;
} Sleeper;

/* Comments are not counted here, since they are paid for as they come. */
static gint64
stored_bytes (const SkGameState *state)
{
  const int *refusals = state->remarks.refusals;

  return sk_game_ply (state->game) * PLY_BYTES +
         (refusals[SK_WHITE] + refusals[SK_BLACK]) * REMARK_BYTES;
}

/* A move is never refused, so room for the longest game that the rules allow is set aside. */
static gint64
most_bytes (const SkGameState *state)
{
  const SkPosition *start = sk_game_position_at (state->game, 0);
  int pieces = sk_position_count (start, SK_WHITE) + sk_position_count (start, SK_BLACK);
  int quiet_plies = 2 * sk_game_rules (state->game)->count_after;
  gint64 plies = quiet_plies > 0 ? MIN (pieces * quiet_plies, SK_MAX_PLIES) : SK_MAX_PLIES;

  return plies * PLY_BYTES + (gint64) 2 * SK_MAX_REFUSALS * REMARK_BYTES;
}

void
sk_lobby_count_game (SkTable *table, gboolean is_live)
{
  SkQuota *quota = table->state->terms.quota;
  gint64 stored = stored_bytes (table->state);

  if (quota == NULL)
    return;
  if (is_live) {
    table->counted_bytes = stored;
    quota->reserved += most_bytes (table->state) - stored;
    g_queue_push_tail (&quota->games, table);
  } else {
    quota->reserved -= most_bytes (table->state) - table->counted_bytes;
    sk_quota_add (quota, stored - table->counted_bytes);
    g_queue_remove (&quota->games, table);
  }
}

static void
on_deadline (gpointer data)
{
  Sleeper *sleeper = data;
  SkLobby *lobby = sleeper->lobby;
  SkGameId id = sleeper->id;
  g_autoptr (SkTable) table = sk_lobby_load (lobby, id.text, NULL);

  g_hash_table_remove (lobby->sleepers, id.text);
  if (table != NULL)
    sk_lobby_touch (lobby, table, NULL);
}

void
sk_sleeper_free (gpointer sleeper)
{
  sk_alarm_set (&((Sleeper *) sleeper)->deadline, SK_NEVER);
  g_free (sleeper);
}

/* A game with no known deadline is looked at again after a day. */
static void
add_sleeper (SkLobby *self, const char *id, SkTableTimes times)
{
  Sleeper *sleeper = g_new (Sleeper, 1);

  *sleeper = (Sleeper){ .lobby = self, .times = times, .deadline = { on_deadline, sleeper } };
  g_strlcpy (sleeper->id.text, id, sizeof sleeper->id.text);
  g_hash_table_replace (self->sleepers, sleeper->id.text, sleeper);
  sk_timekeeper_set_alarm (
      self->keeper, &sleeper->deadline,
      times.end != SK_NEVER ? times.end : sk_timekeeper_now (self->keeper) + G_TIME_SPAN_DAY);
}

static void
on_sleep_alarm (gpointer lobby)
{
  sk_lobby_put_to_sleep (lobby, SK_IDLE_SECONDS);
}

void
sk_lobby_find_sleepers (SkLobby *self)
{
  g_auto (GStrv) ids = sk_archive_list_idle (self->archive);
  SkTableTimes times = { sk_timekeeper_now (self->keeper), SK_NEVER };

  self->sleep_alarm = (SkAlarm){ on_sleep_alarm, self };
  for (char **id = ids; id != NULL && *id != NULL; id++)
    add_sleeper (self, *id, times);
}

void
sk_lobby_wake (SkLobby *self, SkTable *table)
{
  const Sleeper *sleeper = g_hash_table_lookup (self->sleepers, sk_table_id (table));

  if (sleeper == NULL)
    return;
  sk_table_restore_times (table, &sleeper->times);
  /* Unless a player touches it, it counts against no quota, and so must soon go back to sleep. */
  table->touched = G_MININT64;
  if (self->sleep_alarm.iter == NULL)
    sk_alarm_set (&self->sleep_alarm, g_get_monotonic_time () + BACK_TO_SLEEP);
  g_hash_table_remove (self->sleepers, sk_table_id (table));
}

/* Any reference but the lobby's means that a request, a stream or a contest is using the table. */
static void
sleep_if_idle (SkLobby *self, SkTable *table, int seconds)
{
  SkTableTimes times;

  if (table->state->terms.guest && G_OBJECT (table)->ref_count == 1 &&
      table->touched <= g_get_monotonic_time () - seconds * G_TIME_SPAN_SECOND &&
      sk_table_save_times (table, &times)) {
    add_sleeper (self, sk_table_id (table), times);
    sk_lobby_set_running (self, table, FALSE);
  }
}

void
sk_lobby_put_to_sleep (SkLobby *self, int idle_seconds)
{
  g_autoptr (GList) tables = g_hash_table_get_keys (self->running);

  for (GList *link = tables; link != NULL; link = link->next)
    sleep_if_idle (self, link->data, idle_seconds);
}

/* Puts the oldest of the quota's idle games to sleep, until one more fits. */
static gboolean
make_room (SkLobby *self, SkQuota *quota, int idle_seconds)
{
  guint most = sk_lobby_max_live (self) / SK_QUOTA_SHARE;

  for (GList *link = quota->games.head, *next; link && quota->games.length >= most; link = next) {
    next = link->next;
    sleep_if_idle (self, link->data, idle_seconds);
  }
  return quota->games.length < most;
}

gboolean
sk_lobby_check_quota (SkLobby *self, const SkGameState *state, GError **error)
{
  SkQuota *quota = state->terms.quota;

  if (quota == NULL)
    return TRUE;
  if (!make_room (self, quota, LEFT_SECONDS))
    return sk_play_fail (error, SK_PLAY_ERROR_GAME_QUOTA, NULL);
  if (!sk_quota_check (quota, GAME_BYTES + most_bytes (state), error))
    return FALSE;
  sk_quota_add (quota, GAME_BYTES);
  return TRUE;
}

void
sk_lobby_touch (SkLobby *self, SkTable *table, SkQuota *quota)
{
  gboolean is_live = g_hash_table_contains (self->running, table);

  table->touched = g_get_monotonic_time ();
  if (quota == NULL || !table->state->terms.guest || table->state->terms.quota != NULL)
    return;
  table->state->terms.quota = sk_quota_ref (quota);
  /* A game that has begun cannot be refused, so another makes way. */
  if (is_live) {
    make_room (self, quota, 0);
    sk_lobby_count_game (table, TRUE);
  }
}
