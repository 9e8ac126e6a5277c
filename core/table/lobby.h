/* The lobby creates and loads tables. It owns one archive, and keeps every unfinished game with a
 * remote seat running; any other table stays in memory only while it has a reference.
 *
 * Signals:
 *   table-added (SkTable *)     A new game has been made; loading an old one is silent.
 *   table-changed (SkTable *)   A table in memory has announced "changed".
 *   table-ended (SkTable *)     A game with a remote seat has ended. It follows that change.
 *   history-changed ()          A game has entered the history, ended, or been deleted or restored.
 *
 * A table that a function returns is a new reference, or NULL with an SK_PLAY_ERROR. */
#pragma once

#include "core/store/archive/archive.h"
#include "core/store/history/history.h"
#include "core/store/import/import.h"
#include "core/table/table.h"
#include "core/table/timekeeper.h"

typedef enum {
  SK_HOST_WINDOW, /* 256 live games; running clocks are stored every few seconds */
  SK_HOST_SERVER, /* 10,000 live games */
} SkHost;

#define SK_TYPE_LOBBY (sk_lobby_get_type ())
G_DECLARE_FINAL_TYPE (SkLobby, sk_lobby, SK, LOBBY, GObject)

/* games.db or server.db in the user's data folder. */
char *sk_lobby_default_path (SkHost host);

/* Never fails. If the archive at @path cannot be opened for writing, or @path is NULL, the lobby
 * leaves the file alone and sk_lobby_fault () says why. Local games then go on unsaved. */
SkLobby *sk_lobby_new (const char *path, SkHost host);

/* As given to sk_lobby_new (). */
const char *sk_lobby_path (SkLobby *self);

/* Why there is no archive, or NULL. */
const GError *sk_lobby_fault (SkLobby *self);

/* It belongs to the lobby. Write games only through their tables. */
SkArchive *sk_lobby_archive (SkLobby *self);

/* The clock of its hosted games. It belongs to the lobby. */
SkTimekeeper *sk_lobby_timekeeper (SkLobby *self);

/* It reads the same archive, even if that is locked or read-only. It belongs to the lobby. */
SkHistory *sk_lobby_history (SkLobby *self);

/* Stores every running clock and tries unsaved games again. Call it on quitting. */
void sk_lobby_flush (SkLobby *self);

/* Creating a local game or a mirror never fails. A mirror is stored only if a person plays at it.
 */
SkTable *sk_lobby_create (SkLobby *self, const SkSetup *setup, GError **error);

/* A local, unrated game from @record, finished or to be continued. "Computer 3" is seated as the
 * computer and any other name as a person. An unfinished one is paused. Never fails. */
SkTable *sk_lobby_import (SkLobby *self, const SkRecord *record);

typedef void (*SkImportCallback) (gpointer owner, const GError *error);
typedef void (*SkOpenCallback) (gpointer owner, SkTable *table); /* Takes @table */

/* Starts a job that adds the games of @collection, unrated, and updates @counts as it goes. Games
 * that were added before an SK_PLAY_ERROR, or before the job was cancelled, stay. */
void sk_lobby_add_all (SkLobby *self, SkCollection *collection, SkImportCounts *counts,
                       SkJob **slot, SkImportCallback callback, gpointer owner);

/* Opens the game at @index of @collection. The table is the archive's own if that has the game with
 * all of the record's notes, and otherwise from sk_lobby_import (). Never fails. */
void sk_lobby_open (SkLobby *self, SkCollection *collection, guint index, SkOpenCallback callback,
                    gpointer owner);

/* The table in memory, else the game from the archive. An unfinished local game is loaded paused.
 */
SkTable *sk_lobby_load (SkLobby *self, const char *id, GError **error);

/* The unfinished games in memory, oldest first. Unref the array, which holds the tables. */
GPtrArray *sk_lobby_live_tables (SkLobby *self);
int sk_lobby_max_live (SkLobby *self);

/* Takes back a move, if sk_table_can_undo (), and returns the table where play goes on: @table, or
 * after the end an unrated copy, since a stored result never changes. */
SkTable *sk_lobby_undo (SkLobby *self, SkTable *table) G_GNUC_WARN_UNUSED_RESULT;

/* @side asks to play a finished game again with sides swapped, or agrees to. @next is set to the
 * new table, or to NULL while a remote seat or its opponent has yet to agree: watch
 * sk_table_rematch_id (). @token is for a remote @side's new seat, and otherwise NULL. */
gboolean sk_lobby_rematch (SkLobby *self, SkTable *table, SkSide side, const char *token,
                           SkTable **next, GError **error);

/* Hides a game from the history and the standings, or brings it back. It is gone for good when the
 * archive is next opened. An unfinished game with a remote seat is refused. */
gboolean sk_lobby_set_deleted (SkLobby *self, const char *id, gboolean deleted, GError **error);

/* As sk_archive_remove (), for the host of a server. A live game is called off. */
gboolean sk_lobby_remove (SkLobby *self, SkRemoval what, const char *key, GError **error);

/* The names of the people at the window, which no remote player may take. */
void sk_lobby_reserve_names (SkLobby *self, const char *const *names);

/* For remote players. */

/* Checks that @name may be used, with @secret if one protects it. */
gboolean sk_lobby_admit (SkLobby *self, const char *name, const char *secret, GError **error);

/* The table at which @token has a seat. */
SkTable *sk_lobby_find_token (SkLobby *self, const char *token, GError **error);

/* The best open seat for @name when it asks for no particular game, or NULL. Guests meet only
 * guests. */
SkTable *sk_lobby_find_open_seat (SkLobby *self, const char *name, gboolean is_guest);

/* Call this when a game is asked for. A guest's game that has no quota, as after a restart or a
 * sleep, then counts against @quota, which may be NULL. */
void sk_lobby_touch (SkLobby *self, SkTable *table, SkQuota *quota);

/* Drops from memory the guests' games that nobody is using or has touched for @idle_seconds. Their
 * clocks and deadlines run on, and loading one wakes it. */
void sk_lobby_put_to_sleep (SkLobby *self, int idle_seconds);
