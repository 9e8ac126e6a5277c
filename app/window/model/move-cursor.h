/* The move in view, in a game that is played or studied. At the latest move it follows the game. It
 * is also an action group, which a view inserts as "cursor", with the actions "first", "back",
 * "forward", "latest", and "ply", whose parameter is the number of plies to show.
 *
 * Signals:
 *   moved ()   sk_cursor_go () or an action has run, even if the ply is unchanged. */
#pragma once

#include <gio/gio.h>

#include "core/rules/game.h"

#define SK_LATEST_PLY G_MAXINT

#define SK_TYPE_CURSOR (sk_cursor_get_type ())
G_DECLARE_FINAL_TYPE (SkCursor, sk_cursor, SK, CURSOR, GSimpleActionGroup)

/* Call the first when the game has changed or been replaced. Only the last emits "moved". */
void sk_cursor_follow (SkCursor *self, const SkGame *game);
void sk_cursor_put (SkCursor *self, int ply);
void sk_cursor_go (SkCursor *self, int ply);

/* The plies played in the position in view. */
int sk_cursor_ply (SkCursor *self);
gboolean sk_cursor_is_latest (SkCursor *self);
