/* Finds the games that are advertised on the local network, even if Avahi restarts. It tracks a
 * limited number of them. */
#pragma once

#include "api/client/nearby/advertisement.h"

typedef struct SkDiscovery SkDiscovery;

typedef struct {
  /* Returns the caller's item for the game, which is later passed to @lost, or NULL to ignore the
   * game. A game whose address changes is lost and then found again. */
  gpointer (*found) (gpointer data, const SkAdvertisement *ad);
  void (*lost) (gpointer data, gpointer item);
  /* Reports whether Avahi is running and searching. */
  void (*searching) (gpointer data, gboolean searching);
} SkDiscoveryFuncs;

SkDiscovery *sk_discovery_new (const SkDiscoveryFuncs *funcs, gpointer data);

/* Call this if @origin is unreachable. A game there moves to another address, if it has one. */
void sk_discovery_avoid (SkDiscovery *self, const char *origin);

/* No callback is called. */
void sk_discovery_free (SkDiscovery *self);
