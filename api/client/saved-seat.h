/* What a client needs to resume after a restart, and the file format in which that is saved. */
#pragma once

#include "api/client/link.h"
#include "core/table/table-client-mirror.h"

/* An action that the host has not confirmed. */
typedef struct {
  SkAction action;
  gboolean aborts; /* It gives up a game that has not begun */
  int ply;         /* The game's ply when the player acted */
  int rev;         /* The game's revision when it was first sent, or -1 until then */
} SkPendingAction;

typedef struct {
  char *contest; /* Its name, or NULL outside a contest */
  SkLink entrant;
  gboolean is_leaving;
  SkGameId game; /* The mirror table's id in the archive, or empty if there is no seat */
  SkLink seat;
  SkLink invitation; /* To the other seat; it has no token if there is none */
  GArray *pending;   /* Of SkPendingAction, in order, and with no "why" */
} SkSavedSeat;

/* Returns an empty array of SkSavedSeat, which owns their names and arrays. */
GArray *sk_saved_seats_new (void);

/* Returns a key file. It contains tokens, so keep it private. */
char *sk_saved_seats_to_text (const GArray *saved_seats);

/* @text is any @length bytes. Invalid entries are skipped, and set @is_damaged. */
GArray *sk_saved_seats_from_text (const char *text, gsize length, gboolean *is_damaged);
