/* Keeps a mirror (see mirror.h) in step with its host: it listens to the game's events, and sends
 * the table's actions in order. Each is sent until the host has it, and takes effect once. */
#pragma once

#include "api/client/retrying-request.h"
#include "api/client/saved-seat.h"
#include "core/table/mirror.h"

typedef struct SkGameSync SkGameSync;

typedef struct {
  /* After each thing that is heard. @trouble is NULL while all is well. */
  void (*heard) (gpointer data, const GError *trouble);
  /* What sk_game_sync_list_pending () gives has grown. It must only read the table. */
  void (*holding) (gpointer data);
  /* Both sides have agreed to play again, and @seat is the host's reply. It may free the relay. */
  void (*rematch) (gpointer data, json_object *seat);
} SkGameSyncFuncs;

/* @link is the game's, with the token of @side, which is SK_NOBODY to watch. @told, which it takes,
 * is the game as just heard; with NULL the table has been stored, and the relay is to resume. */
SkGameSync *sk_game_sync_new (const SkLink *link, SkTable *table, SkSide side, SkGameState *told,
                              const SkGameSyncFuncs *funcs, gpointer data);
void sk_game_sync_free (SkGameSync *self);

/* Sends what an earlier run may have left unsent: @pending, and the table's last move. */
void sk_game_sync_resume (SkGameSync *self, const GArray *pending);

/* Adds to @list each SkPendingAction that a later run could not find on the table. */
void sk_game_sync_list_pending (const SkGameSync *self, GArray *list);

/* Whether the host has answered every action. */
gboolean sk_game_sync_is_idle (const SkGameSync *self);

void sk_game_sync_send (SkGameSync *self, const SkAction *action);
