/* A line to the Avahi daemon, on the default main context. It has a connection to the system bus of
 * its own, so that freeing it withdraws whatever was made through it, and so does a crash. */
#pragma once

#include <gio/gio.h>

#define SK_AVAHI_SERVER "org.freedesktop.Avahi.Server"
#define SK_AVAHI_SERVICE_TYPE "_surakarta._tcp"
#define SK_AVAHI_ANY_INTERFACE (-1)
#define SK_AVAHI_IPV4 0 /* The keyed listener has no other */

typedef struct SkAvahi SkAvahi;

/* None is called from within sk_avahi_new (), or after sk_avahi_free (), and none may call that. */
typedef struct {
  /* The daemon has come, or is not there. Either way it knows nothing of earlier calls. */
  void (*presence) (gpointer data, gboolean running);
  void (*signal) (gpointer data, const char *path, const char *interface, const char *name,
                  GVariant *arguments);
} SkAvahiFuncs;

/* One of @reply and @error is NULL. */
typedef void (*SkAvahiReplyFunc) (gpointer data, GVariant *reply, const GError *error);

SkAvahi *sk_avahi_new (const SkAvahiFuncs *funcs, gpointer data);
void sk_avahi_free (SkAvahi *self);

/* While the daemon is running. @method has its interface before it. @heard may be NULL. */
void sk_avahi_call (SkAvahi *self, const char *path, const char *method, GVariant *arguments,
                    const char *reply_type, SkAvahiReplyFunc heard);
