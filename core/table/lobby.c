/* Creating, loading and holding tables. */
#include "core/table/drivers/computer-driver.h"
#include "core/table/lobby-private.h"

#define CHECKPOINT_MS 2000

G_DEFINE_FINAL_TYPE (SkLobby, sk_lobby, G_TYPE_OBJECT)

enum {
  TABLE_ADDED,
  TABLE_CHANGED,
  TABLE_ENDED,
  HISTORY_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
on_table_gone (gpointer lobby, GObject *table)
{
  g_hash_table_remove (SK_LOBBY (lobby)->tables, sk_table_id ((SkTable *) table));
}

static void
sk_lobby_finalize (GObject *object)
{
  SkLobby *self = SK_LOBBY (object);
  GHashTableIter iterator;
  gpointer table;

  g_hash_table_iter_init (&iterator, self->tables);
  while (g_hash_table_iter_next (&iterator, NULL, &table))
    g_object_weak_unref (table, on_table_gone, self);
  g_hash_table_unref (self->tables);
  g_hash_table_unref (self->running);
  g_hash_table_unref (self->sleepers);
  sk_alarm_set (&self->sleep_alarm, SK_NEVER);
  g_hash_table_unref (self->unsaved);
  g_hash_table_unref (self->reserved);
  g_object_unref (self->keeper);
  g_object_unref (self->local_keeper);
  /* The writer closes last, so that it checkpoints the log into the file. */
  sk_history_unref (self->history);
  sk_archive_unref (self->archive);
  g_free (self->path);
  G_OBJECT_CLASS (sk_lobby_parent_class)->finalize (object);
}

static void
sk_lobby_class_init (SkLobbyClass *class)
{
  G_OBJECT_CLASS (class)->finalize = sk_lobby_finalize;
  signals[TABLE_ADDED] = g_signal_new ("table-added", SK_TYPE_LOBBY, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 1, SK_TYPE_TABLE);
  signals[TABLE_CHANGED] = g_signal_new ("table-changed", SK_TYPE_LOBBY, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 1, SK_TYPE_TABLE);
  signals[TABLE_ENDED] = g_signal_new ("table-ended", SK_TYPE_LOBBY, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 1, SK_TYPE_TABLE);
  signals[HISTORY_CHANGED] = g_signal_new ("history-changed", SK_TYPE_LOBBY, G_SIGNAL_RUN_LAST, 0,
                                           NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sk_lobby_init (SkLobby *self)
{
  self->tables = g_hash_table_new (g_str_hash, g_str_equal);
  self->running = g_hash_table_new_full (NULL, NULL, g_object_unref, NULL);
  self->sleepers = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, sk_sleeper_free);
  self->unsaved = g_hash_table_new_full (NULL, NULL, g_object_unref, NULL);
  self->reserved = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

static void
hold_if (GHashTable *set, SkTable *table, gboolean held)
{
  if (!held)
    g_hash_table_remove (set, table);
  else if (!g_hash_table_contains (set, table))
    g_hash_table_add (set, g_object_ref (table));
}

void
sk_lobby_set_running (SkLobby *self, SkTable *table, gboolean running)
{
  if (running != g_hash_table_contains (self->running, table))
    sk_lobby_count_game (table, running);
  hold_if (self->running, table, running);
}

static void
update_holds (SkLobby *self, SkTable *table)
{
  sk_lobby_set_running (self, table,
                        sk_game_state_is_hosted (table->state) && table->archive != NULL &&
                            sk_table_status (table) != SK_STATUS_OVER);
  hold_if (self->unsaved, table, table->unsaved != NULL && sk_game_ply (sk_table_game (table)) > 0);
}

static void
on_table_changed (SkLobby *self, SkTable *table)
{
  gboolean ended =
      sk_table_status (table) == SK_STATUS_OVER && g_hash_table_contains (self->running, table);

  update_holds (self, table);
  g_signal_emit (self, signals[TABLE_CHANGED], 0, table);
  if (ended)
    g_signal_emit (self, signals[TABLE_ENDED], 0, table);
  if (sk_game_ply (sk_table_game (table)) <= 1 || sk_table_status (table) == SK_STATUS_OVER)
    g_signal_emit (self, signals[HISTORY_CHANGED], 0);
}

static void
add_usual_terms (SkLobby *self, SkGameState *state)
{
  SkTerms *terms = &state->terms;

  terms->starts_at_once |= *terms->contest != '\0';
  /* A game with a person at the window needs no time limit, since that person can end it. */
  if (sk_game_state_has_seat (state, SK_SEAT_REMOTE) &&
      !sk_game_state_has_seat (state, SK_SEAT_PERSON)) {
    terms->open_seat_ms = terms->open_seat_ms ? terms->open_seat_ms : SK_DEFAULT_OPEN_SEAT_MS;
    if (terms->silence_ms == 0)
      terms->silence_ms = sk_game_state_is_person_against_computer (state)
                              ? SK_SILENCE_AGAINST_COMPUTER_MS
                              : SK_DEFAULT_SILENCE_MS;
  }
  /* A server needs neither, and both would wake it when it is idle. */
  if (self->host == SK_HOST_WINDOW) {
    terms->checkpoint_ms = CHECKPOINT_MS;
    terms->presence = TRUE;
  }
}

static SkTable *
table_new (SkLobby *self, SkGameState *state, SkDriver *const drivers[2], gboolean paused)
{
  gboolean only_watched = state->terms.elsewhere && !sk_game_state_has_seat (state, SK_SEAT_PERSON);
  SkTimekeeper *keeper = sk_game_state_is_hosted (state) ? self->keeper : self->local_keeper;
  SkTable *table = sk_table_new (state, only_watched ? NULL : self->archive,
                                 state->terms.elsewhere ? NULL : keeper, drivers);

  add_usual_terms (self, state);
  table->paused = paused && !sk_game_state_is_hosted (table->state);
  g_hash_table_insert (self->tables, state->id.text, table);
  g_object_weak_ref (G_OBJECT (table), on_table_gone, self);
  g_signal_connect_object (table, "changed", G_CALLBACK (on_table_changed), self,
                           G_CONNECT_SWAPPED);
  return table;
}

SkTable *
sk_lobby_adopt (SkLobby *self, SkGameState *state)
{
  SkTable *table = state ? g_hash_table_lookup (self->tables, state->id.text) : NULL;

  if (table != NULL) {
    sk_game_state_free (state);
    return g_object_ref (table);
  }
  if (state == NULL)
    return NULL;
  table = table_new (self, state, NULL, TRUE);
  /* With a fault, another process may be hosting this game. */
  if (sk_archive_fault (self->archive) == NULL) {
    sk_table_resume (table);
    sk_lobby_wake (self, table);
    update_holds (self, table);
  }
  return table;
}

/* An overloaded server refuses new games, never moves in a running one. A contest limits its own
 * games, and so does a quota. */
static gboolean
check_room (SkLobby *self, const SkGameState *state, GError **error)
{
  gboolean is_limited = state->terms.starts_at_once || state->terms.quota != NULL;

  if (!sk_game_state_is_hosted (state) || state->terms.elsewhere)
    return TRUE;
  if ((int) g_hash_table_size (self->running) >= sk_lobby_max_live (self))
    return sk_play_fail (error, SK_PLAY_ERROR_TOO_MANY_GAMES, NULL);
  for (SkSide side = SK_WHITE; side <= SK_BLACK && !is_limited; side++)
    if (state->seats[side].kind == SK_SEAT_COMPUTER && sk_computer_is_overloaded (state, side))
      return sk_play_fail (error, SK_PLAY_ERROR_BUSY, NULL);
  return sk_lobby_check_quota (self, state, error);
}

SkTable *
sk_lobby_add (SkLobby *self, SkGameState *state, SkDriver *const drivers[2], gboolean paused,
              GError **error)
{
  g_autoptr (SkTable) table = NULL;

  if (*state->id.text == '\0')
    state->id = sk_archive_new_id (self->archive);
  table = table_new (self, state, drivers, paused);
  if (!check_room (self, state, error) || !sk_table_begin (table, error))
    return NULL;

  update_holds (self, table);
  g_signal_emit (self, signals[TABLE_ADDED], 0, table);
  if (sk_game_ply (state->game) > 0)
    g_signal_emit (self, signals[HISTORY_CHANGED], 0);
  return g_steal_pointer (&table);
}

static void
on_time_changed (SkLobby *self, SkTimekeeper *keeper)
{
  g_autoptr (GPtrArray) tables = sk_lobby_live_tables (self);

  for (guint i = 0; i < tables->len; i++) {
    SkTable *table = tables->pdata[i];

    if (table->keeper != keeper)
      continue;
    sk_table_update_clock (table);
    if (sk_clock_is_used (sk_table_clock (table)))
      sk_table_announce (table);
    else
      sk_table_schedule (table);
  }
}

char *
sk_lobby_default_path (SkHost host)
{
  return g_build_filename (g_get_user_data_dir (), "surakarta",
                           host == SK_HOST_WINDOW ? "games.db" : "server.db", NULL);
}

SkLobby *
sk_lobby_new (const char *path, SkHost host)
{
  SkLobby *self = g_object_new (SK_TYPE_LOBBY, NULL);
  g_autoptr (GPtrArray) running = NULL;

  self->host = host;
  self->path = g_strdup (path);
  self->archive = sk_archive_open (path);
  self->keeper = sk_timekeeper_new (self->archive);
  self->local_keeper = sk_timekeeper_new (NULL);
  g_signal_connect_object (self->keeper, "changed", G_CALLBACK (on_time_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->local_keeper, "changed", G_CALLBACK (on_time_changed), self,
                           G_CONNECT_SWAPPED);
  self->history = sk_history_new (path, self->archive);
  running = sk_archive_load_running (self->archive);
  for (guint i = 0; i < running->len; i++)
    g_object_unref (sk_lobby_adopt (self, running->pdata[i]));
  if (sk_lobby_fault (self) == NULL)
    sk_lobby_find_sleepers (self);
  return self;
}

const char *
sk_lobby_path (SkLobby *self)
{
  return self->path;
}

const GError *
sk_lobby_fault (SkLobby *self)
{
  return sk_archive_fault (self->archive);
}

SkArchive *
sk_lobby_archive (SkLobby *self)
{
  return self->archive;
}

SkTimekeeper *
sk_lobby_timekeeper (SkLobby *self)
{
  return self->keeper;
}

SkHistory *
sk_lobby_history (SkLobby *self)
{
  return self->history;
}

int
sk_lobby_max_live (SkLobby *self)
{
  return self->host == SK_HOST_WINDOW ? 256 : 10000;
}

static int
compare_serials (gconstpointer first, gconstpointer second)
{
  const SkTable *a = *(SkTable *const *) first, *b = *(SkTable *const *) second;

  return (a->serial > b->serial) - (a->serial < b->serial);
}

static GPtrArray *
list_tables (SkLobby *self, gboolean finished_too)
{
  GPtrArray *tables = g_ptr_array_new_with_free_func (g_object_unref);
  GHashTableIter iterator;
  gpointer table;

  g_hash_table_iter_init (&iterator, self->tables);
  while (g_hash_table_iter_next (&iterator, NULL, &table))
    if (finished_too || sk_table_status (table) != SK_STATUS_OVER)
      g_ptr_array_add (tables, g_object_ref (table));
  g_ptr_array_sort (tables, compare_serials);
  return tables;
}

GPtrArray *
sk_lobby_live_tables (SkLobby *self)
{
  return list_tables (self, FALSE);
}

void
sk_lobby_flush (SkLobby *self)
{
  g_autoptr (GPtrArray) tables = list_tables (self, TRUE);

  for (guint i = 0; i < tables->len; i++)
    sk_table_flush (tables->pdata[i]);
}

SkTable *
sk_lobby_create (SkLobby *self, const SkSetup *setup, GError **error)
{
  return sk_lobby_add (self, sk_game_state_from_setup (setup), setup->drivers, FALSE, error);
}

SkTable *
sk_lobby_import (SkLobby *self, const SkRecord *record)
{
  return sk_lobby_add (self, sk_game_state_from_record (record), NULL, TRUE, NULL);
}

SkTable *
sk_lobby_load (SkLobby *self, const char *id, GError **error)
{
  SkTable *table = g_hash_table_lookup (self->tables, id);

  return table ? g_object_ref (table)
               : sk_lobby_adopt (self, sk_archive_load (self->archive, id, error));
}

SkTable *
sk_lobby_undo (SkLobby *self, SkTable *table)
{
  int ply = sk_game_state_previous_turn (table->state);
  SkGameState *copy;

  if (!sk_table_can_undo (table))
    return g_object_ref (table);
  if (sk_table_status (table) != SK_STATUS_OVER) {
    g_object_ref (table);
    sk_table_seek (table, ply);
    return table;
  }
  copy = sk_game_state_fork (table->state);
  sk_game_state_seek (copy, ply);
  return sk_lobby_add (self, copy, NULL, FALSE, NULL);
}

static void
note_deletion (SkLobby *self)
{
  sk_history_invalidate (self->history);
  g_signal_emit (self, signals[HISTORY_CHANGED], 0);
}

gboolean
sk_lobby_set_deleted (SkLobby *self, const char *id, gboolean deleted, GError **error)
{
  if (g_hash_table_contains (self->running, g_hash_table_lookup (self->tables, id)))
    return sk_play_fail (error, SK_PLAY_ERROR_NOT_OVER, NULL);
  if (!sk_archive_set_deleted (self->archive, id, deleted, error))
    return FALSE;
  note_deletion (self);
  return TRUE;
}

/* A request may still hold the table, but nothing can find it again. */
static void
forget_table (SkLobby *self, SkTable *held)
{
  g_autoptr (SkTable) table = g_object_ref (held);

  sk_table_referee (table, SK_ENDING_ABORTED, SK_NOBODY, NULL);
  g_signal_handlers_disconnect_by_data (table, self);
  g_object_weak_unref (G_OBJECT (table), on_table_gone, self);
  g_hash_table_remove (self->tables, sk_table_id (table));
  sk_lobby_set_running (self, table, FALSE);
}

gboolean
sk_lobby_remove (SkLobby *self, SkRemoval what, const char *key, GError **error)
{
  g_auto (GStrv) ids = sk_archive_remove (self->archive, what, key, error);

  if (ids == NULL)
    return FALSE;
  for (char **id = ids; *id != NULL; id++) {
    SkTable *table = g_hash_table_lookup (self->tables, *id);

    g_hash_table_remove (self->sleepers, *id);
    if (table != NULL)
      forget_table (self, table);
  }
  note_deletion (self);
  return TRUE;
}
