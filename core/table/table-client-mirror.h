/* A mirror is a table for a game that another program hosts; its terms have "elsewhere". Views use
 * it like any other table. These functions are for the client, which sends the table's actions to
 * the host and applies the host's state.
 *
 * An action is shown at once, and is undone if the host refuses it. An action that would end the
 * game waits for the host, because a result is final except in a contest. Only the host ends a game
 * on time. */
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
  const char *why;  /* A driver's reason for giving up; NULL for a plain resignation */
  gboolean is_held; /* It would end the game, so the table neither shows nor stores it */
} SkAction;

/* Called before the action is shown. It must not change the table before it returns. */
typedef void (*SkRelayFunc) (gpointer data, const SkAction *action);

/* Pass NULL when the client stops following the game. */
void sk_table_set_relay (SkTable *self, SkRelayFunc relay, gpointer data);

/* Copies the moves, result, clock and offers from @remote, which has the table's rules and start,
 * and ends any outage. The start_within_ms of @remote is the time that was left for a first move
 * when its clock was read. Call it once the host has answered every action. */
void sk_table_reflect (SkTable *self, const SkGameState *remote);

/* Stops the clocks, and makes sk_table_outage () return @sentence. */
void sk_table_lose_host (SkTable *self, const char *sentence);
