#include "api/client/nearby/discovery.h"

#include "api/client/nearby/avahi.h"

#define MAX_SIGHTINGS 128
#define RESOLVER "org.freedesktop.Avahi.ServiceResolver"

/* A service on one network. Of a service's sightings, at most one has an item. */
typedef struct {
  char *name;
  int network;
  char *resolver; /* Its path, once it has spoken */
  gboolean has_notice;
  SkAdvertisement notice;
  gpointer item;
} Sighting;

struct SkDiscovery {
  const SkDiscoveryFuncs *funcs;
  gpointer data;
  SkAvahi *avahi;
  GPtrArray *sightings;
};

static void
sighting_free (gpointer data)
{
  Sighting *sighting = data;

  g_free (sighting->name);
  g_free (sighting->resolver);
  g_free (sighting);
}

static Sighting *
find_sighting (SkDiscovery *self, const char *name, int network)
{
  for (guint i = 0; i < self->sightings->len; i++) {
    Sighting *sighting = self->sightings->pdata[i];

    if (sighting->network == network && g_str_equal (sighting->name, name))
      return sighting;
  }
  return NULL;
}

/* The sighting by which the service is listed, else one by which it could be, else NULL. */
static Sighting *
find_best (SkDiscovery *self, const char *name)
{
  Sighting *best = NULL;

  for (guint i = 0; i < self->sightings->len; i++) {
    Sighting *sighting = self->sightings->pdata[i];

    if (sighting->has_notice && g_str_equal (sighting->name, name) && (!best || sighting->item))
      best = sighting;
  }
  return best;
}

/* @notice is NULL if the sighting no longer leads anywhere. */
static void
set_notice (SkDiscovery *self, Sighting *sighting, const SkAdvertisement *notice)
{
  Sighting *best;

  if (sighting->item != NULL && notice != NULL &&
      g_str_equal (notice->link.origin, sighting->notice.link.origin))
    return;
  if (sighting->item != NULL)
    self->funcs->lost (self->data, g_steal_pointer (&sighting->item));
  sighting->has_notice = notice != NULL;
  if (notice != NULL)
    sighting->notice = *notice;
  best = find_best (self, sighting->name);
  if (best != NULL && best->item == NULL)
    best->item = self->funcs->found (self->data, &best->notice);
}

void
sk_discovery_avoid (SkDiscovery *self, const char *origin)
{
  for (guint i = 0; i < self->sightings->len; i++) {
    Sighting *sighting = self->sightings->pdata[i];

    if (sighting->item == NULL || !g_str_equal (sighting->notice.link.origin, origin))
      continue;
    sighting->has_notice = FALSE;
    if (find_best (self, sighting->name) != NULL)
      set_notice (self, sighting, NULL);
    else
      sighting->has_notice = TRUE;
  }
}

static void
free_resolver (SkDiscovery *self, const char *path)
{
  sk_avahi_call (self->avahi, path, RESOLVER ".Free", NULL, "()", NULL);
}

static void
on_resolved (SkDiscovery *self, const char *path, GVariant *arguments)
{
  g_autoptr (GVariant) text = NULL;
  const char *name, *computer, *address;
  Sighting *sighting;
  SkAdvertisement notice;
  guint16 port;
  int network;

  g_variant_get (arguments, "(ii&s&s&s&si&sq@aayu)", &network, NULL, &name, NULL, NULL, &computer,
                 NULL, &address, &port, &text, NULL);
  sighting = find_sighting (self, name, network);
  if (sighting != NULL && sighting->resolver == NULL)
    sighting->resolver = g_strdup (path);
  /* Its sighting may have gone before it spoke. */
  if (sighting == NULL || !g_str_equal (sighting->resolver, path))
    free_resolver (self, path);
  else
    set_notice (self, sighting,
                sk_advertisement_read (text, computer, address, port, &notice) ? &notice : NULL);
}

/* The address has lapsed. The resolver goes on looking for another. */
static void
on_unresolved (SkDiscovery *self, const char *path)
{
  for (guint i = 0; i < self->sightings->len; i++) {
    Sighting *sighting = self->sightings->pdata[i];

    if (g_strcmp0 (sighting->resolver, path) == 0)
      set_notice (self, sighting, NULL);
  }
}

static void
on_browsed (SkDiscovery *self, gboolean is_new, GVariant *arguments)
{
  const char *name, *type, *domain;
  int network, protocol;
  Sighting *sighting;

  g_variant_get (arguments, "(ii&s&s&su)", &network, &protocol, &name, &type, &domain, NULL);
  sighting = find_sighting (self, name, network);

  if (!is_new && sighting != NULL) {
    set_notice (self, sighting, NULL);
    if (sighting->resolver != NULL)
      free_resolver (self, sighting->resolver);
    g_ptr_array_remove (self->sightings, sighting);
  } else if (is_new && sighting == NULL && self->sightings->len < MAX_SIGHTINGS) {
    g_ptr_array_add (self->sightings,
                     g_memdup2 (&(Sighting){ g_strdup (name), network }, sizeof (Sighting)));
    sk_avahi_call (
        self->avahi, "/", SK_AVAHI_SERVER ".ServiceResolverNew",
        g_variant_new ("(iisssiu)", network, protocol, name, type, domain, SK_AVAHI_IPV4, 0), "(o)",
        NULL);
  }
}

static void
on_signal (gpointer finder, const char *path, const char *interface, const char *signal,
           GVariant *arguments)
{
  if (g_variant_is_of_type (arguments, G_VARIANT_TYPE ("(iisssu)")))
    on_browsed (finder, g_str_equal (signal, "ItemNew"), arguments);
  else if (g_variant_is_of_type (arguments, G_VARIANT_TYPE ("(iissssisqaayu)")))
    on_resolved (finder, path, arguments);
  else if (g_str_equal (signal, "Failure"))
    on_unresolved (finder, path);
}

static void
on_browser_made (gpointer finder, GVariant *reply, const GError *error)
{
  SkDiscovery *self = finder;

  self->funcs->looking (self->data, error == NULL);
}

static void
on_presence (gpointer finder, gboolean running)
{
  SkDiscovery *self = finder;

  for (guint i = 0; i < self->sightings->len; i++) {
    Sighting *sighting = self->sightings->pdata[i];

    if (sighting->item != NULL)
      self->funcs->lost (self->data, sighting->item);
  }
  g_ptr_array_set_size (self->sightings, 0);
  if (running)
    sk_avahi_call (self->avahi, "/", SK_AVAHI_SERVER ".ServiceBrowserNew",
                   g_variant_new ("(iissu)", SK_AVAHI_ANY_INTERFACE, SK_AVAHI_IPV4,
                                  SK_AVAHI_SERVICE_TYPE, "local", 0),
                   "(o)", on_browser_made);
  else
    self->funcs->looking (self->data, FALSE);
}

SkDiscovery *
sk_discovery_new (const SkDiscoveryFuncs *funcs, gpointer data)
{
  static const SkAvahiFuncs avahi_funcs = { on_presence, on_signal };
  SkDiscovery *self = g_new (SkDiscovery, 1);

  *self = (SkDiscovery){ funcs, data, sk_avahi_new (&avahi_funcs, self),
                         g_ptr_array_new_with_free_func (sighting_free) };
  return self;
}

void
sk_discovery_free (SkDiscovery *self)
{
  sk_avahi_free (self->avahi);
  g_ptr_array_unref (self->sightings);
  g_free (self);
}
