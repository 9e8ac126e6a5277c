/* The director's life, and the round of its duties. */
#include "core/contest/director/director-private.h"
#include "core/contest/pairing.h"
#include "core/contest/results.h"
#include "core/contest/schedule.h"
#include "core/store/archive/contests.h"

/* An absentee can leave hundreds of games to call at once, and no move should wait for that. */
#define LONGEST_STINT (2 * G_TIME_SPAN_MILLISECOND)
#define RETRY_INTERVAL G_TIME_SPAN_SECOND

G_DEFINE_FINAL_TYPE (SkDirector, sk_director, G_TYPE_OBJECT)

static guint changed_signal;

static void
sk_director_finalize (GObject *object)
{
  SkDirector *self = SK_DIRECTOR (object);

  sk_alarm_set (&self->duty_alarm, SK_NEVER);
  sk_alarm_set (&self->wait_alarm, SK_NEVER);
  sk_alarm_set (&self->linger_alarm, SK_NEVER);
  g_cancellable_cancel (self->opening_search);
  g_clear_object (&self->opening_search);
  g_ptr_array_unref (self->openings);
  g_hash_table_unref (self->tables);
  g_hash_table_unref (self->tokens);
  g_hash_table_unref (self->drivers);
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
  g_signal_new ("table-changed", SK_TYPE_DIRECTOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, SK_TYPE_TABLE);
}

static gboolean
store (SkDirector *self, const SkContestMark *mark, GError **error)
{
  if (sk_archive_save_contest (self->archive, self->contest, mark, error))
    return TRUE;
  sk_contest_rewind (self->contest, mark);
  return FALSE;
}

static gboolean
carry_out (SkDirector *self, SkDuty duty, GError **error)
{
  SkContestMark mark = sk_contest_mark (self->contest);

  if (duty.kind == SK_DUTY_BEGIN_GAME)
    return sk_director_begin_game (self, duty.pairing, error);
  if (duty.kind == SK_DUTY_END_ROUND) {
    sk_contest_end_round (self->contest, sk_director_now (self));
    return store (self, &mark, error);
  }
  if (!sk_director_decide_unplayed (self, duty.pairing, sk_duty_result (duty), error))
    return FALSE;
  if (duty.kind == SK_DUTY_CALL_NO_SHOW)
    for (SkSide side = SK_WHITE; side <= SK_BLACK && duty.pairing->sides[side] != NULL; side++)
      if (side != duty.winner)
        sk_director_set_attendance (self, duty.pairing->sides[side], SK_ABSENT);
  return TRUE;
}

/* Returns when to go on. What the archive or a busy lobby refuses is tried again, and meanwhile
 * nobody loses by it. */
static gint64
do_duties (SkDirector *self)
{
  gint64 now = g_get_monotonic_time ();
  gint64 end = now + LONGEST_STINT;

  if (!sk_director_tend_games (self, NULL))
    return now + RETRY_INTERVAL;
  for (; now < end; now = g_get_monotonic_time ()) {
    gboolean was_paused = sk_contest_is_paused (self->contest);
    SkDuty duty = sk_contest_next_duty (self->contest, sk_director_ready_openings (self),
                                        sk_director_now (self));

    self->has_news |= was_paused != sk_contest_is_paused (self->contest);
    if (duty.kind == SK_DUTY_WAIT) {
      sk_timekeeper_set_alarm (self->keeper, &self->wait_alarm, duty.until);
      return SK_NEVER;
    }
    if (duty.kind == SK_DUTY_BEGIN_GAME && g_hash_table_size (self->tables) >= self->most_tables)
      return SK_NEVER;
    if (!carry_out (self, duty, NULL))
      return now + RETRY_INTERVAL;
    self->has_news = TRUE;
    if (!sk_director_apply_rulings (self, NULL))
      return now + RETRY_INTERVAL;
  }
  return now;
}

static void
direct (gpointer director)
{
  g_autoptr (SkDirector) self = g_object_ref (director);

  sk_alarm_set (&self->duty_alarm, do_duties (self));
  if (self->has_news) {
    self->has_news = FALSE;
    g_signal_emit (self, changed_signal, 0);
  }
}

void
sk_director_wake (SkDirector *self)
{
  self->has_news = TRUE;
  sk_alarm_set (&self->duty_alarm, g_get_monotonic_time ());
}

gboolean
sk_director_commit (SkDirector *self, const SkContestMark *mark, GError **error)
{
  if (!store (self, mark, error))
    return FALSE;
  sk_director_tend_games (self, NULL);
  sk_director_wake (self);
  return TRUE;
}

static void
set_linger_alarm (SkDirector *self)
{
  gint64 now = sk_director_now (self), next = SK_NEVER;

  for (guint i = 0; i < self->contest->entrants->len; i++) {
    const SkEntrant *entrant = self->contest->entrants->pdata[i];

    if (entrant->expected > now)
      next = MIN (next, entrant->expected);
  }
  sk_timekeeper_set_alarm (self->keeper, &self->linger_alarm, next);
}

static void
end_linger (gpointer self)
{
  set_linger_alarm (self);
  sk_director_wake (self);
}

void
sk_director_expect (SkDirector *self, SkEntrant *entrant, int seconds)
{
  gint64 span = MIN (seconds * G_TIME_SPAN_SECOND, sk_contest_patience (self->contest));

  entrant->expected = sk_director_now (self) + span;
  set_linger_alarm (self);
}

static void
sk_director_init (SkDirector *self)
{
  self->drivers = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) sk_driver_unref);
  self->tokens = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->tables = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  self->most_tables = G_MAXUINT;
  self->openings = g_ptr_array_new_with_free_func ((GDestroyNotify) sk_game_free);
  self->duty_alarm = self->wait_alarm = (SkAlarm){ direct, self };
  self->linger_alarm = (SkAlarm){ end_linger, self };
}

/* Takes @contest. */
static SkDirector *
director_of (SkLobby *lobby, SkContest *contest)
{
  SkDirector *self = g_object_new (SK_TYPE_DIRECTOR, NULL);

  self->lobby = g_object_ref (lobby);
  self->contest = contest;
  self->archive = sk_lobby_archive (lobby);
  self->keeper = sk_lobby_timekeeper (lobby);
  return self;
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
  sk_director_set_organiser (self, organiser_token);
  for (int i = 0; i < n_entries; i++)
    if (sk_director_admit (self, &entries[i], error) == NULL)
      return NULL;
  return store (self, &mark, error) ? g_steal_pointer (&self) : NULL;
}

SkDirector *
sk_director_load (SkLobby *lobby, const char *id, GError **error)
{
  GError *failure = NULL;
  SkContest *contest = sk_archive_load_contest (sk_lobby_archive (lobby), id, &failure);
  g_autoptr (SkDirector) self = NULL;

  if (contest == NULL) {
    if (failure != NULL)
      g_propagate_error (error, failure);
    else
      sk_contest_fail (error, SK_CONTEST_ERROR_NO_SUCH_CONTEST);
    return NULL;
  }
  self = director_of (lobby, contest);
  if (contest->stage == SK_CONTEST_PLAYING)
    contest->awaits_from = sk_director_now (self) + SK_TIME_TO_RETURN;
  if (!sk_director_resume_games (self, error))
    return NULL;
  sk_director_tend_games (self, NULL);
  sk_director_wake (self);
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
  return sk_timekeeper_now (self->keeper);
}

void
sk_director_limit_games (SkDirector *self, int most)
{
  self->most_tables = most;
}

gboolean
sk_director_start (SkDirector *self, GError **error)
{
  SkContestMark mark = sk_contest_mark (self->contest);

  if (mark.stage != SK_CONTEST_OPEN)
    return mark.stage == SK_CONTEST_PLAYING || sk_contest_fail (error, SK_CONTEST_ERROR_OVER);
  if (mark.entrants < 2)
    return sk_contest_fail (error, SK_CONTEST_ERROR_TOO_FEW_ENTRANTS);
  sk_contest_start (self->contest, sk_director_now (self));
  return sk_director_commit (self, &mark, error);
}

gboolean
sk_director_stop (SkDirector *self, gboolean after_round, GError **error)
{
  SkContestMark mark = sk_contest_mark (self->contest);

  if (sk_contest_is_over (self->contest))
    return TRUE;
  sk_contest_stop (self->contest, after_round);
  return sk_director_commit (self, &mark, error);
}

/* Whether the ruling would change nothing. */
static gboolean
is_in_force (const SkPairing *pairing, SkRulingKind kind, const char *note, gboolean is_replayed)
{
  const SkRuling *last = sk_pairing_latest_ruling (pairing);

  if (kind == SK_RULING_STANDS)
    return last == NULL;
  if (kind == SK_RULING_REPLAY)
    return is_replayed;
  return last != NULL && last->kind == kind && g_strcmp0 (last->note, note) == 0;
}

gboolean
sk_director_rule (SkDirector *self, SkPairing *pairing, SkRulingKind kind, const char *note,
                  GError **error)
{
  SkContest *contest = self->contest;
  SkContestMark mark = sk_contest_mark (contest);
  SkReplayState replay = sk_pairing_replay_state (pairing, contest);
  gboolean is_replayed = replay == SK_REPLAY_PENDING || replay == SK_REPLAY_PLAYED;

  if (sk_pairing_is_cancelled (pairing))
    return sk_contest_fail (error, SK_CONTEST_ERROR_REPLAY_CANCELLED);
  if (is_in_force (pairing, kind, note, is_replayed))
    return TRUE;
  if (is_replayed && kind != SK_RULING_STANDS)
    return sk_contest_fail (error, SK_CONTEST_ERROR_REPLAYED);
  if (kind == SK_RULING_REPLAY &&
      (contest->stage == SK_CONTEST_STOPPED || sk_contest_is_winding_up (contest)))
    return sk_contest_fail (error, SK_CONTEST_ERROR_OVER);

  sk_contest_add_ruling (contest, pairing, kind, note);
  if (kind == SK_RULING_REPLAY) {
    /* A finished contest opens for the replay alone. */
    if (contest->stage == SK_CONTEST_FINISHED)
      contest->terms.rounds = MIN (contest->terms.rounds, contest->round);
    contest->stage = SK_CONTEST_PLAYING;
  }
  if (!sk_director_commit (self, &mark, error))
    return FALSE;
  /* Whoever missed the game is given the whole wait again. */
  for (SkSide side = SK_WHITE; kind == SK_RULING_REPLAY && side <= SK_BLACK; side++)
    if (pairing->sides[side]->attendance == SK_ABSENT)
      sk_director_set_attendance (self, pairing->sides[side], SK_UNSEEN);
  return TRUE;
}
