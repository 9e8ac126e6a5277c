/* A collection's games on their way into a lobby's archive, where none goes twice. A worker does
 * the reading; the main thread, which alone writes, stores a few games between other work.
 * Nothing else may use the collection until the callback. */
#pragma once

#include "core/store/import/collection.h"
#include "core/table/lobby.h"

typedef struct {
  guint added;
  guint known; /* Left out: the archive had them already */
} SkImportCounts;

/* Adds every game, unrated, and keeps count in @counts, which must last until the callback. What
 * was added before an SK_PLAY_ERROR or G_IO_ERROR_CANCELLED stays. */
void sk_lobby_add_all_async (SkLobby *lobby, SkCollection *collection, SkImportCounts *counts,
                             GCancellable *cancellable, GAsyncReadyCallback callback,
                             gpointer data);
gboolean sk_lobby_add_all_finish (SkLobby *lobby, GAsyncResult *result, GError **error);

/* The table of game @number: the archive's own if it has that game with all of the record's notes,
 * and otherwise as sk_lobby_import () gives it. Never fails. */
void sk_lobby_open_async (SkLobby *lobby, SkCollection *collection, guint number,
                          GAsyncReadyCallback callback, gpointer data);
SkTable *sk_lobby_open_finish (SkLobby *lobby, GAsyncResult *result);
