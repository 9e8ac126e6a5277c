#include "api/client/nearby/advertiser.h"

#include "api/client/nearby/advertisement.h"
#include "api/client/nearby/avahi.h"
#include "core/base/translate.h"

#define GROUP "org.freedesktop.Avahi.EntryGroup"
#define SERVER_RUNNING 2
#define GROUP_COLLISION 3 /* The only higher state is failure */

struct SkAdvertiser {
  GVariant *text;
  guint16 port;
  void (*changed) (gpointer data);
  gpointer data;

  SkAvahi *avahi;
  char *group; /* The D-Bus path of the entry group */
  gboolean is_absent;
  char *error; /* Avahi's error message, or NULL */
};

static void
set_error (SkAdvertiser *self, const char *error)
{
  g_free (self->error);
  self->error = g_strdup (error);
  self->changed (self->data);
}

static void
on_added (gpointer advertiser, GVariant *reply, const GError *error)
{
  SkAdvertiser *self = advertiser;

  if (error == NULL)
    sk_avahi_call (self->avahi, self->group, GROUP ".Commit", NULL, "()", NULL);
  set_error (self, error ? error->message : NULL);
}

/* A new random name each time avoids collisions, and caches that hold an older port. */
static void
publish (SkAdvertiser *self)
{
  g_autofree char *name = g_strdup_printf ("Surakarta %08x", g_random_int ());

  sk_avahi_call (self->avahi, self->group, GROUP ".Reset", NULL, "()", NULL);
  sk_avahi_call (self->avahi, self->group, GROUP ".AddService",
                 g_variant_new ("(iiussssq@aay)", SK_AVAHI_ANY_INTERFACE, SK_AVAHI_IPV4, 0, name,
                                SK_AVAHI_SERVICE_TYPE, "", "", self->port, self->text),
                 "()", on_added);
}

static void
on_group_made (gpointer advertiser, GVariant *reply, const GError *error)
{
  SkAdvertiser *self = advertiser;

  if (error != NULL) {
    set_error (self, error->message);
    return;
  }
  g_variant_get (reply, "(o)", &self->group);
  publish (self);
}

static void
on_daemon_changed (gpointer advertiser, gboolean running)
{
  SkAdvertiser *self = advertiser;

  self->is_absent = !running;
  g_clear_pointer (&self->group, g_free);
  if (running)
    sk_avahi_call (self->avahi, "/", SK_AVAHI_SERVER ".EntryGroupNew", NULL, "(o)", on_group_made);
  set_error (self, NULL);
}

static void
on_signal (gpointer advertiser, const char *path, const char *interface, const char *name,
           GVariant *arguments)
{
  SkAdvertiser *self = advertiser;
  const char *cause;
  int state;

  if (self->group == NULL || !g_str_equal (name, "StateChanged") ||
      !g_variant_is_of_type (arguments, G_VARIANT_TYPE ("(is)")))
    return;
  g_variant_get (arguments, "(i&s)", &state, &cause);
  /* The server starts running again after the computer has changed its name. */
  if (g_str_equal (interface, SK_AVAHI_SERVER) && state == SERVER_RUNNING)
    publish (self);
  else if (g_str_equal (interface, GROUP) && state >= GROUP_COLLISION)
    set_error (self, cause);
}

SkAdvertiser *
sk_advertiser_new (SkTable *table, int port, void (*changed) (gpointer data), gpointer data)
{
  static const SkAvahiFuncs funcs = { on_daemon_changed, on_signal };
  SkAdvertiser *self = g_new (SkAdvertiser, 1);

  *self = (SkAdvertiser){ g_variant_ref_sink (sk_advertisement_write (table)), (guint16) port,
                          changed, data, sk_avahi_new (&funcs, self) };
  return self;
}

void
sk_advertiser_free (SkAdvertiser *self)
{
  sk_avahi_free (self->avahi);
  g_variant_unref (self->text);
  g_free (self->group);
  g_free (self->error);
  g_free (self);
}

char *
sk_advertiser_describe_error (const SkAdvertiser *self)
{
  SkLanguage language = sk_language_current ();

  if (self->is_absent)
    return g_strdup (sk_translate (
        language, "This computer cannot show the game nearby. The link still works."));
  if (self->error == NULL)
    return NULL;
  return g_strdup_printf (
      sk_translate (language,
                    "This computer could not show the game nearby (%s). The link still works."),
      self->error);
}
