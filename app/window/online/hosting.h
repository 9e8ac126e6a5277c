/* Starts and stops the window's two HTTP listeners. The one for bots on this computer runs while
 * the API is on. The one for other devices runs only while the player has an open invitation, or
 * has opened contests to them. This object outlives every widget.
 *
 * This folder is left out of a build with no API, so call it only under `if (SK_HAVE_API)`.
 *
 * Signals:
 *   changed ()          A listener has started, stopped or failed.
 *   nearby-changed ()   The join requests or sk_hosting_nearby_trouble () have changed. */
#pragma once

#include <adwaita.h>

#include "app/window/model/game-session.h"

typedef struct _SkJoinRequests SkJoinRequests;

typedef enum {
  SK_LISTENER_BOTS,
  SK_LISTENER_FRIENDS,
  SK_N_LISTENERS,
} SkListenerKind;

/* Stands for the port in the settings. */
#define SK_SAVED_PORT (-1)

#define SK_TYPE_HOSTING (sk_hosting_get_type ())
G_DECLARE_FINAL_TYPE (SkHosting, sk_hosting, SK, HOSTING, GObject)

/* Starts listening at once if the settings or one of the player's unfinished games need it. */
SkHosting *sk_hosting_new (SkSession *session);

SkSession *sk_hosting_session (SkHosting *self);

/* Starts a listener for this run, or retries one that failed. SK_SAVED_PORT leaves one that is
 * running alone. */
void sk_hosting_listen (SkHosting *self, SkListenerKind listener, int port);
void sk_hosting_stop (SkHosting *self, SkListenerKind listener);

/* The listener's URL, or NULL while it is off. */
const char *sk_hosting_url (SkHosting *self, SkListenerKind listener);

/* Why a listener that should be on is off, or NULL. The fault names its port, so it is for
 * Preferences; the trouble is in plain words. */
const char *sk_hosting_fault (SkHosting *self, SkListenerKind listener);
const char *sk_hosting_trouble (SkHosting *self, SkListenerKind listener);

/* Whether a game in play would lose a player if @listener stopped. */
gboolean sk_hosting_has_players (SkHosting *self, SkListenerKind listener);

/* Whether every listener that @table's remote seats need is on. */
gboolean sk_hosting_serves (SkHosting *self, SkTable *table);

/* The player's newest unfinished game with an invited seat, or NULL. The lobby holds it. */
SkTable *sk_hosting_invitation (SkHosting *self);

/* Whether the friends' listener is on and may be stopped, because their game is over. */
gboolean sk_hosting_can_end_invitation (SkHosting *self);

/* Advertises the invitation on the board to the local network, and accepts join requests. That ends
 * by itself when the seat is taken or another game is on the board. */
void sk_hosting_set_nearby (SkHosting *self, gboolean nearby);
SkJoinRequests *sk_hosting_join_requests (SkHosting *self);

/* A sentence on why the invitation cannot be advertised, or NULL. */
char *sk_hosting_nearby_trouble (SkHosting *self);

/* Validates and stores @url. */
gboolean sk_hosting_set_public_url (SkHosting *self, const char *url, GError **error);

/* Where a friend may reach this computer: the public URL, if set, then each network address. */
GStrv sk_hosting_addresses (SkHosting *self);

/* The link to the invited seat at @table, which must have one. @address is one of those above. */
char *sk_hosting_invite_link (SkHosting *self, SkTable *table, const char *address, GError **error);

/* Switches the API on if need be. NULL if that fails. */
char *sk_hosting_dashboard_link (SkHosting *self);
