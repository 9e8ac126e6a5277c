#include "api/server/server.h"

#include "api/server/http/listener.h"
#include "api/server/http/reply-queue.h"
#include "api/server/http/visitor.h"
#include "api/server/routes/routes.h"
#include "core/base/translate.h"

#define _(msgid) sk_translate (sk_language_current (), msgid)

SkServer *
sk_server_new (SkLobby *lobby)
{
  SkServer *self = g_new0 (SkServer, 1);

  self->lobby = g_object_ref (lobby);
  self->origins = g_ptr_array_new_with_free_func (g_free);
  self->queue = sk_reply_queue_new ();
  self->long_games = g_ptr_array_new_with_free_func (g_object_unref);
  self->endpoints = sk_endpoints;
  self->page_build = sk_page_build ();
  self->contests = sk_contest_registry_new (lobby);
  self->join_requests = g_object_new (SK_TYPE_JOIN_REQUESTS, NULL);
  g_signal_connect_swapped (lobby, "table-added", G_CALLBACK (sk_broadcast_game), self);
  g_signal_connect_swapped (lobby, "table-changed", G_CALLBACK (sk_broadcast_game), self);
  return self;
}

void
sk_server_free (SkServer *self)
{
  if (self == NULL)
    return;
  sk_server_stop (self, SK_ACCESS_OPEN);
  sk_server_stop (self, SK_ACCESS_KEYED);
  g_signal_handlers_disconnect_by_data (self->lobby, self);
  sk_cancel_reviews (self);
  g_clear_pointer (&self->visitors, sk_visitors_free);
  g_object_unref (self->join_requests);
  sk_reply_queue_free (self->queue);
  g_clear_handle_id (&self->long_games_timer, g_source_remove);
  g_ptr_array_unref (self->long_games);
  sk_contest_registry_free (self->contests);
  g_object_unref (self->lobby);
  g_ptr_array_unref (self->origins);
  g_free (self->public_url);
  g_free (self->key);
  g_free (self);
}

static char *
read_origin (const char *url, GError **error)
{
  g_autofree char *trimmed = g_strstrip (g_utf8_make_valid (url, -1));
  char *origin = sk_origin_parse (trimmed);

  if (origin == NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                 _ ("“%s” must be http:// or https:// and a host, with no path"), trimmed);
  return origin;
}

gboolean
sk_server_set_public_url (SkServer *self, const char *url, GError **error)
{
  char *origin = NULL;

  if (url != NULL && *url != '\0' && !(origin = read_origin (url, error)))
    return FALSE;
  g_free (self->public_url);
  self->public_url = origin;
  return TRUE;
}

gboolean
sk_server_allow_origin (SkServer *self, const char *origin, GError **error)
{
  char *allowed = read_origin (origin, error);

  if (allowed != NULL)
    g_ptr_array_add (self->origins, allowed);
  return allowed != NULL;
}

void
sk_server_hide_private_games (SkServer *self)
{
  self->hides_private_games = TRUE;
}

void
sk_server_allow_guests (SkServer *self)
{
  self->visitors = sk_visitors_new (self);
}

SkContestRegistry *
sk_server_contests (SkServer *self)
{
  return self->contests;
}

SkJoinRequests *
sk_server_join_requests (SkServer *self)
{
  return self->join_requests;
}

static void
update_registry (SkServer *self)
{
  sk_contest_registry_set_open (self->contests, self->listeners[SK_ACCESS_OPEN] ||
                                                    self->listeners[SK_ACCESS_KEYED]);
}

gboolean
sk_server_listen (SkServer *self, SkAccess access, const char *address, int port, GError **error)
{
  const char *wanted = address ? address : access == SK_ACCESS_OPEN ? "127.0.0.1" : "0.0.0.0";
  g_autoptr (GInetAddress) parsed = sk_address_parse (wanted);
  g_autoptr (GError) cause = NULL;

  g_return_val_if_fail (access == SK_ACCESS_KEYED || sk_address_is_loopback (wanted), FALSE);

  if (parsed == NULL) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("“%s” is not an IP address"), wanted);
    return FALSE;
  }
  if ((access == SK_ACCESS_KEYED || self->hides_private_games) && self->key == NULL &&
      !sk_server_load_key (self, NULL, error))
    return FALSE;

  sk_server_stop (self, access);
  self->listeners[access] = sk_listener_new (self, access, parsed, port, &cause);
  update_registry (self);
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE))
    g_set_error (
        error, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE,
        _ ("Port %d is in use by another program. Close that program or choose another port."),
        port);
  else if (cause != NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Cannot listen on %s, port %d: %s"),
                 wanted, port, cause->message);
  return cause == NULL;
}

void
sk_server_stop (SkServer *self, SkAccess access)
{
  if (access == SK_ACCESS_KEYED)
    sk_join_requests_close (self->join_requests);
  g_clear_pointer (&self->listeners[access], sk_listener_close);
  update_registry (self);
}

const char *
sk_server_url (SkServer *self, SkAccess access)
{
  return self->listeners[access] ? self->listeners[access]->url : NULL;
}

int
sk_server_port (SkServer *self, SkAccess access)
{
  return self->listeners[access]->port;
}
