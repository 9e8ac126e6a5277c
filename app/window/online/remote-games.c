#include "app/window/online/remote-games.h"

#include "app/window/online/seats-file.h"

/* In which to see a result, before the contest's next game may take the board. */
#define BREATHER_MS 4000

struct _SkVisits {
  GObject parent_instance;
  SkSession *session; /* It holds this */
  SkSeatsFile *file;  /* NULL if another program holds the archive, and so this file too */
  GPtrArray *visits;
  guint tidy_source;
};

G_DEFINE_FINAL_TYPE (SkVisits, sk_visits, G_TYPE_OBJECT)

typedef struct {
  SkVisits *owner;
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

static SkBookmark
bookmark_of (const Visit *visit)
{
  SkClient *client = visit->client;
  SkBookmark bookmark = { .entrant = *sk_client_link (client),
                          .seat = *sk_client_seat (client),
                          .is_leaving = sk_client_stage (client) == SK_CLIENT_LEAVING,
                          .pending = sk_client_list_pending (client) };

  if (is_contest (visit) && sk_client_stage (client) != SK_CLIENT_FINISHED)
    bookmark.contest = g_strdup (sk_client_welcome (client)->contest);
  if (has_seat_to_keep (visit))
    g_strlcpy (bookmark.game.text, sk_table_id (visit->table), sizeof bookmark.game.text);
  return bookmark;
}

static void
save (SkVisits *self)
{
  g_autoptr (GArray) bookmarks = sk_bookmarks_new ();

  if (self->file == NULL)
    return;
  for (guint i = 0; i < self->visits->len; i++) {
    SkBookmark bookmark = bookmark_of (self->visits->pdata[i]);

    g_array_append_val (bookmarks, bookmark);
  }
  sk_seats_file_save (self->file, bookmarks);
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

static gboolean
tidy (gpointer visits)
{
  SkVisits *self = visits;

  self->tidy_source = 0;
  for (guint i = self->visits->len; i-- > 0;)
    if (!matters (self->visits->pdata[i]))
      g_ptr_array_remove_index (self->visits, i);
  save (self);
  return G_SOURCE_REMOVE;
}

/* Later, because the change may come from a client that is to go. */
static void
tidy_soon (SkVisits *self)
{
  if (self->tidy_source == 0 && self->visits->len > 0)
    self->tidy_source = g_idle_add (tidy, self);
}

static gboolean
end_breather (gpointer data)
{
  Visit *visit = data;

  visit->breather_source = 0;
  if (sk_client_is_between_games (visit->client))
    sk_client_play_on (visit->client);
  return G_SOURCE_REMOVE;
}

static void
on_client_changed (Visit *visit)
{
  SkVisits *self = visit->owner;
  gboolean is_new = g_set_object (&visit->table, sk_client_table (visit->client));
  g_autofree char *missed = is_new ? sk_client_describe_missed (visit->client) : NULL;

  save (self);
  if (is_new)
    sk_session_show (self->session, visit->table);
  if (missed != NULL)
    g_signal_emit_by_name (self->session, "news", missed, NULL);
  if (is_contest (visit) && sk_client_is_between_games (visit->client) && !visit->breather_source)
    visit->breather_source = g_timeout_add (BREATHER_MS, end_breather, visit);
  g_signal_emit_by_name (self, "changed");
  tidy_soon (self);
}

static Visit *
add (SkVisits *self, SkClient *client)
{
  Visit *visit = g_new (Visit, 1);

  *visit = (Visit){ self, g_object_ref (client) };
  g_ptr_array_add (self->visits, visit);
  g_signal_connect_swapped (client, "changed", G_CALLBACK (on_client_changed), visit);
  return visit;
}

void
sk_visits_keep (SkVisits *self, SkClient *client)
{
  on_client_changed (add (self, client));
}

void
sk_visits_drop (SkVisits *self, SkClient *client)
{
  for (guint i = self->visits->len; i-- > 0;)
    if (((Visit *) self->visits->pdata[i])->client == client)
      g_ptr_array_remove_index (self->visits, i);
  save (self);
  g_signal_emit_by_name (self, "changed");
}

static gboolean
can_take_up (SkVisits *self, SkTable *table, const SkSetup *setup, SkSide side)
{
  const SkGame *game = sk_table_game (table);

  for (guint i = 0; i < self->visits->len; i++)
    if (((Visit *) self->visits->pdata[i])->table == table)
      return FALSE;
  return sk_table_terms (table)->elsewhere && sk_table_person (table) == side &&
         sk_rules_equal (sk_game_rules (game), &setup->rules) &&
         sk_position_equal (sk_game_position_at (game, 0), setup->start);
}

/* A link that is opened again leads to the game that History already has. */
static SkTable *
lay_table (gpointer visits, SkSetup *setup, SkSide side, GError **error)
{
  SkVisits *self = visits;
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
sk_visits_new_client (SkVisits *self, const SkLink *link)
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
sk_visits_return (SkVisits *self, const SkLink *link)
{
  for (guint i = 0; i < self->visits->len; i++) {
    const Visit *visit = self->visits->pdata[i];
    /* An entrant whose token no longer works has been given a new link. */
    gboolean is_out =
        is_contest (visit) && (sk_client_stage (visit->client) == SK_CLIENT_FINISHED ||
                               g_error_matches (sk_client_trouble (visit->client), SK_CLIENT_ERROR,
                                                SK_CLIENT_ERROR_REFUSED));

    if (!is_same_place (link, sk_client_link (visit->client)) &&
        !is_same_place (link, sk_client_seat (visit->client)))
      continue;
    if (is_out) {
      sk_visits_drop (self, visit->client);
      return FALSE;
    }
    if (visit->table != NULL)
      sk_session_show (self->session, visit->table);
    return TRUE;
  }
  return FALSE;
}

SkClient *
sk_visits_contest (SkVisits *self)
{
  for (guint i = self->visits->len; i-- > 0;)
    if (is_contest (self->visits->pdata[i]))
      return ((Visit *) self->visits->pdata[i])->client;
  return NULL;
}

static void
resume (SkVisits *self, const SkBookmark *bookmark)
{
  g_autoptr (SkTable) table = NULL;
  g_autoptr (SkClient) client = NULL;

  if (*bookmark->game.text != '\0')
    table = sk_lobby_load (sk_session_lobby (self->session), bookmark->game.text, NULL);
  if (table != NULL && !sk_table_terms (table)->elsewhere)
    g_clear_object (&table);
  if (bookmark->contest == NULL && table == NULL)
    return;
  client = sk_visits_new_client (self, bookmark->contest ? &bookmark->entrant : &bookmark->seat);
  sk_client_resume (client, bookmark, table);
  add (self, client)->table = g_steal_pointer (&table);
}

void
sk_visits_start (SkSession *session, const char *archive_path)
{
  SkVisits *self = g_object_new (SK_TYPE_VISITS, NULL);
  g_autoptr (GArray) bookmarks = NULL;

  self->session = session;
  g_object_set_data_full (G_OBJECT (session), "visits", self, g_object_unref);
  g_signal_connect_object (session, "table-replaced", G_CALLBACK (tidy_soon), self,
                           G_CONNECT_SWAPPED);
  if (sk_lobby_fault (sk_session_lobby (session)) != NULL)
    return;
  self->file = sk_seats_file_new (archive_path);
  bookmarks = sk_seats_file_load (self->file);
  for (guint i = 0; i < bookmarks->len; i++)
    resume (self, &g_array_index (bookmarks, SkBookmark, i));
}

SkVisits *
sk_visits_of (SkSession *session)
{
  return g_object_get_data (G_OBJECT (session), "visits");
}

static void
sk_visits_finalize (GObject *object)
{
  SkVisits *self = SK_VISITS (object);

  g_clear_handle_id (&self->tidy_source, g_source_remove);
  g_ptr_array_unref (self->visits);
  g_clear_pointer (&self->file, sk_seats_file_free);
  G_OBJECT_CLASS (sk_visits_parent_class)->finalize (object);
}

static void
sk_visits_class_init (SkVisitsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_visits_finalize;
  g_signal_new ("changed", SK_TYPE_VISITS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sk_visits_init (SkVisits *self)
{
  self->visits = g_ptr_array_new_with_free_func (visit_free);
}
