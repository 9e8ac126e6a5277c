/* A table whose terms say "elsewhere" mirrors a game that another program hosts. It is read and
 * acted on like any other, and this is its far side: actions leave through a relay, and the host's
 * word comes back.
 *
 * An action shows at once, and is undone if the host says otherwise. One that would end the game
 * waits for the host, since only a contest's result ever changes. Flags fall only at the host. */
#pragma once

#include "core/table/table.h"

typedef enum {
  SK_ACTION_MOVE,
  SK_ACTION_OFFER_COUNT,
  SK_ACTION_ANSWER_COUNT,
  SK_ACTION_GIVE_UP,
  SK_ACTION_REMATCH, /* Asks, agrees or declines */
} SkActionKind;

typedef struct {
  SkActionKind kind;
  SkMove move;
  gboolean accept;
  const char *why;  /* A driver gives up; NULL for a plain resignation */
  gboolean is_held; /* It would end the game, so the table neither shows nor stores it */
} SkAction;

/* It is called before the action shows, and must not call back at once. */
typedef void (*SkRelayFunc) (gpointer data, const SkAction *action);

/* @relay is NULL when nobody follows the game any more. */
void sk_table_set_relay (SkTable *self, SkRelayFunc relay, gpointer data);

/* Takes over the moves, result, clock and offers of @told, whose rules and start are the table's.
 * Its start_within_ms is what was left for a first move when its clock was read. This ends any
 * outage. Call it when the host has answered every action. */
void sk_table_reflect (SkTable *self, const SkGameState *told);

/* Stops the clocks as last heard, and gives sk_table_outage () its @sentence. */
void sk_table_lose_host (SkTable *self, const char *sentence);
