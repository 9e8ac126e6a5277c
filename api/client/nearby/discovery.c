#include "api/client/nearby/discovery.h"

#include "api/client/nearby/avahi.h"

#define MAX_ENTRIES 128
#define RESOLVER "org.freedesktop.Avahi.ServiceResolver"

/* A service as seen on one network interface. At most one entry of each service has an item. */
typedef struct {
  char *name;
  int network;
  char *resolver; /* Its D-Bus path, which its first signal gives */
  gboolean is_resolved;
  SkAdvertisement ad;
  gpointer item;
} Entry;

struct SkDiscovery {
  const SkDiscoveryFuncs *funcs;
  gpointer data;
  SkAvahi *avahi;
  GPtrArray *entries;
};

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  g_free (entry->name);
  g_free (entry->resolver);
  g_free (entry);
}

static Entry *
find_entry (SkDiscovery *self, const char *name, int network)
{
  for (guint i = 0; i < self->entries->len; i++) {
    Entry *entry = self->entries->pdata[i];

    if (entry->network == network && g_str_equal (entry->name, name))
      return entry;
  }
  return NULL;
}

/* Returns the service's entry that has an item, or else any that is resolved, or else NULL. */
static Entry *
find_best (SkDiscovery *self, const char *name)
{
  Entry *best = NULL;

  for (guint i = 0; i < self->entries->len; i++) {
    Entry *entry = self->entries->pdata[i];

    if (entry->is_resolved && g_str_equal (entry->name, name) && (!best || entry->item))
      best = entry;
  }
  return best;
}

/* @ad is NULL if the entry no longer has a valid address. */
static void
set_advertisement (SkDiscovery *self, Entry *entry, const SkAdvertisement *ad)
{
  Entry *best;

  if (entry->item != NULL && ad != NULL && g_str_equal (ad->link.origin, entry->ad.link.origin))
    return;
  if (entry->item != NULL)
    self->funcs->lost (self->data, g_steal_pointer (&entry->item));
  entry->is_resolved = ad != NULL;
  if (ad != NULL)
    entry->ad = *ad;
  best = find_best (self, entry->name);
  if (best != NULL && best->item == NULL)
    best->item = self->funcs->found (self->data, &best->ad);
}

void
sk_discovery_avoid (SkDiscovery *self, const char *origin)
{
  for (guint i = 0; i < self->entries->len; i++) {
    Entry *entry = self->entries->pdata[i];

    if (entry->item == NULL || !g_str_equal (entry->ad.link.origin, origin))
      continue;
    entry->is_resolved = FALSE;
    if (find_best (self, entry->name) != NULL)
      set_advertisement (self, entry, NULL);
    else
      entry->is_resolved = TRUE;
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
  Entry *entry;
  SkAdvertisement ad;
  guint16 port;
  int network;

  g_variant_get (arguments, "(ii&s&s&s&si&sq@aayu)", &network, NULL, &name, NULL, NULL, &computer,
                 NULL, &address, &port, &text, NULL);
  entry = find_entry (self, name, network);
  if (entry != NULL && entry->resolver == NULL)
    entry->resolver = g_strdup (path);
  /* The entry may have been removed before the resolver's first signal. */
  if (entry == NULL || !g_str_equal (entry->resolver, path))
    free_resolver (self, path);
  else
    set_advertisement (self, entry,
                       sk_advertisement_read (text, computer, address, port, &ad) ? &ad : NULL);
}

/* The address has expired, and the resolver keeps searching for another. */
static void
on_unresolved (SkDiscovery *self, const char *path)
{
  for (guint i = 0; i < self->entries->len; i++) {
    Entry *entry = self->entries->pdata[i];

    if (g_strcmp0 (entry->resolver, path) == 0)
      set_advertisement (self, entry, NULL);
  }
}

static void
on_browsed (SkDiscovery *self, gboolean is_new, GVariant *arguments)
{
  const char *name, *type, *domain;
  int network, protocol;
  Entry *entry;

  g_variant_get (arguments, "(ii&s&s&su)", &network, &protocol, &name, &type, &domain, NULL);
  entry = find_entry (self, name, network);

  if (!is_new && entry != NULL) {
    set_advertisement (self, entry, NULL);
    if (entry->resolver != NULL)
      free_resolver (self, entry->resolver);
    g_ptr_array_remove (self->entries, entry);
  } else if (is_new && entry == NULL && self->entries->len < MAX_ENTRIES) {
    g_ptr_array_add (self->entries,
                     g_memdup2 (&(Entry){ g_strdup (name), network }, sizeof (Entry)));
    sk_avahi_call (
        self->avahi, "/", SK_AVAHI_SERVER ".ServiceResolverNew",
        g_variant_new ("(iisssiu)", network, protocol, name, type, domain, SK_AVAHI_IPV4, 0), "(o)",
        NULL);
  }
}

static void
on_signal (gpointer discovery, const char *path, const char *interface, const char *signal,
           GVariant *arguments)
{
  if (g_variant_is_of_type (arguments, G_VARIANT_TYPE ("(iisssu)")))
    on_browsed (discovery, g_str_equal (signal, "ItemNew"), arguments);
  else if (g_variant_is_of_type (arguments, G_VARIANT_TYPE ("(iissssisqaayu)")))
    on_resolved (discovery, path, arguments);
  else if (g_str_equal (signal, "Failure"))
    on_unresolved (discovery, path);
}

static void
on_browser_made (gpointer discovery, GVariant *reply, const GError *error)
{
  SkDiscovery *self = discovery;

  self->funcs->searching (self->data, error == NULL);
}

static void
on_daemon_changed (gpointer discovery, gboolean running)
{
  SkDiscovery *self = discovery;

  for (guint i = 0; i < self->entries->len; i++) {
    Entry *entry = self->entries->pdata[i];

    if (entry->item != NULL)
      self->funcs->lost (self->data, entry->item);
  }
  g_ptr_array_set_size (self->entries, 0);
  if (running)
    sk_avahi_call (self->avahi, "/", SK_AVAHI_SERVER ".ServiceBrowserNew",
                   g_variant_new ("(iissu)", SK_AVAHI_ANY_INTERFACE, SK_AVAHI_IPV4,
                                  SK_AVAHI_SERVICE_TYPE, "local", 0),
                   "(o)", on_browser_made);
  else
    self->funcs->searching (self->data, FALSE);
}

SkDiscovery *
sk_discovery_new (const SkDiscoveryFuncs *funcs, gpointer data)
{
  static const SkAvahiFuncs avahi_funcs = { on_daemon_changed, on_signal };
  SkDiscovery *self = g_new (SkDiscovery, 1);

  *self = (SkDiscovery){ funcs, data, sk_avahi_new (&avahi_funcs, self),
                         g_ptr_array_new_with_free_func (entry_free) };
  return self;
}

void
sk_discovery_free (SkDiscovery *self)
{
  sk_avahi_free (self->avahi);
  g_ptr_array_unref (self->entries);
  g_free (self);
}
