/* Where somebody with no link asks for an invited seat, and waits for the host to answer. Anybody
 * may knock, so it takes only a few within the time that one may wait, whatever becomes of them.
 *
 * Signals:
 *   changed ()                   It has opened or closed, or who is waiting has changed.
 *   knocked (const char *name)   It follows "changed". */
#pragma once

#include "core/table/table.h"

#define SK_MAX_JOIN_REQUESTS 8

#define SK_TYPE_JOIN_REQUESTS (sk_join_requests_get_type ())
G_DECLARE_FINAL_TYPE (SkJoinRequests, sk_join_requests, SK, JOIN_REQUESTS, GObject)

/* Opens it to the empty invited seat at @table. It closes by itself when that is taken or gone. */
void sk_join_requests_open (SkJoinRequests *self, SkTable *table, int patience_ms);
void sk_join_requests_close (SkJoinRequests *self);

/* NULL while it is closed. */
SkTable *sk_join_requests_table (SkJoinRequests *self);

/* The name of whoever has waited longest, or NULL. */
const char *sk_join_requests_first (SkJoinRequests *self);
int sk_join_requests_count (SkJoinRequests *self);

/* Seats or refuses the first, if there is one. Only seating can fail, with an SK_PLAY_ERROR. */
gboolean sk_join_requests_answer (SkJoinRequests *self, gboolean admit, GError **error);
