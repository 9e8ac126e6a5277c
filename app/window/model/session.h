/* Which game is on the board. The application owns the session, so it outlasts the views, which
 * are rebuilt when the language changes.
 *
 * Signals:
 *   table-replaced ()   Another table is on the board. "changed" follows.
 *   changed ()          The table on the board, or the player's own, has changed.
 *   news (const char *sentence, SkTable *unseen)
 *                       Something to tell the player. @unseen is NULL if it is about the board in
 *                       sight. It follows any "changed".
 *   call (const char *sentence, SkTable *table)
 *                       Somebody elsewhere awaits the player at @table, in sight or not. */
#pragma once

#include "app/window/model/new-game-choices.h"
#include "app/window/model/progress-model.h"

#define SK_TYPE_SESSION (sk_session_get_type ())
G_DECLARE_FINAL_TYPE (SkSession, sk_session, SK, SESSION, GObject)

/* Hosts the archive, and brings back the game that was on the board or else starts one. */
SkSession *sk_session_new (GSettings *settings, const char *archive_path);

GSettings *sk_session_settings (SkSession *self);
SkLobby *sk_session_lobby (SkSession *self);
SkProgressModel *sk_session_progress_model (SkSession *self);

/* The table on the board. Never NULL. */
SkTable *sk_session_table (SkSession *self);

/* The game that the player last took part in. It stays while they look at a finished game or
 * watch bots, so that they can go back. Never NULL. */
SkTable *sk_session_own_table (SkSession *self);

/* Puts @table on the board, and pauses the one that was there. */
void sk_session_show (SkSession *self, SkTable *table);

/* Pausing is decided here alone: a local game runs only while its board is in sight and the player
 * does not hold it. A game with a clock that comes to the board paused starts out held. */
void sk_session_set_in_sight (SkSession *self, gboolean in_sight);
void sk_session_set_held (SkSession *self, gboolean held);

/* Tells the player, wherever they are, that they are wanted at the table on the board. */
void sk_session_call (SkSession *self, const char *sentence);

/* The computer that @choices ask for, as the player's rating stands. */
SkSeat sk_session_computer (SkSession *self, const SkChoices *choices);

/* Starts a game and shows it. Only one with a remote seat can fail. */
gboolean sk_session_start (SkSession *self, const SkChoices *choices, GError **error);

/* Asks for a rematch of the game on the board, or agrees to one, and shows it if it begins. The
 * player's match comes back at the player's new rating. */
gboolean sk_session_rematch (SkSession *self, GError **error);

/* Deletes a game from the history. If it is on the board a new game takes its place, so that
 * nobody plays on in a game that will not be kept. */
gboolean sk_session_delete (SkSession *self, const char *id, GError **error);

/* Whether @table is unfinished and has a remote seat: it runs on unwatched, and gets no coaching.
 */
gboolean sk_table_is_live_remote (SkTable *table);
