/* One game with two seats. Turn order, clocks, offers, take-backs, the drivers' replies and saving
 * happen here; the window and the API submit actions and show what is announced. Tables come from
 * the lobby and live on the default main context.
 *
 * "changed" is emitted when what a getter returns has changed, a clock's ticking aside.
 *
 * An action is stored before it is announced. If storing fails, a local game goes on, marked
 * unsaved; in a hosted one (see sheet.h) it fails and nothing changes. Errors are
 * SK_PLAY_ERROR. At a table that mirrors a game hosted elsewhere (see mirror.h), an action may also
 * take effect later, or be undone. */
#pragma once

#include <gio/gio.h>

#include "core/game/error.h"
#include "core/table/setup.h"

#define SK_TYPE_TABLE (sk_table_get_type ())
G_DECLARE_FINAL_TYPE (SkTable, sk_table, SK, TABLE, GObject)

/* A local game that no lobby knows and no archive keeps. */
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

/* Read it with sk_clock_left_ms () at sk_table_now (). It stands, and "changed" says so with no new
 * revision, while the side to move could not move: its driver is waiting for a thread, nothing can
 * be stored, or its holder has yet to come back after a restart. */
const SkClock *sk_table_clock (SkTable *self);
gint64 sk_table_now (SkTable *self);

/* How and when the game ends unless somebody acts, its clock aside. */
typedef struct {
  SkEnding reason; /* SK_ENDING_NONE if it can wait for ever */
  gint64 left_us;
} SkDeadline;

SkDeadline sk_table_deadline (SkTable *self);

gboolean sk_table_has_seat (SkTable *self, SkSeatKind kind);

/* Whether it is not known to have a bot in it. A contest's entrants may be people. */
gboolean sk_table_is_private (SkTable *self);

/* Whether a person at the window may move now. */
gboolean sk_table_awaits_person (SkTable *self);

/* The person who resigns or offers: the only one, else the one to move, else SK_NOBODY. */
SkSide sk_table_person (SkTable *self);

/* What plays the seat by itself, or NULL. The archive never says how to run a program, so its seat
 * in a loaded or copied game has no driver until one is seated. */
SkDriver *sk_table_driver (SkTable *self, SkSide side);
void sk_table_seat_driver (SkTable *self, SkSide side, SkDriver *driver);

/* Why the loser forfeited or resigned, if that was said; or NULL. */
const char *sk_table_forfeit_cause (SkTable *self);

/* Whether the holder of a remote seat is listening now, or was a moment ago. FALSE unless
 * presence is among the game's terms. */
gboolean sk_table_is_connected (SkTable *self, SkSide side);

/* A sentence on why the game's host cannot be heard, or NULL. Always NULL if it is hosted here. */
const char *sk_table_outage (SkTable *self);

/* Whether the game counts, or will count, in the standings. */
SkUnrated sk_table_unrated (SkTable *self);

/* Why the game as it stands is not in the archive, or NULL if it is. Each change tries again. */
const GError *sk_table_unsaved (SkTable *self);

/* The archive's write that must be synced before a remote player is told of the game. */
guint64 sk_table_last_write (SkTable *self);

gboolean sk_table_move (SkTable *self, SkSide side, SkMove move, GError **error);

/* A move as a remote player wrote it, with a @comment or NULL. If it is illegal, @verdict says why
 * and the attempt is kept as a remark. After any other error @verdict has no refusal. */
gboolean sk_table_move_from_text (SkTable *self, SkSide side, const char *text, const char *comment,
                                  SkVerdict *verdict, GError **error);

/* Notes something of @side's at the present ply. It is stored with the next change. */
void sk_table_remark (SkTable *self, SkSide side, SkRemarkKind kind, const char *text);

/* A copy of the game and its times, with the remarks that @reader may see: its own, until the game
 * is over. */
SkGameState *sk_table_copy_evidence (SkTable *self, SkSide reader);

/* The result if the game ended now for @reason. Giving up before both sides have moved aborts it,
 * unless it is refereed. */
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

/* @side answers the other side's offer. */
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

/* Paused, a local game takes no moves, its clock stands and its computer rests. A game with a
 * remote seat is never paused. Pause a game on leaving it. */
gboolean sk_table_is_paused (SkTable *self);
void sk_table_set_paused (SkTable *self, gboolean paused);

/* The least time between a move and the computer's reply, cut short when its clock is low. It also
 * applies to a reply that is already owed, so it can be set on seeing the move. */
void sk_table_set_reply_delay (SkTable *self, int milliseconds);

/* Makes a game in play unrated. */
void sk_table_note_hint (SkTable *self);

/* The side that asks for a rematch, or SK_NOBODY; and the new game's id once both agree, or NULL.
 * To ask or agree, call sk_lobby_rematch (). */
SkSide sk_table_rematch_offer (SkTable *self);
const char *sk_table_rematch_id (SkTable *self);
gboolean sk_table_decline_rematch (SkTable *self, GError **error);

/* A new record of the game, with its notes, or else those of the record it was imported from. */
SkRecord *sk_table_to_record (SkTable *self, SkLanguage language);

/* Keeps the names, date, tags, notes and variations of @record, an edited sk_table_to_record ().
 * The game and its result stay as they are, and so do its seats and date unless it was imported. A
 * hosted game must be over. */
gboolean sk_table_keep_notes (SkTable *self, const SkRecord *record, GError **error);

/* Text that is kept with the game until its moves change; NULL for none. A game with a remote seat
 * must be over. */
const char *sk_table_review (SkTable *self);
gboolean sk_table_set_review (SkTable *self, const char *review, GError **error);

/* Remote seats. Only the hash of a token is kept. */

/* The seat that @token acts for or is invited to, or SK_NOBODY. */
SkSide sk_table_side_of_token (SkTable *self, const char *token);

/* A token with which the holder of @side lets others watch. It starts with the game's id. */
char *sk_table_watch_token (SkTable *self, SkSide side);
gboolean sk_table_is_watch_token (SkTable *self, const char *token);

/* The remote seat that nobody has taken, or SK_NOBODY. */
SkSide sk_table_empty_seat (SkTable *self);

/* Makes @token the one that takes the empty invited seat. */
gboolean sk_table_invite (SkTable *self, const char *token, GError **error);

/* Makes @token the only one that acts for the taken seat of @side. */
gboolean sk_table_set_token (SkTable *self, SkSide side, const char *token, GError **error);

/* Seats @name, cleaned and admitted by the lobby, in the empty seat. */
gboolean sk_table_sit (SkTable *self, const char *name, const char *token, GError **error);

/* Says whether the remote seats' holders have a listener to come to. Their time stands while they
 * have none, and then until they are back. */
void sk_table_set_reachable (SkTable *self, gboolean reachable);

/* These come in pairs round each request by a seat's holder, who counts as connected until
 * @linger_ms after the last has ended. */
void sk_table_attend (SkTable *self, SkSide side);
void sk_table_leave (SkTable *self, SkSide side, int linger_ms);
