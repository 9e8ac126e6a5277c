/* Where somebody with no link asks for an invited seat, and waits for the host to answer. Anybody
 * may knock, so it takes only a few within the time that one may wait, whatever becomes of them.
 *
 * Signals:
 *   changed ()                   It has opened or closed, or who is waiting has changed.
 *   knocked (const char *name)   It follows "changed". */
#pragma once

#include "api/server/http/site.h"

#define SK_MAX_KNOCKS 8

#define SK_TYPE_DOOR (sk_door_get_type ())
G_DECLARE_FINAL_TYPE (SkDoor, sk_door, SK, DOOR, GObject)

/* Adds the route. The door is closed, and belongs to @site. */
SkDoor *sk_door_add_route (SkSite *site);

/* Opens it to the empty invited seat at @table. It closes by itself when that is taken or gone. */
void sk_door_open (SkDoor *self, SkTable *table, int patience_ms);
void sk_door_close (SkDoor *self);

/* NULL while it is closed. */
SkTable *sk_door_table (SkDoor *self);

/* The name of whoever has waited longest, or NULL. */
const char *sk_door_first (SkDoor *self);
int sk_door_count (SkDoor *self);

/* Seats or refuses the first, if there is one. Only seating can fail, with an SK_PLAY_ERROR. */
gboolean sk_door_answer (SkDoor *self, gboolean admit, GError **error);
