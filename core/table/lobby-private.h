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
  GHashTable *unsaved;  /* References, kept until the archive can be written again */
  GHashTable *reserved; /* The keys of the names that remote players may not use */
};

/* Takes @state, a new game, stores it and announces its table. @drivers may be NULL. */
SkTable *sk_lobby_add (SkLobby *self, SkGameState *state, SkDriver *const drivers[2],
                       gboolean paused, GError **error);

/* Takes @state, a game from the archive or NULL, and returns its table. A game that is already in
 * memory keeps the table that it has. */
SkTable *sk_lobby_adopt (SkLobby *self, SkGameState *state);
