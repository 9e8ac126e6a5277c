/* The invitations on the local network. Choosing one asks its host for the seat.
 *
 * Signals:
 *   admitted (const char *link)   The seat is the player's, and this is the link to it. */
#pragma once

#include <adwaita.h>

#include "app/window/model/game-session.h"

#define SK_TYPE_NEARBY_LIST (sk_nearby_list_get_type ())
G_DECLARE_FINAL_TYPE (SkNearbyList, sk_nearby_list, SK, NEARBY_LIST, AdwPreferencesGroup)

/* The list searches only while it is mapped. It shows the group that holds the
 * row @name while there is a game to choose. */
void sk_nearby_list_set_up (SkNearbyList *self, SkSession *session, GtkWidget *name);
