/* The terms on which a game is played, besides its rules and its clock. */
#pragma once

#include <glib.h>

#define SK_MAX_START_WITHIN_MS (24 * 3600 * 1000)

/* A span of 0 is for ever. */
typedef struct {
  /* The archive keeps these */
  gboolean shared;        /* One client holds both seats */
  gboolean remote_person; /* A person, and not a bot, made it over HTTP */
  gint64 start_within_ms; /* How long a remote side has for its first move */
  int opening_plies;      /* The moves that were given, and not played */
  gboolean elsewhere;     /* Another program hosts the game; the table mirrors it */
  char contest[9];        /* Its id, or empty */

  /* The lobby fills in what its host usually has of these */
  gint64 open_seat_ms;     /* How long a seat that anybody may take is kept */
  gint64 silence_ms;       /* How long a player may keep the game waiting while no clock runs */
  gint64 checkpoint_ms;    /* How often a running clock is stored */
  gboolean presence;       /* Whether the table tells who of its remote players is connected */
  gboolean starts_at_once; /* The clocks run from the start, and giving up early is a loss */
} SkTerms;
