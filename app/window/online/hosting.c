#include "app/window/online/hosting.h"

#include "api/server.h"
#include "app/window/wording.h"

struct _SkHosting {
  GObject parent_instance;
  SkSession *session;
  GSettings *settings;
  SkServer *server;
  char *faults[SK_N_GUESTS];
  guint review_source;
};

G_DEFINE_FINAL_TYPE (SkHosting, sk_hosting, G_TYPE_OBJECT)

static const SkAccess access_for[SK_N_GUESTS] = { SK_ACCESS_OPEN, SK_ACCESS_KEYED };

static gboolean
seats_guest (SkTable *table, SkGuest guest)
{
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
    const SkSeat *seat = sk_table_seat (table, side);

    if (seat->kind == SK_SEAT_REMOTE && seat->invited == (guest == SK_GUEST_FRIEND))
      return TRUE;
  }
  return FALSE;
}

static gboolean
has_game_with (SkHosting *self, SkGuest guest, gboolean (*counts) (SkTable *table))
{
  g_autoptr (GPtrArray) tables = sk_lobby_live_tables (sk_session_lobby (self->session));

  for (guint i = 0; i < tables->len; i++)
    if (seats_guest (tables->pdata[i], guest) && counts (tables->pdata[i]))
      return TRUE;
  return FALSE;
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

gboolean
sk_hosting_has_players (SkHosting *self, SkGuest guest)
{
  return sk_hosting_url (self, guest) != NULL && has_game_with (self, guest, is_in_play);
}

static void
start_listening (SkHosting *self, SkGuest guest, int port)
{
  g_autoptr (GError) error = NULL;

  if (port == SK_SAVED_PORT && sk_hosting_url (self, guest) != NULL)
    return;
  if (port == SK_SAVED_PORT)
    port = g_settings_get_int (self->settings, guest == SK_GUEST_BOT ? "api-port" : "invite-port");

  g_clear_pointer (&self->faults[guest], g_free);
  if (!sk_server_listen (self->server, access_for[guest], NULL, port, sk_language_current (),
                         &error))
    self->faults[guest] = g_strdup (error->message);
  g_signal_emit_by_name (self, "changed");
}

static void
stop_listening (SkHosting *self, SkGuest guest)
{
  if (sk_hosting_url (self, guest) == NULL && self->faults[guest] == NULL)
    return;
  g_clear_pointer (&self->faults[guest], g_free);
  sk_server_stop (self->server, access_for[guest]);
  g_signal_emit_by_name (self, "changed");
}

void
sk_hosting_serve_bots (SkHosting *self, int port)
{
  start_listening (self, SK_GUEST_BOT, port);
}

void
sk_hosting_stop_bots (SkHosting *self)
{
  stop_listening (self, SK_GUEST_BOT);
}

void
sk_hosting_retry (SkHosting *self, SkGuest guest)
{
  start_listening (self, guest, SK_SAVED_PORT);
}

/* After the end the friend can still see the result and ask for a rematch, until the player
 * moves on to another game or ends the invitation. */
static gboolean
is_invitation_over (SkHosting *self)
{
  SkTable *own = sk_session_own_table (self->session);
  gboolean lingering = seats_guest (own, SK_GUEST_FRIEND) && sk_table_empty_seat (own) == SK_NOBODY;

  return !lingering && !has_game_with (self, SK_GUEST_FRIEND, is_players_own);
}

gboolean
sk_hosting_can_end_invitation (SkHosting *self)
{
  return sk_hosting_url (self, SK_GUEST_FRIEND) != NULL &&
         !has_game_with (self, SK_GUEST_FRIEND, is_players_own);
}

void
sk_hosting_end_invitation (SkHosting *self)
{
  stop_listening (self, SK_GUEST_FRIEND);
}

static gboolean
review_invitation (gpointer data)
{
  SkHosting *self = data;

  self->review_source = 0;
  if (is_invitation_over (self))
    stop_listening (self, SK_GUEST_FRIEND);
  return G_SOURCE_REMOVE;
}

/* Later, because the change may come from inside a request to the listener that is to stop. */
static void
on_session_changed (SkHosting *self)
{
  if (self->review_source == 0)
    self->review_source = g_idle_add (review_invitation, self);
}

static void
on_table_replaced (SkHosting *self)
{
  SkTable *table = sk_session_table (self->session);

  for (SkGuest guest = 0; guest < SK_N_GUESTS; guest++)
    if (sk_table_is_live_remote (table) && is_players_own (table) && seats_guest (table, guest))
      start_listening (self, guest, SK_SAVED_PORT);
}

SkSession *
sk_hosting_session (SkHosting *self)
{
  return self->session;
}

const char *
sk_hosting_url (SkHosting *self, SkGuest guest)
{
  return sk_server_url (self->server, access_for[guest]);
}

const char *
sk_hosting_fault (SkHosting *self, SkGuest guest)
{
  return self->faults[guest];
}

gboolean
sk_hosting_set_public_url (SkHosting *self, const char *url, GError **error)
{
  if (!sk_server_set_public_url (self->server, url, sk_language_current (), error))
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
  gboolean is_public_url = address != NULL && strstr (address, "://") != NULL;

  return sk_server_invite_link (self->server, table, is_public_url ? NULL : address, error);
}

char *
sk_hosting_dashboard_link (SkHosting *self)
{
  sk_hosting_serve_bots (self, SK_SAVED_PORT);
  if (sk_hosting_url (self, SK_GUEST_BOT) == NULL)
    return NULL;
  return sk_server_dashboard_link (self->server, SK_ACCESS_OPEN, NULL);
}

SkHosting *
sk_hosting_new (SkSession *session)
{
  SkHosting *self = g_object_new (SK_TYPE_HOSTING, NULL);
  g_autofree char *public_url = g_settings_get_string (sk_session_settings (session), "public-url");

  self->session = g_object_ref (session);
  self->settings = sk_session_settings (session);
  self->server = sk_server_new (sk_session_lobby (session));
  sk_server_set_public_url (self->server, public_url, sk_language_current (), NULL);
  g_signal_connect_swapped (session, "table-replaced", G_CALLBACK (on_table_replaced), self);
  g_signal_connect_swapped (session, "changed", G_CALLBACK (on_session_changed), self);

  if (g_settings_get_boolean (self->settings, "api-enabled") ||
      has_game_with (self, SK_GUEST_BOT, is_players_own))
    start_listening (self, SK_GUEST_BOT, SK_SAVED_PORT);
  if (has_game_with (self, SK_GUEST_FRIEND, is_players_own))
    start_listening (self, SK_GUEST_FRIEND, SK_SAVED_PORT);
  return self;
}

static void
sk_hosting_dispose (GObject *object)
{
  SkHosting *self = SK_HOSTING (object);

  if (self->session != NULL)
    g_signal_handlers_disconnect_by_data (self->session, self);
  g_clear_handle_id (&self->review_source, g_source_remove);
  g_clear_pointer (&self->server, sk_server_free);
  g_clear_object (&self->session);
  for (SkGuest guest = 0; guest < SK_N_GUESTS; guest++)
    g_clear_pointer (&self->faults[guest], g_free);
  G_OBJECT_CLASS (sk_hosting_parent_class)->dispose (object);
}

static void
sk_hosting_class_init (SkHostingClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sk_hosting_dispose;
  g_signal_new ("changed", SK_TYPE_HOSTING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sk_hosting_init (SkHosting *self)
{
}
