#include "api/client/nearby/avahi.h"

#define NAME "org.freedesktop.Avahi"

struct SkAvahi {
  const SkAvahiFuncs *funcs;
  gpointer data;
  GCancellable *cancellable;
  GDBusConnection *bus;
  guint watch, subscription;
};

typedef struct {
  SkAvahiReplyFunc callback;
  gpointer data;
} Call;

static void
on_appeared (GDBusConnection *bus, const char *name, const char *owner, gpointer avahi)
{
  SkAvahi *self = avahi;

  self->funcs->daemon_changed (self->data, TRUE);
}

static void
on_vanished (GDBusConnection *bus, const char *name, gpointer avahi)
{
  SkAvahi *self = avahi;

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  self->cancellable = g_cancellable_new ();
  self->funcs->daemon_changed (self->data, FALSE);
}

static void
on_signal (GDBusConnection *bus, const char *sender, const char *path, const char *interface,
           const char *name, GVariant *arguments, gpointer avahi)
{
  SkAvahi *self = avahi;

  self->funcs->signal (self->data, path, interface, name, arguments);
}

static void
on_connected (GObject *source, GAsyncResult *result, gpointer avahi)
{
  g_autoptr (GError) error = NULL;
  GDBusConnection *bus = g_dbus_connection_new_for_address_finish (result, &error);
  SkAvahi *self = avahi;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (bus == NULL) {
    self->funcs->daemon_changed (self->data, FALSE);
    return;
  }
  self->bus = bus;
  /* This subscribes to every path, because an object's first signal may come before its path is
   * known. */
  self->subscription = g_dbus_connection_signal_subscribe (
      bus, NAME, NULL, NULL, NULL, NULL, G_DBUS_SIGNAL_FLAGS_NONE, on_signal, self, NULL);
  self->watch = g_bus_watch_name_on_connection (bus, NAME, G_BUS_NAME_WATCHER_FLAGS_NONE,
                                                on_appeared, on_vanished, self, NULL);
}

SkAvahi *
sk_avahi_new (const SkAvahiFuncs *funcs, gpointer data)
{
  g_autofree char *address = g_dbus_address_get_for_bus_sync (G_BUS_TYPE_SYSTEM, NULL, NULL);
  SkAvahi *self = g_new (SkAvahi, 1);

  *self = (SkAvahi){ funcs, data, g_cancellable_new () };
  g_dbus_connection_new_for_address (address ? address : "",
                                     G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                         G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                     NULL, self->cancellable, on_connected, self);
  return self;
}

void
sk_avahi_free (SkAvahi *self)
{
  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  if (self->bus != NULL) {
    g_bus_unwatch_name (self->watch);
    g_dbus_connection_signal_unsubscribe (self->bus, self->subscription);
    g_dbus_connection_close (self->bus, NULL, NULL, NULL);
    g_object_unref (self->bus);
  }
  g_free (self);
}

static void
on_reply (GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autofree Call *call = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, &error);

  if (error != NULL)
    g_dbus_error_strip_remote_error (error);
  if (call->callback != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    call->callback (call->data, reply, error);
}

void
sk_avahi_call (SkAvahi *self, const char *path, const char *method, GVariant *arguments,
               const char *reply_type, SkAvahiReplyFunc callback)
{
  const char *dot = strrchr (method, '.');
  g_autofree char *interface = g_strndup (method, dot - method);
  Call call = { callback, self->data };

  g_dbus_connection_call (self->bus, NAME, path, interface, dot + 1, arguments,
                          G_VARIANT_TYPE (reply_type), G_DBUS_CALL_FLAGS_NO_AUTO_START, -1,
                          self->cancellable, on_reply, g_memdup2 (&call, sizeof call));
}
