/* Watches the local network for notices until it is freed, also across a restart of Avahi. It keeps
 * track of a few dozen at most. */
#pragma once

#include "api/client/nearby/advertisement.h"

typedef struct SkDiscovery SkDiscovery;

typedef struct {
  /* Returns what stands for the notice until @lost is given it, or NULL to pass it over. A notice
   * whose address changes is lost and found again. */
  gpointer (*found) (gpointer data, const SkAdvertisement *notice);
  void (*lost) (gpointer data, gpointer item);
  /* Whether Avahi is there and looking. */
  void (*looking) (gpointer data, gboolean looking);
} SkDiscoveryFuncs;

SkDiscovery *sk_discovery_new (const SkDiscoveryFuncs *funcs, gpointer data);

/* Nobody answers at @origin. A notice there moves to another of its addresses, if it has one. */
void sk_discovery_avoid (SkDiscovery *self, const char *origin);

/* It calls nothing. */
void sk_discovery_free (SkDiscovery *self);
