/* What the lobby's own files share. */
#pragma once

#include "core/table/lobby.h"
#include "core/table/table-private.h"

struct _SkLobby {
  GObject parent_instance;
  SkHost host;
  char *path;
  SkArchive *archive;
  SkTimekeeper *keeper;       /* Of hosted games */
  SkTimekeeper *local_keeper; /* Of the others, which go on unsaved */
  SkHistory *history;
  SkExplorer *explorer;
  GHashTable *tables;   /* Every table in memory by its id, weakly */
  GHashTable *running;  /* The unfinished tables with a remote seat, held */
  GHashTable *unsaved;  /* Held, in the hope that the archive recovers */
  GHashTable *reserved; /* Names' keys */
};

/* Takes @state, a new game, stores it and announces its table. @drivers may be NULL. */
SkTable *sk_lobby_add (SkLobby *self, SkGameState *state, SkDriver *const drivers[2],
                       gboolean paused, GError **error);

/* Takes @state, a game from the archive or NULL, and gives the one table that it has in memory. */
SkTable *sk_lobby_adopt (SkLobby *self, SkGameState *state);
