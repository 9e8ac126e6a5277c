#include "core/contest/director/director.h"

#include "core/contest/counted-results.h"
#include "core/contest/director/games.h"
#include "core/contest/director/openings.h"
#include "core/contest/rounds.h"
#include "core/contest/rulings.h"
#include "core/contest/schedule.h"
#include "core/store/archive/contests.h"

/* One absentee can leave hundreds of games to forfeit at once, which must not delay any move. */
#define TIME_SLICE (2 * G_TIME_SPAN_MILLISECOND)
#define RETRY_INTERVAL G_TIME_SPAN_SECOND
#define SECONDS_BETWEEN_REQUESTS 2

/* Upper bounds on what the archive takes for a row. */
#define PAIRING_BYTES 128
#define ENTRANT_BYTES 512
#define RULING_BYTES 2560

struct _SkDirector {
  GObject parent_instance;
  SkLobby *lobby;
  SkContest *contest;
  SkContestGames games;
  SkContestOpenings openings;
  guint max_games;
  SkAlarm run_alarm;               /* On the monotonic clock */
  SkAlarm wait_alarm, grace_alarm; /* On the timekeeper's clock */
  gboolean changed;                /* The signal is due */
  gboolean removed;
  gint64 touched; /* A monotonic time, or 0 */
};

G_DEFINE_FINAL_TYPE (SkDirector, sk_director, G_TYPE_OBJECT)

static guint changed_signal, table_changed_signal;

static void
sk_director_finalize (GObject *object)
{
  SkDirector *self = SK_DIRECTOR (object);

  sk_alarm_set (&self->run_alarm, SK_NEVER);
  sk_alarm_set (&self->wait_alarm, SK_NEVER);
  sk_alarm_set (&self->grace_alarm, SK_NEVER);
  sk_contest_openings_clear (&self->openings);
  sk_contest_games_clear (&self->games);
  sk_contest_free (self->contest);
  g_object_unref (self->lobby);
  G_OBJECT_CLASS (sk_director_parent_class)->finalize (object);
}

static void
sk_director_class_init (SkDirectorClass *class)
{
  G_OBJECT_CLASS (class)->finalize = sk_director_finalize;
  changed_signal = g_signal_new ("changed", SK_TYPE_DIRECTOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  table_changed_signal = g_signal_new ("table-changed", SK_TYPE_DIRECTOR, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 1, SK_TYPE_TABLE);
}

static gint64
bytes_since (const SkContest *contest, const SkContestMark *mark)
{
  return (gint64) (contest->pairings->len - mark->pairings) * PAIRING_BYTES +
         (gint64) (contest->entrants->len - mark->entrants) * ENTRANT_BYTES +
         (gint64) (contest->rulings->len - mark->rulings) * RULING_BYTES;
}

/* Stores what has changed since @mark, or rolls it back. */
static gboolean
store (SkDirector *self, const SkContestMark *mark, GError **error)
{
  gint64 bytes = bytes_since (self->contest, mark);

  if ((bytes == 0 || sk_quota_spend (self->games.quota, bytes, error)) &&
      sk_archive_save_contest (sk_lobby_archive (self->lobby), self->contest, mark, error))
    return TRUE;
  sk_contest_rewind (self->contest, mark);
  return FALSE;
}

/* Stores @changed, an edited copy of @entrant, and only then copies it back. */
static gboolean
store_entrant (SkDirector *self, SkEntrant *entrant, const SkEntrant *changed, GError **error)
{
  if (!sk_archive_save_entrant (sk_lobby_archive (self->lobby), self->contest, changed, error))
    return FALSE;
  *entrant = *changed;
  return TRUE;
}

/* A failure to store this is ignored, since it costs at most one wait after a restart. */
static void
set_attendance (SkDirector *self, SkEntrant *entrant, SkAttendance attendance)
{
  if (entrant->attendance == attendance || entrant->withdrawn)
    return;
  entrant->attendance = attendance;
  entrant->wait_began = 0;
  sk_archive_save_entrant (sk_lobby_archive (self->lobby), self->contest, entrant, NULL);
}

static gboolean
perform (SkDirector *self, SkNextAction action)
{
  SkContestMark mark = sk_contest_mark (self->contest);

  if (action.kind == SK_NEXT_BEGIN_GAME) /* With no varied openings, these are all NULL */
    return sk_contest_games_begin (&self->games, action.pairing,
                                   self->openings.games[action.pairing->opening]);
  if (action.kind == SK_NEXT_END_ROUND) {
    sk_contest_end_round (self->contest, sk_director_now (self));
    return store (self, &mark, NULL);
  }
  if (!sk_contest_games_decide_unplayed (&self->games, action.pairing, action.result))
    return FALSE;
  if (action.result.reason == SK_ENDING_NO_SHOW)
    for (SkSide side = SK_WHITE; side <= SK_BLACK && action.pairing->sides[side] != NULL; side++)
      if (side != action.result.winner)
        set_attendance (self, action.pairing->sides[side], SK_ABSENT);
  return TRUE;
}

/* Does what is due, and returns when to run again. What the archive or a full lobby refuses is
 * retried, and no entrant loses by the delay. */
static gint64
run_slice (SkDirector *self)
{
  gint64 now = g_get_monotonic_time ();
  gint64 end = now + TIME_SLICE;

  if (!sk_contest_games_update (&self->games))
    return now + RETRY_INTERVAL;
  for (; now < end; now = g_get_monotonic_time ()) {
    gboolean was_paused = sk_contest_is_paused (self->contest);
    int openings = sk_contest_openings_update (&self->openings, self->contest);
    SkNextAction action = sk_contest_next_action (self->contest, openings, sk_director_now (self));

    self->changed |= was_paused != sk_contest_is_paused (self->contest);
    if (action.kind == SK_NEXT_WAIT) {
      sk_timekeeper_set_alarm (sk_lobby_timekeeper (self->lobby), &self->wait_alarm, action.until);
      return SK_NEVER;
    }
    if (action.kind == SK_NEXT_BEGIN_GAME &&
        g_hash_table_size (self->games.tables) >= self->max_games)
      return SK_NEVER;
    if (!perform (self, action))
      return now + RETRY_INTERVAL;
    self->changed = TRUE;
    if (!sk_contest_games_apply_rulings (&self->games))
      return now + RETRY_INTERVAL;
  }
  return now;
}

static gint64
next_end_of_grace (const SkContest *contest, gint64 after)
{
  gint64 next = SK_NEVER;

  for (guint i = 0; i < contest->entrants->len; i++) {
    const SkEntrant *entrant = contest->entrants->pdata[i];

    if (entrant->grace_until > after)
      next = MIN (next, entrant->grace_until);
  }
  return next;
}

static void
run (gpointer director)
{
  g_autoptr (SkDirector) self = g_object_ref (director);
  gint64 began = sk_director_now (self);

  sk_alarm_set (&self->run_alarm, self->removed ? SK_NEVER : run_slice (self));
  sk_timekeeper_set_alarm (sk_lobby_timekeeper (self->lobby), &self->grace_alarm,
                           next_end_of_grace (self->contest, began));
  if (self->changed) {
    self->changed = FALSE;
    g_signal_emit (self, changed_signal, 0);
  }
}

/* Runs the contest and emits "changed", both from the main loop. */
static void
queue_run (gpointer director)
{
  SkDirector *self = director;

  self->changed = TRUE;
  sk_alarm_set (&self->run_alarm, g_get_monotonic_time ());
}

/* Applies a stored change to the games at once. A failure is retried by the run. Returns TRUE. */
static gboolean
apply_change (SkDirector *self)
{
  sk_contest_games_update (&self->games);
  queue_run (self);
  return TRUE;
}

static gboolean
commit (SkDirector *self, const SkContestMark *mark, GError **error)
{
  return store (self, mark, error) && apply_change (self);
}

static void
emit_table_changed (gpointer self, SkTable *table)
{
  g_signal_emit (self, table_changed_signal, 0, table);
}

static void
sk_director_init (SkDirector *self)
{
  self->max_games = G_MAXUINT;
  self->run_alarm = self->wait_alarm = (SkAlarm){ run, self };
  self->grace_alarm = (SkAlarm){ queue_run, self };
}

/* Takes @contest. */
static SkDirector *
director_of (SkLobby *lobby, SkContest *contest)
{
  SkDirector *self = g_object_new (SK_TYPE_DIRECTOR, NULL);

  self->lobby = g_object_ref (lobby);
  self->contest = contest;
  self->openings = (SkContestOpenings){ queue_run, self };
  self->games = (SkContestGames){ lobby, contest, queue_run, emit_table_changed, self };
  self->games.tables = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  return self;
}

static gboolean
has_computer (const SkContest *contest)
{
  for (guint i = 0; i < contest->entrants->len; i++)
    if (((SkEntrant *) contest->entrants->pdata[i])->level != 0)
      return TRUE;
  return FALSE;
}

static gboolean
check_entry (const SkContest *contest, const SkEntry *entry, const char *name, GError **error)
{
  if (sk_contest_is_over (contest))
    return sk_play_fail (error, SK_PLAY_ERROR_CONTEST_OVER, NULL);
  if ((int) contest->entrants->len >= sk_contest_max_entrants (&contest->terms))
    return sk_play_fail (error, SK_PLAY_ERROR_CONTEST_FULL, NULL);
  if (entry->level != 0 && contest->terms.guest && has_computer (contest))
    return sk_play_fail (error, SK_PLAY_ERROR_ONE_COMPUTER, NULL);
  if (entry->level == 0 && sk_name_is_built_in (name))
    return sk_play_fail (error, SK_PLAY_ERROR_NAME_RESERVED, NULL);
  return sk_contest_find_entrant (contest, name) == NULL ||
         sk_play_fail (error, SK_PLAY_ERROR_NAME_TAKEN, NULL);
}

/* Does not store the entrant. */
static SkEntrant *
add_entrant (SkContest *contest, const SkEntry *entry, GError **error)
{
  g_autofree char *name =
      entry->level ? sk_seat_name (&(SkSeat){ SK_SEAT_COMPUTER, entry->level }, SK_ENGLISH)
                   : g_strdup (entry->name);
  SkEntrant *entrant;

  if (!check_entry (contest, entry, name, error))
    return NULL;
  entrant = sk_contest_add_entrant (contest, name, entry->level);
  entrant->token = sk_token_hash (entry->token);
  entrant->driver = entry->driver;
  if (entry->driver != NULL) {
    entrant->attendance = SK_CAME;
    entrant->open_requests = 1; /* A program is always ready */
  }
  return entrant;
}

SkDirector *
sk_director_new (SkLobby *lobby, const char *name, const SkContestTerms *terms,
                 const char *organiser_token, const SkEntry *entries, int n_entries, GError **error)
{
  SkContest *contest = sk_contest_new (name, terms);
  g_autoptr (SkDirector) self = director_of (lobby, contest);
  SkContestMark mark = sk_contest_mark (contest);

  contest->id = sk_archive_new_id (sk_lobby_archive (lobby));
  contest->created = g_get_real_time () / G_USEC_PER_SEC;
  sk_contest_set_organiser (contest, organiser_token);
  for (int i = 0; i < n_entries; i++)
    if (add_entrant (contest, &entries[i], error) == NULL)
      return NULL;
  return store (self, &mark, error) ? g_steal_pointer (&self) : NULL;
}

SkDirector *
sk_director_load (SkLobby *lobby, const char *id, GError **error)
{
  SkContest *contest = sk_archive_load_contest (sk_lobby_archive (lobby), id, error);
  g_autoptr (SkDirector) self = NULL;

  if (contest == NULL)
    return NULL;
  self = director_of (lobby, contest);
  if (contest->stage == SK_CONTEST_PLAYING)
    contest->no_wait_before = sk_director_now (self) + SK_TIME_TO_RETURN;
  if (!sk_contest_games_resume (&self->games, error))
    return NULL;
  apply_change (self);
  return g_steal_pointer (&self);
}

const SkContest *
sk_director_contest (SkDirector *self)
{
  return self->contest;
}

gint64
sk_director_now (SkDirector *self)
{
  return sk_timekeeper_now (sk_lobby_timekeeper (self->lobby));
}

void
sk_director_touch (SkDirector *self, SkQuota *quota)
{
  self->touched = g_get_monotonic_time ();
  if (self->games.quota == NULL && self->contest->terms.guest)
    self->games.quota = sk_quota_ref (quota);
}

SkQuota *
sk_director_quota (SkDirector *self)
{
  return self->games.quota;
}

gboolean
sk_director_is_idle (SkDirector *self, int seconds)
{
  return self->touched == 0 ||
         g_get_monotonic_time () - self->touched >= seconds * G_TIME_SPAN_SECOND;
}

gboolean
sk_director_remove (SkDirector *self, GError **error)
{
  if (!sk_director_stop (self, FALSE, error) ||
      !sk_lobby_remove (self->lobby, SK_REMOVE_CONTEST, self->contest->id.text, error))
    return FALSE;
  self->removed = TRUE;
  queue_run (self);
  return TRUE;
}

gboolean
sk_director_is_removed (SkDirector *self)
{
  return self->removed;
}

void
sk_director_limit_games (SkDirector *self, int most)
{
  self->max_games = most;
}

GPtrArray *
sk_director_live_tables (SkDirector *self)
{
  GPtrArray *live = g_ptr_array_new_with_free_func (g_object_unref);
  GHashTableIter iterator;
  gpointer table;

  g_hash_table_iter_init (&iterator, self->games.tables);
  while (g_hash_table_iter_next (&iterator, NULL, &table))
    if (sk_table_status (table) != SK_STATUS_OVER)
      g_ptr_array_add (live, g_object_ref (table));
  return live;
}

gboolean
sk_director_write_game (SkDirector *self, const SkPairing *pairing, GString *text,
                        SkLanguage language, GError **error)
{
  const SkRuling *ruling = sk_pairing_latest_ruling (pairing);
  g_autofree char *round = g_strdup_printf ("%d", pairing->round);
  g_autoptr (GError) failure = NULL;
  g_autoptr (SkTable) table = sk_pairing_has_begun (pairing)
                                  ? sk_lobby_load (self->lobby, pairing->game.text, &failure)
                                  : NULL;
  g_autoptr (SkRecord) record = NULL;

  if (failure != NULL && sk_play_error_is_storage (failure)) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return FALSE;
  }
  if (table == NULL)
    return TRUE;

  record = sk_table_to_record (table, language);
  sk_record_add_tag (record, "Event", self->contest->name);
  sk_record_add_tag (record, "Round", round);
  if (pairing->round == self->contest->round && sk_contest_called_off (self->contest) != 0)
    sk_record_add_tag (record, "RoundCalledOff", "yes");
  if (ruling != NULL)
    sk_record_add_tag (record, "Ruling", sk_ruling_codes[ruling->kind]);
  if (ruling != NULL && ruling->note != NULL)
    sk_record_add_tag (record, "RulingNote", ruling->note);
  sk_record_write (record, text);
  g_string_append_c (text, '\n');
  return TRUE;
}

SkEntrant *
sk_director_enter (SkDirector *self, const SkEntry *entry, GError **error)
{
  SkContestMark mark = sk_contest_mark (self->contest);
  SkEntrant *entrant = add_entrant (self->contest, entry, error);

  if (entrant == NULL)
    return NULL;
  if (mark.stage == SK_CONTEST_PLAYING)
    sk_contest_pair_latecomer (self->contest, entrant);
  return commit (self, &mark, error) ? entrant : NULL;
}

gboolean
sk_director_withdraw (SkDirector *self, SkEntrant *entrant, GError **error)
{
  SkEntrant changed = *entrant;

  if (entrant->withdrawn)
    return TRUE;
  if (sk_contest_is_over (self->contest))
    return sk_play_fail (error, SK_PLAY_ERROR_CONTEST_OVER, NULL);
  changed.withdrawn = TRUE;
  if (self->contest->stage == SK_CONTEST_PLAYING)
    return store_entrant (self, entrant, &changed, error) && apply_change (self);

  if (!sk_archive_remove_entrant (sk_lobby_archive (self->lobby), self->contest, entrant, error))
    return FALSE;
  sk_contest_remove_entrant (self->contest, entrant);
  return apply_change (self);
}

gboolean
sk_director_start (SkDirector *self, GError **error)
{
  SkContestMark mark = sk_contest_mark (self->contest);

  if (mark.stage != SK_CONTEST_OPEN)
    return mark.stage == SK_CONTEST_PLAYING ||
           sk_play_fail (error, SK_PLAY_ERROR_CONTEST_OVER, NULL);
  if (mark.entrants < 2)
    return sk_play_fail (error, SK_PLAY_ERROR_TOO_FEW_ENTRANTS, NULL);
  sk_contest_start (self->contest, sk_director_now (self));
  return commit (self, &mark, error);
}

gboolean
sk_director_stop (SkDirector *self, gboolean after_round, GError **error)
{
  SkContestMark mark = sk_contest_mark (self->contest);

  if (sk_contest_is_over (self->contest))
    return TRUE;
  sk_contest_stop (self->contest, after_round);
  return commit (self, &mark, error);
}

gboolean
sk_director_rule (SkDirector *self, SkPairing *pairing, SkRulingKind kind, const char *note,
                  GError **error)
{
  SkContest *contest = self->contest;
  SkContestMark mark = sk_contest_mark (contest);
  gboolean changed;

  /* Each new ruling applies the earlier ones again. */
  if (contest->terms.guest && contest->rulings->len >= SK_MAX_GUEST_RULINGS)
    return sk_play_fail (error, SK_PLAY_ERROR_TOO_MANY_RULINGS, NULL);
  if (!sk_contest_rule (contest, pairing, kind, note, &changed, error))
    return FALSE;
  if (!changed)
    return TRUE;
  if (!commit (self, &mark, error))
    return FALSE;
  /* An entrant that missed the game gets the whole wait again. */
  for (SkSide side = SK_WHITE; kind == SK_RULING_REPLAY && side <= SK_BLACK; side++)
    if (pairing->sides[side]->attendance == SK_ABSENT)
      set_attendance (self, pairing->sides[side], SK_UNSEEN);
  return TRUE;
}

gboolean
sk_director_renew_organiser (SkDirector *self, const char *token, GError **error)
{
  SkContestMark mark = sk_contest_mark (self->contest);

  sk_contest_set_organiser (self->contest, token);
  return commit (self, &mark, error);
}

gboolean
sk_director_renew_entrant (SkDirector *self, SkEntrant *entrant, const char *token, GError **error)
{
  SkEntrant changed = *entrant;
  SkToken seat_token;

  changed.token = sk_token_hash (token);
  if (!store_entrant (self, entrant, &changed, error))
    return FALSE;
  g_free (entrant->plain_token);
  entrant->plain_token = g_strdup (token);
  apply_change (self);
  /* This replaces the token of the seat too, so that the old holder cannot play on. */
  sk_director_find_seat (self, entrant, &seat_token, NULL);
  return TRUE;
}

void
sk_director_attend (SkDirector *self, SkEntrant *entrant, const char *token)
{
  entrant = g_rc_box_acquire (entrant); /* It may be removed before it leaves */
  g_free (entrant->plain_token);
  entrant->plain_token = g_strdup (token);
  entrant->open_requests++;
  entrant->wait_began = 0;
  set_attendance (self, entrant, SK_CAME);
  queue_run (self);
}

void
sk_director_leave (SkDirector *self, SkEntrant *entrant)
{
  entrant->open_requests--;
  sk_entrant_give_grace (entrant, self->contest, sk_director_now (self), SECONDS_BETWEEN_REQUESTS);
  if (entrant->playing == NULL)
    queue_run (self);
  sk_entrant_unref (entrant);
}

SkTable *
sk_director_find_seat (SkDirector *self, SkEntrant *entrant, SkToken *token, GError **error)
{
  SkTable *table = g_hash_table_lookup (self->games.tables, entrant->playing);
  SkSide side;

  if (sk_contest_is_over (self->contest) || entrant->withdrawn) {
    sk_play_fail (error,
                  sk_contest_is_over (self->contest) ? SK_PLAY_ERROR_CONTEST_OVER
                                                     : SK_PLAY_ERROR_WITHDRAWN,
                  NULL);
    return NULL;
  }
  if (table == NULL || sk_table_status (table) == SK_STATUS_OVER)
    return NULL;
  side = sk_pairing_side_of (entrant->playing, entrant);
  *token = sk_pairing_seat_token (entrant->playing, self->contest, side);
  if (sk_table_side_of_token (table, token->text) != side &&
      !sk_table_set_token (table, side, token->text, error))
    return NULL;
  return table;
}
