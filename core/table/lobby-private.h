/* The lobby's fields and internal functions. */
#pragma once

#include "core/table/lobby.h"
#include "core/table/table-private.h"

struct _SkLobby {
  GObject parent_instance;
  SkHost host;
  char *path;
  SkArchive *archive;
  SkTimekeeper *keeper;       /* For hosted games */
  SkTimekeeper *local_keeper; /* For local games, which go on even if unsaved */
  SkHistory *history;
  GHashTable *tables;   /* Every table in memory by its id, without a reference */
  GHashTable *running;  /* References to the unfinished hosted games */
  GHashTable *sleepers; /* By id, the unfinished guests' games that are out of memory */
  GHashTable *unsaved;  /* References, kept until the archive can be written again */
  GHashTable *reserved; /* The keys of the names that remote players may not use */
  SkAlarm sleep_alarm;
};

/* Takes @state, a new game, stores it and announces its table. @drivers may be NULL. */
SkTable *sk_lobby_add (SkLobby *self, SkGameState *state, SkDriver *const drivers[2],
                       gboolean paused, GError **error);

/* Takes @state, a game from the archive or NULL, and returns its table. A game that is already in
 * memory keeps the table that it has. */
SkTable *sk_lobby_adopt (SkLobby *self, SkGameState *state);

/* Takes or drops the reference that keeps a hosted game live. */
void sk_lobby_set_running (SkLobby *self, SkTable *table, gboolean running);

/* In lobby-guests.c */

/* Whether the new game @state fits in its quota, which then pays for it. */
gboolean sk_lobby_check_quota (SkLobby *self, const SkGameState *state, GError **error);

/* Adds a game to the live games of its quota, or takes it out. */
void sk_lobby_count_game (SkTable *table, gboolean is_live);

/* Notes the idle games of an archive that has just been opened. */
void sk_lobby_find_sleepers (SkLobby *self);

/* If the game of @table, which has just been loaded, was asleep, its times are restored. */
void sk_lobby_wake (SkLobby *self, SkTable *table);

void sk_sleeper_free (gpointer sleeper);
