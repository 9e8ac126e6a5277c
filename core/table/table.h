/* A table is one game in play, with its two seats. It enforces turns, runs the clocks, handles
 * offers and take-backs, asks drivers for moves and saves the game. The window and the API submit
 * actions to it and show its state. Tables come from the lobby and live on the default main
 * context.
 *
 * "changed" is emitted whenever a getter's value changes, except for the ticking of a clock.
 *
 * An action is stored before "changed" is emitted. If storing fails, a local game goes on and is
 * marked unsaved; in a hosted game (see game-state.h) the action fails and nothing changes. Errors
 * are SK_PLAY_ERROR. In a mirror of a game hosted elsewhere (see table-client-mirror.h), an action
 * may take effect later, or be undone. */
#pragma once

#include <gio/gio.h>

#include "core/game/error.h"
#include "core/table/setup.h"

#define SK_TYPE_TABLE (sk_table_get_type ())
G_DECLARE_FINAL_TYPE (SkTable, sk_table, SK, TABLE, GObject)

/* A local game that belongs to no lobby and is not saved. */
SkTable *sk_table_new_unkept (const SkSetup *setup);

/* What the getters return belongs to the table. The id and the game last as long as it does. */
const char *sk_table_id (SkTable *self);
const SkGame *sk_table_game (SkTable *self);
const SkSeat *sk_table_seat (SkTable *self, SkSide side);
SkStatus sk_table_status (SkTable *self);

/* Grows with every stored change. */
gint64 sk_table_rev (SkTable *self);

/* In seconds since 1970; the end is 0 until then. */
gint64 sk_table_started (SkTable *self);
gint64 sk_table_changed (SkTable *self);
gint64 sk_table_ended (SkTable *self);

const SkTerms *sk_table_terms (SkTable *self);

/* Read it with sk_clock_left_ms () at sk_table_now (). The clock is stopped while the side to move
 * is unable to move: its driver is waiting for a thread, the archive cannot be written, or its
 * player has not yet reconnected after a restart. "changed" is then emitted with no new revision.
 */
const SkClock *sk_table_clock (SkTable *self);
gint64 sk_table_now (SkTable *self);

/* How and when the game will end if nobody acts. The game clock is not included. */
typedef struct {
  SkEnding reason; /* SK_ENDING_NONE if it can wait for ever */
  gint64 left_us;
} SkDeadline;

SkDeadline sk_table_deadline (SkTable *self);

gboolean sk_table_has_seat (SkTable *self, SkSeatKind kind);

/* TRUE unless the game is known to have a bot in it. A contest's game is private, since its
 * entrants may be people. */
gboolean sk_table_is_private (SkTable *self);

/* Whether a person at the window may move now. */
gboolean sk_table_awaits_person (SkTable *self);

/* The side for which the window resigns or offers: its only person, else the person to move, else
 * SK_NOBODY. */
SkSide sk_table_person (SkTable *self);

/* The seat's driver, or NULL. The archive never stores a program's command, so in a loaded or
 * copied game a program's seat has no driver until one is set. */
SkDriver *sk_table_driver (SkTable *self, SkSide side);
void sk_table_seat_driver (SkTable *self, SkSide side, SkDriver *driver);

/* The reason that the loser gave for forfeiting or resigning, or NULL. */
const char *sk_table_forfeit_cause (SkTable *self);

/* Whether a remote player has a request open, or had one a moment ago. Always FALSE unless the
 * game's terms ask for presence. */
gboolean sk_table_is_connected (SkTable *self, SkSide side);

/* A sentence that says why the game's host cannot be reached, or NULL. Always NULL if the game is
 * hosted here. */
const char *sk_table_outage (SkTable *self);

/* Whether the game counts, or will count, in the standings. */
SkUnrated sk_table_unrated (SkTable *self);

/* Why the latest state is not in the archive, or NULL if it is. Every change retries the save. */
const GError *sk_table_unsaved (SkTable *self);

/* The number of the archive write that must be synced before the game is sent to a remote player.
 */
guint64 sk_table_last_write (SkTable *self);

gboolean sk_table_move (SkTable *self, SkSide side, SkMove move, GError **error);

/* A move as a remote player wrote it, with a @comment or NULL. If it is illegal, @verdict says why
 * and the attempt is kept as a remark. After any other error @verdict has no refusal. */
gboolean sk_table_move_from_text (SkTable *self, SkSide side, const char *text, const char *comment,
                                  SkVerdict *verdict, GError **error);

/* Adds a remark by @side at the current ply. It is stored with the next change. */
void sk_table_remark (SkTable *self, SkSide side, SkRemarkKind kind, const char *text);

/* A copy of the game and its times, with the remarks that @reader may see: its own, until the game
 * is over. */
SkGameState *sk_table_copy_evidence (SkTable *self, SkSide reader);

/* The result that ending the game now for @reason would give. Giving up before both sides have
 * moved aborts the game, unless its terms have starts_at_once. */
SkResult sk_table_foresee (SkTable *self, SkEnding reason, SkSide loser);

/* Ends the game for any reason that the board does not decide. */
gboolean sk_table_referee (SkTable *self, SkEnding reason, SkSide loser, GError **error);

/* Gives a contest's game @result, in place of any that it has. Does nothing if it has that one. */
gboolean sk_table_overrule (SkTable *self, SkResult result, GError **error);

/* Before both sides have moved this aborts the game, which is also how to cancel an invitation. */
gboolean sk_table_resign (SkTable *self, SkSide side, GError **error);

/* Resigns or forfeits, as @reason says. @why may be NULL. */
gboolean sk_table_give_up (SkTable *self, SkSide side, SkEnding reason, const char *why,
                           GError **error);

/* The side that offers a count, or SK_NOBODY. */
SkSide sk_table_count_offer (SkTable *self);

/* Offers a count, or accepts the other side's offer. The computer answers in its own time. */
gboolean sk_table_offer_count (SkTable *self, SkSide side, GError **error);

gboolean sk_table_answer_count (SkTable *self, SkSide side, gboolean accept, GError **error);

/* The side of a computer that offers to resign, or SK_NOBODY. The offer comes with a move, once in
 * a game and only to a person, and lapses when they move instead. */
SkSide sk_table_resignation_offer (SkTable *self);
gboolean sk_table_answer_resignation (SkTable *self, gboolean accept, GError **error);

/* Take-backs go to a person's previous or next turn, restore the clocks, and make the game unrated.
 * There are none with a remote seat. To undo, call sk_lobby_undo (). */
gboolean sk_table_can_undo (SkTable *self);
gboolean sk_table_can_redo (SkTable *self);
void sk_table_redo (SkTable *self);

/* A paused game takes no moves, and its clock and its computer stop. A hosted game is never paused.
 * Pause a game when it leaves the screen. */
gboolean sk_table_is_paused (SkTable *self);
void sk_table_set_paused (SkTable *self, gboolean paused);

/* The least time between a move and the computer's reply. It is shortened when the computer's clock
 * is low. It also applies to a reply that is already pending. */
void sk_table_set_reply_delay (SkTable *self, int milliseconds);

/* Records that a hint was given, which makes a game in play unrated. */
void sk_table_note_hint (SkTable *self);

/* The side that asks for a rematch, or SK_NOBODY; and the new game's id once both agree, or NULL.
 * To ask or agree, call sk_lobby_rematch (). */
SkSide sk_table_rematch_offer (SkTable *self);
const char *sk_table_rematch_id (SkTable *self);
gboolean sk_table_decline_rematch (SkTable *self, GError **error);

/* A new record of the game, with its notes, or else those of the record it was imported from. */
SkRecord *sk_table_to_record (SkTable *self, SkLanguage language);

/* Stores the names, date, tags, notes and variations of @record, which is an edited
 * sk_table_to_record (). The moves and the result do not change, and the seats and the date change
 * only in an imported game. A hosted game must be over. */
gboolean sk_table_keep_notes (SkTable *self, const SkRecord *record, GError **error);

/* The game's review as text, or NULL. It is dropped when the moves change. To set it, a hosted game
 * must be over. */
const char *sk_table_review (SkTable *self);
gboolean sk_table_set_review (SkTable *self, const char *review, GError **error);

/* Remote seats. Only the hash of a token is kept. */

/* The seat that @token acts for or is invited to, or SK_NOBODY. */
SkSide sk_table_side_of_token (SkTable *self, const char *token);

/* A token that only allows watching, derived from that of @side. It starts with the game's id. */
char *sk_table_watch_token (SkTable *self, SkSide side);
gboolean sk_table_is_watch_token (SkTable *self, const char *token);

/* The remote seat that nobody has taken, or SK_NOBODY. */
SkSide sk_table_empty_seat (SkTable *self);

/* Makes @token the one that takes the empty invited seat. */
gboolean sk_table_invite (SkTable *self, const char *token, GError **error);

/* Makes @token the only one that acts for the taken seat of @side. */
gboolean sk_table_set_token (SkTable *self, SkSide side, const char *token, GError **error);

/* Seats @name in the empty seat. The name must have passed sk_name_clean () and sk_lobby_admit ().
 */
gboolean sk_table_sit (SkTable *self, const char *name, const char *token, GError **error);

/* Sets whether a listener is open for the remote players. Their clocks are stopped while there is
 * none, and afterwards until they reconnect. */
void sk_table_set_reachable (SkTable *self, gboolean reachable);

/* Call these at the start and the end of each request by a remote player. The player counts as
 * connected until @linger_ms after their last request ends. */
void sk_table_attend (SkTable *self, SkSide side);
void sk_table_leave (SkTable *self, SkSide side, int linger_ms);
