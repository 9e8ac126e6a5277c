#include "app/window/online/hosting.h"

#include "api/client/nearby/advertiser.h"
#include "api/server/server.h"
#include "app/window/text/wording.h"

#define JOIN_REQUEST_TIMEOUT_MS (2 * 60 * 1000)

/* At start-up, a game with a friend opens this computer to other devices only if it has changed
 * within this many days. The first is for an invitation, and the second for a game in play. */
#define INVITATION_DAYS 1
#define IDLE_GAME_DAYS 30

struct _SkHosting {
  GObject parent_instance;
  SkSession *session;
  GSettings *settings;
  SkServer *server;
  SkAdvertiser *advertiser; /* While join requests are accepted */
  char *faults[SK_N_LISTENERS];
  guint check_source;
};

G_DEFINE_FINAL_TYPE (SkHosting, sk_hosting, G_TYPE_OBJECT)

static const SkAccess access_for[SK_N_LISTENERS] = { SK_ACCESS_OPEN, SK_ACCESS_KEYED };

static gboolean
uses_listener (SkTable *table, SkListenerKind listener)
{
  for (SkSide side = SK_WHITE; side <= SK_BLACK && !sk_table_terms (table)->elsewhere; side++) {
    const SkSeat *seat = sk_table_seat (table, side);

    if (seat->kind == SK_SEAT_REMOTE && seat->invited == (listener == SK_LISTENER_FRIENDS))
      return TRUE;
  }
  return FALSE;
}

/* Returns the newest such game, or NULL. The lobby holds every table with a remote seat. */
static SkTable *
find_game_with (SkHosting *self, SkListenerKind listener, gboolean (*counts) (SkTable *table))
{
  g_autoptr (GPtrArray) tables = sk_lobby_live_tables (sk_session_lobby (self->session));

  for (guint i = tables->len; i-- > 0;)
    if (uses_listener (tables->pdata[i], listener) && counts (tables->pdata[i]))
      return tables->pdata[i];
  return NULL;
}

static gboolean
is_players_own (SkTable *table)
{
  return sk_table_has_seat (table, SK_SEAT_PERSON);
}

static gboolean
is_in_play (SkTable *table)
{
  return sk_table_status (table) == SK_STATUS_PLAYING;
}

static gboolean
is_of_a_contest (SkTable *table)
{
  return *sk_table_terms (table)->contest != '\0';
}

gboolean
sk_hosting_has_players (SkHosting *self, SkListenerKind listener)
{
  /* An entrant may have connected through either listener. */
  return sk_hosting_url (self, listener) != NULL &&
         (find_game_with (self, listener, is_in_play) ||
          find_game_with (self, SK_LISTENER_BOTS, is_of_a_contest));
}

gboolean
sk_hosting_serves (SkHosting *self, SkTable *table)
{
  for (SkListenerKind listener = 0; listener < SK_N_LISTENERS; listener++)
    if (uses_listener (table, listener) && sk_hosting_url (self, listener) == NULL)
      return FALSE;
  return TRUE;
}

SkTable *
sk_hosting_invitation (SkHosting *self)
{
  return find_game_with (self, SK_LISTENER_FRIENDS, is_players_own);
}

/* Each table is marked as reachable or not, so that nobody loses on time while a listener is off.
 */
static void
on_listeners_changed (SkHosting *self)
{
  g_autoptr (GPtrArray) tables = sk_lobby_live_tables (sk_session_lobby (self->session));
  gboolean listens =
      sk_hosting_url (self, SK_LISTENER_BOTS) || sk_hosting_url (self, SK_LISTENER_FRIENDS);

  for (guint i = 0; i < tables->len; i++) {
    SkTable *table = tables->pdata[i];

    if (uses_listener (table, SK_LISTENER_BOTS) || uses_listener (table, SK_LISTENER_FRIENDS))
      sk_table_set_reachable (table,
                              is_players_own (table) ? sk_hosting_serves (self, table) : listens);
  }
  g_signal_emit_by_name (self, "changed");
}

void
sk_hosting_listen (SkHosting *self, SkListenerKind listener, int port)
{
  g_autoptr (GError) error = NULL;

  if (port == SK_SAVED_PORT && sk_hosting_url (self, listener) != NULL)
    return;
  if (port == SK_SAVED_PORT)
    port = g_settings_get_int (self->settings,
                               listener == SK_LISTENER_BOTS ? "api-port" : "invite-port");

  g_clear_pointer (&self->faults[listener], g_free);
  if (!sk_server_listen (self->server, access_for[listener], NULL, port, &error))
    self->faults[listener] = g_strdup (error->message);
  on_listeners_changed (self);
}

void
sk_hosting_stop (SkHosting *self, SkListenerKind listener)
{
  if (sk_hosting_url (self, listener) == NULL && self->faults[listener] == NULL)
    return;
  g_clear_pointer (&self->faults[listener], g_free);
  sk_server_stop (self->server, access_for[listener]);
  on_listeners_changed (self);
}

static gboolean
has_open_contests (SkHosting *self)
{
  return g_settings_get_boolean (self->settings, "open-contests");
}

/* After the end the friend can still see the result and ask for a rematch, until the player
 * moves on to another game or ends the invitation. */
static gboolean
is_invitation_over (SkHosting *self)
{
  SkTable *own = sk_session_own_table (self->session);
  gboolean lingering =
      uses_listener (own, SK_LISTENER_FRIENDS) && sk_table_empty_seat (own) == SK_NOBODY;

  return !lingering && !find_game_with (self, SK_LISTENER_FRIENDS, is_players_own);
}

gboolean
sk_hosting_can_end_invitation (SkHosting *self)
{
  return sk_hosting_url (self, SK_LISTENER_FRIENDS) != NULL && !has_open_contests (self) &&
         !find_game_with (self, SK_LISTENER_FRIENDS, is_players_own);
}

static void
check_invitation (gpointer data)
{
  SkHosting *self = data;

  self->check_source = 0;
  if (is_invitation_over (self) && !has_open_contests (self))
    sk_hosting_stop (self, SK_LISTENER_FRIENDS);
}

/* This is deferred, because the change may come from a request to the listener that must stop. */
static void
on_session_changed (SkHosting *self)
{
  if (self->check_source == 0)
    self->check_source = g_idle_add_once (check_invitation, self);
}

static void
on_open_contests_changed (SkHosting *self)
{
  if (has_open_contests (self))
    sk_hosting_listen (self, SK_LISTENER_FRIENDS, SK_SAVED_PORT);
  else
    on_session_changed (self);
}

SkJoinRequests *
sk_hosting_join_requests (SkHosting *self)
{
  return sk_server_join_requests (self->server);
}

void
sk_hosting_set_nearby (SkHosting *self, gboolean nearby)
{
  SkTable *table = sk_session_table (self->session);

  if (!nearby)
    sk_join_requests_close (sk_hosting_join_requests (self));
  else if (self->advertiser == NULL && sk_table_status (table) == SK_STATUS_WAITING &&
           uses_listener (table, SK_LISTENER_FRIENDS) && sk_hosting_serves (self, table))
    sk_join_requests_open (sk_hosting_join_requests (self), table, JOIN_REQUEST_TIMEOUT_MS);
}

char *
sk_hosting_nearby_trouble (SkHosting *self)
{
  return self->advertiser ? sk_advertiser_describe_error (self->advertiser) : NULL;
}

static void
emit_nearby_changed (gpointer self)
{
  g_signal_emit_by_name (self, "nearby-changed");
}

static void
on_join_requests_changed (SkHosting *self, SkJoinRequests *join_requests)
{
  SkTable *table = sk_join_requests_table (join_requests);

  if (table == NULL)
    g_clear_pointer (&self->advertiser, sk_advertiser_free);
  else if (self->advertiser == NULL)
    self->advertiser = sk_advertiser_new (table, sk_server_port (self->server, SK_ACCESS_KEYED),
                                          emit_nearby_changed, self);
  emit_nearby_changed (self);
}

static void
on_join_requested (SkHosting *self, const char *name, SkJoinRequests *join_requests)
{
  g_autofree char *sentence = g_strdup_printf (_ ("%s asks to join your game."), name);

  if (sk_join_requests_count (join_requests) == 1)
    sk_session_notify (self->session, sentence);
}

static void
on_table_replaced (SkHosting *self)
{
  SkTable *table = sk_session_table (self->session);

  sk_hosting_set_nearby (self, FALSE);
  for (SkListenerKind listener = 0; listener < SK_N_LISTENERS; listener++)
    if (sk_table_is_live_remote (table) && is_players_own (table) &&
        uses_listener (table, listener))
      sk_hosting_listen (self, listener, SK_SAVED_PORT);
}

SkSession *
sk_hosting_session (SkHosting *self)
{
  return self->session;
}

const char *
sk_hosting_url (SkHosting *self, SkListenerKind listener)
{
  return sk_server_url (self->server, access_for[listener]);
}

const char *
sk_hosting_fault (SkHosting *self, SkListenerKind listener)
{
  return self->faults[listener];
}

const char *
sk_hosting_trouble (SkHosting *self, SkListenerKind listener)
{
  if (self->faults[listener] == NULL)
    return NULL;
  return listener == SK_LISTENER_BOTS
             ? _ ("Bots cannot connect. The Network page of Preferences says why.")
             : _ ("Your friend cannot connect. The Network page of Preferences says why.");
}

gboolean
sk_hosting_set_public_url (SkHosting *self, const char *url, GError **error)
{
  if (!sk_server_set_public_url (self->server, url, error))
    return FALSE;
  g_settings_set_string (self->settings, "public-url", url);
  g_signal_emit_by_name (self, "changed");
  return TRUE;
}

GStrv
sk_hosting_addresses (SkHosting *self)
{
  g_autofree char *public_url = g_settings_get_string (self->settings, "public-url");
  g_auto (GStrv) network = sk_network_addresses ();
  g_autoptr (GStrvBuilder) addresses = g_strv_builder_new ();

  if (*public_url != '\0')
    g_strv_builder_add (addresses, public_url);
  g_strv_builder_addv (addresses, (const char **) network);
  return g_strv_builder_end (addresses);
}

char *
sk_hosting_invite_link (SkHosting *self, SkTable *table, const char *address, GError **error)
{
  gboolean is_public_url = strstr (address, "://") != NULL;

  g_return_val_if_fail (uses_listener (table, SK_LISTENER_FRIENDS), NULL);

  return sk_server_invite_link (self->server, table, is_public_url ? NULL : address, error);
}

char *
sk_hosting_dashboard_link (SkHosting *self)
{
  sk_hosting_listen (self, SK_LISTENER_BOTS, SK_SAVED_PORT);
  if (sk_hosting_url (self, SK_LISTENER_BOTS) == NULL)
    return NULL;
  return sk_server_dashboard_link (self->server, SK_ACCESS_OPEN, NULL);
}

static gboolean
is_recent_and_own (SkTable *table)
{
  int days = is_in_play (table) ? IDLE_GAME_DAYS : INVITATION_DAYS;

  return is_players_own (table) &&
         g_get_real_time () - sk_table_changed (table) * G_TIME_SPAN_SECOND <
             days * G_TIME_SPAN_DAY;
}

/* An older game is served again when it is put on the board, or when its invitation is retried. */
static gboolean
expects_friend (SkHosting *self)
{
  SkTable *shown = sk_session_table (self->session);

  return find_game_with (self, SK_LISTENER_FRIENDS, is_recent_and_own) ||
         (is_in_play (shown) && is_players_own (shown) &&
          uses_listener (shown, SK_LISTENER_FRIENDS));
}

SkHosting *
sk_hosting_new (SkSession *session)
{
  SkHosting *self = g_object_new (SK_TYPE_HOSTING, NULL);
  g_autofree char *public_url = g_settings_get_string (sk_session_settings (session), "public-url");

  self->session = g_object_ref (session);
  self->settings = sk_session_settings (session);
  self->server = sk_server_new (sk_session_lobby (session));
  sk_server_hide_private_games (self->server);
  sk_server_set_public_url (self->server, public_url, NULL);
  g_signal_connect_swapped (sk_hosting_join_requests (self), "changed",
                            G_CALLBACK (on_join_requests_changed), self);
  g_signal_connect_swapped (sk_hosting_join_requests (self), "requested",
                            G_CALLBACK (on_join_requested), self);
  g_signal_connect_swapped (session, "table-replaced", G_CALLBACK (on_table_replaced), self);
  g_signal_connect_swapped (session, "changed", G_CALLBACK (on_session_changed), self);
  g_signal_connect_object (self->settings, "changed::open-contests",
                           G_CALLBACK (on_open_contests_changed), self, G_CONNECT_SWAPPED);

  if (g_settings_get_boolean (self->settings, "api-enabled") ||
      find_game_with (self, SK_LISTENER_BOTS, is_players_own))
    sk_hosting_listen (self, SK_LISTENER_BOTS, SK_SAVED_PORT);
  if (has_open_contests (self) || expects_friend (self))
    sk_hosting_listen (self, SK_LISTENER_FRIENDS, SK_SAVED_PORT);
  on_listeners_changed (self);
  return self;
}

static void
sk_hosting_dispose (GObject *object)
{
  SkHosting *self = SK_HOSTING (object);

  if (self->session != NULL)
    g_signal_handlers_disconnect_by_data (self->session, self);
  g_clear_handle_id (&self->check_source, g_source_remove);
  g_clear_pointer (&self->server, sk_server_free);
  g_clear_object (&self->session);
  for (SkListenerKind listener = 0; listener < SK_N_LISTENERS; listener++)
    g_clear_pointer (&self->faults[listener], g_free);
  G_OBJECT_CLASS (sk_hosting_parent_class)->dispose (object);
}

static void
sk_hosting_class_init (SkHostingClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sk_hosting_dispose;
  g_signal_new ("changed", SK_TYPE_HOSTING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("nearby-changed", SK_TYPE_HOSTING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
sk_hosting_init (SkHosting *self)
{
}
