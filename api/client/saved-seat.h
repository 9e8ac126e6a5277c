/* What a later run needs to go on where a client left off, and the text in which that is kept. */
#pragma once

#include "api/client/link.h"
#include "core/table/mirror.h"

/* An action that the host has yet to answer. */
typedef struct {
  SkAction action;
  gboolean aborts; /* It gives up a game that has not begun */
  int ply;         /* At which it was taken */
  int rev;         /* The game's when it was first sent, or -1 until then */
} SkPendingAction;

typedef struct {
  char *contest; /* Its name, or NULL outside a contest */
  SkLink entrant;
  gboolean is_leaving;
  SkGameId game; /* The mirror's in the archive, or empty if there is no seat to keep */
  SkLink seat;
  GArray *pending; /* Of SkPendingAction, in order, and with no "why" */
} SkSavedSeat;

/* An empty array of SkSavedSeat, which owns their names and arrays. */
GArray *sk_saved_seats_new (void);

/* A key file, which holds tokens. */
char *sk_saved_seats_to_text (const GArray *saved_seats);

/* @text is any @length bytes. What cannot be used is passed over, and sets @is_damaged. */
GArray *sk_saved_seats_from_text (const char *text, gsize length, gboolean *is_damaged);
