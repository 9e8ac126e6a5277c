/* The terms on which a game is played, besides its rules and its clock. */
#pragma once

#include "core/game/quota.h"

#define SK_HOUR_MS G_GINT64_CONSTANT (3600000)
#define SK_MAX_START_WITHIN_MS (24 * SK_HOUR_MS)

/* The defaults for a game that has no person at the window. */
#define SK_DEFAULT_OPEN_SEAT_MS SK_HOUR_MS
#define SK_DEFAULT_SILENCE_MS (24 * SK_HOUR_MS)
#define SK_SILENCE_AGAINST_COMPUTER_MS (30 * SK_DEFAULT_SILENCE_MS)

/* A span of 0 is for ever. */
typedef struct {
  /* These are stored in the archive */
  gboolean shared;        /* One client holds both seats */
  gboolean remote_person; /* A person, and not a bot, made it over HTTP */
  gboolean guest;         /* Somebody with no key made it, or its contest */
  gint64 start_within_ms; /* How long a remote side has for its first move */
  int opening_plies;      /* How many of the first moves were set up, and not played */
  gboolean elsewhere;     /* Another program hosts the game; the table mirrors it */
  char contest[9];        /* Its id, or empty */

  /* These are not stored; the lobby fills in defaults */
  gint64 open_seat_ms;     /* How long an open seat waits for a player */
  gint64 silence_ms;       /* How long a player may keep the game waiting while no clock runs */
  gint64 checkpoint_ms;    /* How often a running clock is stored */
  gboolean presence;       /* Whether the table tracks which remote players are connected */
  gboolean starts_at_once; /* The clocks run from the start, and giving up early is a loss */
  SkQuota *quota;          /* What a guest's game counts against, or NULL. Its table holds it. */
} SkTerms;
