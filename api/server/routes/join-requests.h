/* The queue of nearby players who have no link, and have asked the host for an invited seat.
 * POST /knock needs no credential, so the queue is short, and a request counts against its limit
 * until it expires, even if it was refused or abandoned.
 *
 * Signals:
 *   changed ()                     The queue has opened or closed, or its waiting players changed.
 *   requested (const char *name)   A new request has come. It follows "changed". */
#pragma once

#include "core/table/table.h"

#define SK_MAX_JOIN_REQUESTS 8

#define SK_TYPE_JOIN_REQUESTS (sk_join_requests_get_type ())
G_DECLARE_FINAL_TYPE (SkJoinRequests, sk_join_requests, SK, JOIN_REQUESTS, GObject)

/* Accepts requests for the empty invited seat at @table, until the game stops waiting for a player.
 * Each request expires after @lifetime_ms. */
void sk_join_requests_open (SkJoinRequests *self, SkTable *table, int lifetime_ms);
void sk_join_requests_close (SkJoinRequests *self);

/* NULL while the queue is closed. */
SkTable *sk_join_requests_table (SkJoinRequests *self);

/* The name of the player who has waited longest, or NULL. */
const char *sk_join_requests_first (SkJoinRequests *self);
int sk_join_requests_count (SkJoinRequests *self);

/* Seats or refuses that player, if there is one. Only seating can fail, with an SK_PLAY_ERROR. */
gboolean sk_join_requests_answer (SkJoinRequests *self, gboolean admit, GError **error);
