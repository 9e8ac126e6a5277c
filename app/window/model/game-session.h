/* Holds the game that is on the board. The application owns the session, so it outlives the views,
 * which are rebuilt when the language changes.
 *
 * Signals:
 *   table-replaced ()   Another table is on the board. "changed" follows.
 *   changed ()          The table on the board, or the player's own, has changed.
 *   notice (const char *sentence, SkTable *unseen)
 *                       A message for the window to show, after any "changed". @unseen is NULL if
 *                       it is about the board in sight.
 *   notification (const char *sentence, SkTable *table)
 *                       A remote opponent is waiting for the player at @table, in sight or not. */
#pragma once

#include "app/window/model/new-game-choices.h"
#include "app/window/model/progress-model.h"

#define SK_TYPE_SESSION (sk_session_get_type ())
G_DECLARE_FINAL_TYPE (SkSession, sk_session, SK, SESSION, GObject)

/* Opens the archive, and restores the game that was on the board or else starts one. */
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

/* Only the session pauses games. A local game runs while its board is in sight and the player has
 * not held it. A paused game with a clock or a program is held when it is put on the board. */
void sk_session_set_in_sight (SkSession *self, gboolean in_sight);
void sk_session_set_held (SkSession *self, gboolean held);

/* Emits "notice" about @table. */
void sk_session_tell (SkSession *self, SkTable *table, const char *sentence);

/* Emits "notification" for the table on the board, and "notice" too if the board is out of sight.
 */
void sk_session_notify (SkSession *self, const char *sentence);

/* The computer's seat for @choices, at the player's current rating. */
SkSeat sk_session_computer (SkSession *self, const SkChoices *choices);

/* Starts a game on this computer and shows it. Only one with a remote seat can fail. */
gboolean sk_session_start (SkSession *self, const SkChoices *choices, GError **error);

/* Offers or accepts a rematch of the game on the board, and shows it if it begins. A rematch
 * against "Your Match" uses the player's new rating. */
gboolean sk_session_rematch (SkSession *self, GError **error);

/* Deletes a game from the history. If it is on the board, another game replaces it, so that nobody
 * plays on in a deleted game. */
gboolean sk_session_delete (SkSession *self, const char *id, GError **error);

/* Whether @table is unfinished and has a remote seat. Such a game is never paused or coached. */
gboolean sk_table_is_live_remote (SkTable *table);
