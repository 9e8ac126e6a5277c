/* When the window listens, and for whom. Bots on this computer are served while the API is on.
 * Other devices can connect only while the player has an invitation out, or has opened contests to
 * them. It outlasts every widget.
 *
 * This folder is left out of a build with no API, so call it only under `if (SK_HAVE_API)`.
 *
 * Signals:
 *   changed ()          A listener has started, stopped or failed.
 *   nearby-changed ()   What the door or sk_hosting_nearby_trouble () tells has changed. */
#pragma once

#include <adwaita.h>

#include "app/window/model/session.h"

typedef struct _SkJoinRequests SkJoinRequests;

typedef enum {
  SK_LISTENER_BOTS,
  SK_LISTENER_FRIENDS,
  SK_N_LISTENERS,
} SkListenerKind;

/* The port in the settings. */
#define SK_SAVED_PORT (-1)

#define SK_TYPE_HOSTING (sk_hosting_get_type ())
G_DECLARE_FINAL_TYPE (SkHosting, sk_hosting, SK, HOSTING, GObject)

/* Listens at once if the settings, or a game of the player's that was left running, call for it. */
SkHosting *sk_hosting_new (SkSession *session);

SkSession *sk_hosting_session (SkHosting *self);

/* Starts a listener for this run, or retries one that failed. SK_SAVED_PORT leaves one that is
 * running alone. */
void sk_hosting_listen (SkHosting *self, SkListenerKind listener, int port);
void sk_hosting_stop (SkHosting *self, SkListenerKind listener);

/* The listener's URL, or NULL while it is off. */
const char *sk_hosting_url (SkHosting *self, SkListenerKind listener);

/* A sentence on why a listener that should be on is off, or NULL. */
const char *sk_hosting_fault (SkHosting *self, SkListenerKind listener);

/* Whether a game in play would lose its @listener if that listener stopped. */
gboolean sk_hosting_has_players (SkHosting *self, SkListenerKind listener);

/* Whether every listener that @table's remote seats need is on. */
gboolean sk_hosting_serves (SkHosting *self, SkTable *table);

/* The player's newest unfinished game with an invited seat, or NULL. The lobby holds it. */
SkTable *sk_hosting_invitation (SkHosting *self);

/* Whether the friends' listener is on and may be stopped, because their game is over. */
gboolean sk_hosting_can_end_invitation (SkHosting *self);

/* Lets players on the local network find the invitation on the board, and ask for its seat at the
 * door. That ends by itself when the seat is taken or another game is on the board. */
void sk_hosting_set_nearby (SkHosting *self, gboolean nearby);
SkJoinRequests *sk_hosting_join_requests (SkHosting *self);

/* A sentence on why they cannot find it, or NULL. */
char *sk_hosting_nearby_trouble (SkHosting *self);

/* Stores @url, or says what is wrong with it. */
gboolean sk_hosting_set_public_url (SkHosting *self, const char *url, GError **error);

/* Where a friend may reach this computer: the public URL, if set, then each network address. */
GStrv sk_hosting_addresses (SkHosting *self);

/* The link to the invited seat at @table, which must have one, by way of one of those. */
char *sk_hosting_invite_link (SkHosting *self, SkTable *table, const char *address, GError **error);

/* Switches the API on if need be. NULL if that fails. */
char *sk_hosting_dashboard_link (SkHosting *self);
