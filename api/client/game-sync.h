/* Keeps a mirror table (see table-client-mirror.h) in sync with its host. It reads the game's event
 * stream, and sends the table's actions in order. Each is retried until it arrives, and takes
 * effect once. */
#pragma once

#include "api/client/retrying-request.h"
#include "api/client/saved-seat.h"
#include "core/table/table-client-mirror.h"

typedef struct SkGameSync SkGameSync;

typedef struct {
  /* Called after each reply, event or failure. @error is NULL while all is well. */
  void (*changed) (gpointer data, const GError *error);
  /* Called when sk_game_sync_list_pending () has a new action. It must not change the table. */
  void (*queued) (gpointer data);
  /* Called when the host has refused a rematch, or no longer has the game. Neither is retried. */
  void (*refused) (gpointer data, const GError *error);
  /* Called with the new seat once both sides have agreed to a rematch. It may free the sync. */
  void (*rematch) (gpointer data, json_object *seat);
} SkGameSyncFuncs;

/* @link is the game's, with the token of @side, which is SK_NOBODY to watch. Takes @state, which is
 * the game as just received. For a table from the archive, pass NULL and then call
 * sk_game_sync_resume (). */
SkGameSync *sk_game_sync_new (const SkLink *link, SkTable *table, SkSide side, SkGameState *state,
                              const SkGameSyncFuncs *funcs, gpointer data);
void sk_game_sync_free (SkGameSync *self);

/* Sends what an earlier run may have left unsent: @pending, and the table's last move. */
void sk_game_sync_resume (SkGameSync *self, const GArray *pending);

/* Adds to @list each SkPendingAction that the table does not store. */
void sk_game_sync_list_pending (const SkGameSync *self, GArray *list);

/* Returns whether the host has replied to every action. */
gboolean sk_game_sync_is_idle (const SkGameSync *self);

void sk_game_sync_send (SkGameSync *self, const SkAction *action);
