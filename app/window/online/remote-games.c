#include "app/window/online/remote-games.h"

#include "app/window/online/saved-seats-file.h"
#include "app/window/text/wording.h"

/* How long a result stays on the board before the contest's next game may replace it. */
#define RESULT_PAUSE_MS 4000

struct _SkRemoteGames {
  GObject parent_instance;
  SkSession *session; /* The owner */
  SkSeatsFile file;   /* It has no path if another program holds the archive */
  GPtrArray *games;   /* Of RemoteGame */
  guint prune_source;
};

G_DEFINE_FINAL_TYPE (SkRemoteGames, sk_remote_games, G_TYPE_OBJECT)

typedef struct {
  SkRemoteGames *owner;
  SkClient *client;
  SkTable *table; /* The last one that was put on the board */
  guint pause_source;
} RemoteGame;

static void
remote_game_free (gpointer data)
{
  RemoteGame *remote = data;

  g_clear_handle_id (&remote->pause_source, g_source_remove);
  g_signal_handlers_disconnect_by_data (remote->client, remote);
  g_object_unref (remote->client);
  g_clear_object (&remote->table);
  g_free (remote);
}

static gboolean
is_contest (const RemoteGame *remote)
{
  return sk_client_state (remote->client)->link.kind == SK_LINK_CONTEST;
}

/* Whether the next run must resume this table. */
static gboolean
has_seat_to_save (const RemoteGame *remote)
{
  return remote->table != NULL && sk_client_state (remote->client)->side != SK_NOBODY &&
         ((sk_client_state (remote->client)->stage == SK_CLIENT_SEATED &&
           !sk_client_is_between_games (remote->client)) ||
          sk_table_rematch_offer (remote->table) != SK_NOBODY);
}

static SkSavedSeat
saved_seat_of (const RemoteGame *remote)
{
  SkClient *client = remote->client;
  SkSavedSeat saved = { .entrant = sk_client_state (client)->link,
                        .seat = sk_client_state (client)->seat,
                        .is_leaving = sk_client_state (client)->stage == SK_CLIENT_LEAVING,
                        .pending = sk_client_list_pending (client) };

  if (is_contest (remote) && sk_client_state (client)->stage != SK_CLIENT_FINISHED)
    saved.contest = g_strdup (sk_client_state (client)->preview.contest);
  if (remote->table != NULL && sk_table_status (remote->table) == SK_STATUS_WAITING)
    saved.invitation = sk_client_state (client)->invitation;
  if (has_seat_to_save (remote))
    g_strlcpy (saved.game.text, sk_table_id (remote->table), sizeof saved.game.text);
  return saved;
}

static void
save (SkRemoteGames *self)
{
  g_autoptr (GArray) saved_seats = sk_saved_seats_new ();

  if (self->file.path == NULL)
    return;
  for (guint i = 0; i < self->games->len; i++) {
    SkSavedSeat saved = saved_seat_of (self->games->pdata[i]);

    g_array_append_val (saved_seats, saved);
  }
  sk_seats_file_save (&self->file, saved_seats);
}

/* A finished game keeps its client while it is shown or is the player's own, to allow a rematch. */
static gboolean
is_needed (const RemoteGame *remote)
{
  SkSession *session = remote->owner->session;

  return is_contest (remote) || remote->table == sk_session_table (session) ||
         remote->table == sk_session_own_table (session) ||
         (sk_client_state (remote->client)->side != SK_NOBODY &&
          !sk_client_is_between_games (remote->client));
}

static void
prune (gpointer remote_games)
{
  SkRemoteGames *self = remote_games;

  self->prune_source = 0;
  for (guint i = self->games->len; i-- > 0;)
    if (!is_needed (self->games->pdata[i]))
      g_ptr_array_remove_index (self->games, i);
  save (self);
}

/* This is deferred, because the change may come from a client that must be freed. */
static void
prune_soon (SkRemoteGames *self)
{
  if (self->prune_source == 0 && self->games->len > 0)
    self->prune_source = g_idle_add_once (prune, self);
}

static void
end_pause (gpointer data)
{
  RemoteGame *remote = data;

  remote->pause_source = 0;
  if (sk_client_is_between_games (remote->client))
    sk_client_play_on (remote->client);
}

static void
on_client_changed (RemoteGame *remote)
{
  SkRemoteGames *self = remote->owner;
  gboolean is_new = g_set_object (&remote->table, sk_client_state (remote->client)->table);
  g_autofree char *missed = is_new ? sk_client_describe_missed (remote->client) : NULL;

  save (self);
  if (is_new)
    sk_session_show (self->session, remote->table);
  if (missed != NULL)
    g_signal_emit_by_name (self->session, "notice", missed, NULL);
  if (is_contest (remote) && sk_client_is_between_games (remote->client) && !remote->pause_source)
    remote->pause_source = g_timeout_add_once (RESULT_PAUSE_MS, end_pause, remote);
  g_signal_emit_by_name (self, "changed");
  prune_soon (self);
}

static void
on_client_refused (RemoteGame *remote, const char *sentence)
{
  sk_session_tell (remote->owner->session, remote->table, sentence);
}

static RemoteGame *
add (SkRemoteGames *self, SkClient *client)
{
  RemoteGame *remote = g_new (RemoteGame, 1);

  *remote = (RemoteGame){ self, g_object_ref (client) };
  g_ptr_array_add (self->games, remote);
  g_signal_connect_swapped (client, "changed", G_CALLBACK (on_client_changed), remote);
  g_signal_connect_swapped (client, "refused", G_CALLBACK (on_client_refused), remote);
  return remote;
}

void
sk_remote_games_add (SkRemoteGames *self, SkClient *client)
{
  on_client_changed (add (self, client));
}

void
sk_remote_games_remove (SkRemoteGames *self, SkClient *client)
{
  for (guint i = self->games->len; i-- > 0;)
    if (((RemoteGame *) self->games->pdata[i])->client == client)
      g_ptr_array_remove_index (self->games, i);
  save (self);
  g_signal_emit_by_name (self, "changed");
}

static SkClient *
client_of (SkRemoteGames *self, SkTable *table)
{
  for (guint i = 0; i < self->games->len; i++)
    if (((RemoteGame *) self->games->pdata[i])->table == table)
      return ((RemoteGame *) self->games->pdata[i])->client;
  return NULL;
}

const SkLink *
sk_remote_games_invitation (SkRemoteGames *self, SkTable *table)
{
  SkClient *client = client_of (self, table);
  const SkLink *link = client ? &sk_client_state (client)->invitation : NULL;

  return link != NULL && *link->token != '\0' ? link : NULL;
}

/* The host's own words would ask for a secret, which the window has no field for. */
const char *
sk_remote_error_sentence (const GError *error)
{
  if (g_error_matches (error, SK_CLIENT_ERROR, SK_CLIENT_ERROR_NAME))
    return _ ("That name is somebody else’s there. Choose another.");
  return error ? error->message : NULL;
}

/* A game that was called off here may still be going on at its host. */
static gboolean
can_reuse (SkRemoteGames *self, SkTable *table, const SkSetup *setup, SkSide side)
{
  const SkGame *game = sk_table_game (table);

  return client_of (self, table) == NULL && sk_game_result (game).reason != SK_ENDING_ABORTED &&
         sk_table_terms (table)->elsewhere && sk_table_person (table) == side &&
         sk_rules_equal (sk_game_rules (game), &setup->rules) &&
         sk_position_equal (sk_game_position_at (game, 0), setup->start);
}

/* A link that is opened again leads to the game that History already has. */
static SkTable *
make_table (gpointer remote_games, SkSetup *setup, SkSide side, GError **error)
{
  SkRemoteGames *self = remote_games;
  SkLobby *lobby = sk_session_lobby (self->session);
  g_autoptr (SkTable) known = sk_lobby_load (lobby, setup->id.text, NULL);

  if (known != NULL && can_reuse (self, known, setup, side))
    return g_steal_pointer (&known);
  if (known != NULL)
    setup->id = (SkGameId){ "" };
  if (side != SK_NOBODY)
    setup->seats[side] = (SkSeat){ SK_SEAT_PERSON, .name = setup->seats[side].name };
  return sk_lobby_create (lobby, setup, error);
}

SkClient *
sk_remote_games_new_client (SkRemoteGames *self, const SkLink *link)
{
  return sk_client_new (link, make_table, self);
}

/* The player is one entrant in a contest, so the tokens of its links are not compared. */
static gboolean
is_same_target (const SkLink *a, const SkLink *b)
{
  return a->kind == b->kind && g_str_equal (a->origin, b->origin) &&
         g_str_equal (a->id.text, b->id.text) &&
         (a->kind == SK_LINK_CONTEST || g_str_equal (a->token, b->token));
}

gboolean
sk_remote_games_show (SkRemoteGames *self, const SkLink *link)
{
  for (guint i = 0; i < self->games->len; i++) {
    const RemoteGame *remote = self->games->pdata[i];
    /* A link that has been refused is tried afresh, since an entrant may have a new one. */
    gboolean is_stale = sk_client_state (remote->client)->stage == SK_CLIENT_FINISHED ||
                        g_error_matches (sk_client_state (remote->client)->error, SK_CLIENT_ERROR,
                                         SK_CLIENT_ERROR_REFUSED);

    if (!is_same_target (link, &sk_client_state (remote->client)->link) &&
        !is_same_target (link, &sk_client_state (remote->client)->seat))
      continue;
    if (is_stale) {
      sk_remote_games_remove (self, remote->client);
      return FALSE;
    }
    if (remote->table != NULL)
      sk_session_show (self->session, remote->table);
    return TRUE;
  }
  return FALSE;
}

SkClient *
sk_remote_games_contest (SkRemoteGames *self)
{
  for (guint i = self->games->len; i-- > 0;)
    if (is_contest (self->games->pdata[i]))
      return ((RemoteGame *) self->games->pdata[i])->client;
  return NULL;
}

static void
resume (SkRemoteGames *self, const SkSavedSeat *saved)
{
  g_autoptr (SkTable) table = NULL;
  g_autoptr (SkClient) client = NULL;

  if (*saved->game.text != '\0')
    table = sk_lobby_load (sk_session_lobby (self->session), saved->game.text, NULL);
  if (table != NULL && !sk_table_terms (table)->elsewhere)
    g_clear_object (&table);
  if (saved->contest == NULL && table == NULL)
    return;
  client = sk_remote_games_new_client (self, saved->contest ? &saved->entrant : &saved->seat);
  sk_client_resume (client, saved, table);
  add (self, client)->table = g_steal_pointer (&table);
}

void
sk_remote_games_start (SkSession *session, const char *archive_path)
{
  SkRemoteGames *self = g_object_new (SK_TYPE_REMOTE_GAMES, NULL);
  g_autoptr (GArray) saved_seats = NULL;

  self->session = session;
  g_object_set_data_full (G_OBJECT (session), "remote-games", self, g_object_unref);
  g_signal_connect_object (session, "table-replaced", G_CALLBACK (prune_soon), self,
                           G_CONNECT_SWAPPED);
  if (sk_lobby_fault (sk_session_lobby (session)) != NULL)
    return;
  saved_seats = sk_seats_file_open (&self->file, archive_path);
  for (guint i = 0; i < saved_seats->len; i++)
    resume (self, &g_array_index (saved_seats, SkSavedSeat, i));
}

SkRemoteGames *
sk_remote_games_of (SkSession *session)
{
  return g_object_get_data (G_OBJECT (session), "remote-games");
}

static void
sk_remote_games_finalize (GObject *object)
{
  SkRemoteGames *self = SK_REMOTE_GAMES (object);

  g_clear_handle_id (&self->prune_source, g_source_remove);
  g_ptr_array_unref (self->games);
  sk_seats_file_clear (&self->file);
  G_OBJECT_CLASS (sk_remote_games_parent_class)->finalize (object);
}

static void
sk_remote_games_class_init (SkRemoteGamesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_remote_games_finalize;
  g_signal_new ("changed", SK_TYPE_REMOTE_GAMES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
sk_remote_games_init (SkRemoteGames *self)
{
  self->games = g_ptr_array_new_with_free_func (remote_game_free);
}
