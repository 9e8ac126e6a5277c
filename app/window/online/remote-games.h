/* The games and contests that the player has joined elsewhere. Each is followed for as long as it
 * matters, and its games come to the board as they begin. The links that hold the seats are kept
 * beside the archive, in a file that only the user can read.
 *
 * Signals:
 *   changed ()   What sk_visits_contest () gives, or that client, has changed. */
#pragma once

#include "api/client/client.h"
#include "app/window/model/session.h"

#define SK_TYPE_VISITS (sk_visits_get_type ())
G_DECLARE_FINAL_TYPE (SkVisits, sk_visits, SK, VISITS, GObject)

/* Gives @session its visits, and goes back to the seats of an earlier run. */
void sk_visits_start (SkSession *session, const char *archive_path);
SkVisits *sk_visits_of (SkSession *session);

/* A client whose tables are the session's. Have it kept once it has joined. */
SkClient *sk_visits_new_client (SkVisits *self, const SkLink *link);
void sk_visits_keep (SkVisits *self, SkClient *client);
void sk_visits_drop (SkVisits *self, SkClient *client);

/* If @link is to something that is being followed, goes back to that and returns TRUE. */
gboolean sk_visits_return (SkVisits *self, const SkLink *link);

/* The contest entered last, or NULL. It stays after its end, until it is dropped. */
SkClient *sk_visits_contest (SkVisits *self);
