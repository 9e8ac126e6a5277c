#include "app/window/online/remote-games.h"

#include "app/window/online/seats-file.h"

/* In which to see a result, before the contest's next game may take the board. */
#define BREATHER_MS 4000

struct _SkRemoteGames {
  GObject parent_instance;
  SkSession *session; /* It holds this */
  SkSeatsFile file;   /* It has no path if another program holds the archive */
  GPtrArray *remote_games;
  guint tidy_source;
};

G_DEFINE_FINAL_TYPE (SkRemoteGames, sk_remote_games, G_TYPE_OBJECT)

typedef struct {
  SkRemoteGames *owner;
  SkClient *client;
  SkTable *table; /* The last that has been brought to the board */
  guint breather_source;
} Visit;

static void
visit_free (gpointer data)
{
  Visit *visit = data;

  g_clear_handle_id (&visit->breather_source, g_source_remove);
  g_signal_handlers_disconnect_by_data (visit->client, visit);
  g_object_unref (visit->client);
  g_clear_object (&visit->table);
  g_free (visit);
}

static gboolean
is_contest (const Visit *visit)
{
  return sk_client_link (visit->client)->kind == SK_LINK_CONTEST;
}

/* Whether the next run must go back to its table. */
static gboolean
has_seat_to_keep (const Visit *visit)
{
  return visit->table != NULL && sk_client_side (visit->client) != SK_NOBODY &&
         ((sk_client_stage (visit->client) == SK_CLIENT_SEATED &&
           !sk_client_is_between_games (visit->client)) ||
          sk_table_rematch_offer (visit->table) != SK_NOBODY);
}

static SkSavedSeat
saved_seat_of (const Visit *visit)
{
  SkClient *client = visit->client;
  SkSavedSeat saved = { .entrant = *sk_client_link (client),
                        .seat = *sk_client_seat (client),
                        .is_leaving = sk_client_stage (client) == SK_CLIENT_LEAVING,
                        .pending = sk_client_list_pending (client) };

  if (is_contest (visit) && sk_client_stage (client) != SK_CLIENT_FINISHED)
    saved.contest = g_strdup (sk_client_preview (client)->contest);
  if (has_seat_to_keep (visit))
    g_strlcpy (saved.game.text, sk_table_id (visit->table), sizeof saved.game.text);
  return saved;
}

static void
save (SkRemoteGames *self)
{
  g_autoptr (GArray) saved_seats = sk_saved_seats_new ();

  if (self->file.path == NULL)
    return;
  for (guint i = 0; i < self->remote_games->len; i++) {
    SkSavedSeat saved = saved_seat_of (self->remote_games->pdata[i]);

    g_array_append_val (saved_seats, saved);
  }
  sk_seats_file_save (&self->file, saved_seats);
}

/* A finished game is followed while it is at hand, for the sake of a rematch. */
static gboolean
matters (const Visit *visit)
{
  SkSession *session = visit->owner->session;

  return is_contest (visit) || visit->table == sk_session_table (session) ||
         visit->table == sk_session_own_table (session) ||
         (sk_client_side (visit->client) != SK_NOBODY &&
          !sk_client_is_between_games (visit->client));
}

static void
tidy (gpointer remote_games)
{
  SkRemoteGames *self = remote_games;

  self->tidy_source = 0;
  for (guint i = self->remote_games->len; i-- > 0;)
    if (!matters (self->remote_games->pdata[i]))
      g_ptr_array_remove_index (self->remote_games, i);
  save (self);
}

/* Later, because the change may come from a client that is to go. */
static void
tidy_soon (SkRemoteGames *self)
{
  if (self->tidy_source == 0 && self->remote_games->len > 0)
    self->tidy_source = g_idle_add_once (tidy, self);
}

static void
end_breather (gpointer data)
{
  Visit *visit = data;

  visit->breather_source = 0;
  if (sk_client_is_between_games (visit->client))
    sk_client_play_on (visit->client);
}

static void
on_client_changed (Visit *visit)
{
  SkRemoteGames *self = visit->owner;
  gboolean is_new = g_set_object (&visit->table, sk_client_table (visit->client));
  g_autofree char *missed = is_new ? sk_client_describe_missed (visit->client) : NULL;

  save (self);
  if (is_new)
    sk_session_show (self->session, visit->table);
  if (missed != NULL)
    g_signal_emit_by_name (self->session, "news", missed, NULL);
  if (is_contest (visit) && sk_client_is_between_games (visit->client) && !visit->breather_source)
    visit->breather_source = g_timeout_add_once (BREATHER_MS, end_breather, visit);
  g_signal_emit_by_name (self, "changed");
  tidy_soon (self);
}

static Visit *
add (SkRemoteGames *self, SkClient *client)
{
  Visit *visit = g_new (Visit, 1);

  *visit = (Visit){ self, g_object_ref (client) };
  g_ptr_array_add (self->remote_games, visit);
  g_signal_connect_swapped (client, "changed", G_CALLBACK (on_client_changed), visit);
  return visit;
}

void
sk_remote_games_add (SkRemoteGames *self, SkClient *client)
{
  on_client_changed (add (self, client));
}

void
sk_remote_games_remove (SkRemoteGames *self, SkClient *client)
{
  for (guint i = self->remote_games->len; i-- > 0;)
    if (((Visit *) self->remote_games->pdata[i])->client == client)
      g_ptr_array_remove_index (self->remote_games, i);
  save (self);
  g_signal_emit_by_name (self, "changed");
}

static gboolean
can_take_up (SkRemoteGames *self, SkTable *table, const SkSetup *setup, SkSide side)
{
  const SkGame *game = sk_table_game (table);

  for (guint i = 0; i < self->remote_games->len; i++)
    if (((Visit *) self->remote_games->pdata[i])->table == table)
      return FALSE;
  return sk_table_terms (table)->elsewhere && sk_table_person (table) == side &&
         sk_rules_equal (sk_game_rules (game), &setup->rules) &&
         sk_position_equal (sk_game_position_at (game, 0), setup->start);
}

/* A link that is opened again leads to the game that History already has. */
static SkTable *
lay_table (gpointer remote_games, SkSetup *setup, SkSide side, GError **error)
{
  SkRemoteGames *self = remote_games;
  SkLobby *lobby = sk_session_lobby (self->session);
  g_autoptr (SkTable) known = sk_lobby_load (lobby, setup->id.text, NULL);

  if (known != NULL && can_take_up (self, known, setup, side))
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
  return sk_client_new (link, lay_table, self);
}

/* All of a contest's links lead to the one entrant that the player is there. */
static gboolean
is_same_place (const SkLink *a, const SkLink *b)
{
  return a->kind == b->kind && g_str_equal (a->origin, b->origin) &&
         g_str_equal (a->id.text, b->id.text) &&
         (a->kind == SK_LINK_CONTEST || g_str_equal (a->token, b->token));
}

gboolean
sk_remote_games_show (SkRemoteGames *self, const SkLink *link)
{
  for (guint i = 0; i < self->remote_games->len; i++) {
    const Visit *visit = self->remote_games->pdata[i];
    /* An entrant whose token no longer works has been given a new link. */
    gboolean is_out =
        is_contest (visit) && (sk_client_stage (visit->client) == SK_CLIENT_FINISHED ||
                               g_error_matches (sk_client_last_error (visit->client),
                                                SK_CLIENT_ERROR, SK_CLIENT_ERROR_REFUSED));

    if (!is_same_place (link, sk_client_link (visit->client)) &&
        !is_same_place (link, sk_client_seat (visit->client)))
      continue;
    if (is_out) {
      sk_remote_games_remove (self, visit->client);
      return FALSE;
    }
    if (visit->table != NULL)
      sk_session_show (self->session, visit->table);
    return TRUE;
  }
  return FALSE;
}

SkClient *
sk_remote_games_contest (SkRemoteGames *self)
{
  for (guint i = self->remote_games->len; i-- > 0;)
    if (is_contest (self->remote_games->pdata[i]))
      return ((Visit *) self->remote_games->pdata[i])->client;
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
  g_object_set_data_full (G_OBJECT (session), "visits", self, g_object_unref);
  g_signal_connect_object (session, "table-replaced", G_CALLBACK (tidy_soon), self,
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
  return g_object_get_data (G_OBJECT (session), "visits");
}

static void
sk_remote_games_finalize (GObject *object)
{
  SkRemoteGames *self = SK_REMOTE_GAMES (object);

  g_clear_handle_id (&self->tidy_source, g_source_remove);
  g_ptr_array_unref (self->remote_games);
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
  self->remote_games = g_ptr_array_new_with_free_func (visit_free);
}
