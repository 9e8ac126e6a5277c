/* A D-Bus client of the Avahi daemon, on the default main context. It has a private connection to
 * the system bus, so Avahi removes everything that it made when it is freed or the program crashes.
 */
#pragma once

#include <gio/gio.h>

#define SK_AVAHI_SERVER "org.freedesktop.Avahi.Server"
#define SK_AVAHI_SERVICE_TYPE "_surakarta._tcp"
#define SK_AVAHI_ANY_INTERFACE (-1)
#define SK_AVAHI_IPV4 0 /* The keyed listener has only IPv4 */

typedef struct SkAvahi SkAvahi;

/* None is called from within sk_avahi_new (), or after sk_avahi_free (), and none may free it. */
typedef struct {
  /* The daemon has started, or is not running. Either way, objects from earlier calls are gone. */
  void (*daemon_changed) (gpointer data, gboolean running);
  void (*signal) (gpointer data, const char *path, const char *interface, const char *name,
                  GVariant *arguments);
} SkAvahiFuncs;

/* One of @reply and @error is NULL. */
typedef void (*SkAvahiReplyFunc) (gpointer data, GVariant *reply, const GError *error);

SkAvahi *sk_avahi_new (const SkAvahiFuncs *funcs, gpointer data);
void sk_avahi_free (SkAvahi *self);

/* Call this only while the daemon is running. @method is "INTERFACE.NAME", and @callback may be
 * NULL. */
void sk_avahi_call (SkAvahi *self, const char *path, const char *method, GVariant *arguments,
                    const char *reply_type, SkAvahiReplyFunc callback);
