/* The table's fields and internal functions, for the files of this folder. */
#pragma once

#include "core/base/alarm.h"
#include "core/store/archive/archive.h"
#include "core/table/table-client-mirror.h"
#include "core/table/timekeeper.h"

struct _SkTable {
  GObject parent_instance;
  SkGameState *state;
  SkRecord *source;     /* The state's notes or imported record, once parsed */
  SkArchive *archive;   /* NULL if the game is not saved */
  SkTimekeeper *keeper; /* NULL for a mirror, and with no lobby */
  GError *unsaved;
  guint64 last_write;   /* The archive's write count when the game was last stored or loaded */
  SkSyncWait turn_sync; /* A remote player's turn starts only once it is synced */
  guint64 serial;       /* Gives the order in which tables were created */
  gint64 counted_bytes; /* What it had stored when it began to count against its quota */
  gboolean paused;
  gboolean unreachable; /* No listener is open for its remote players */

  /* Monotonic times */
  SkAlarm alarm;
  gint64 turn_began;
  gint64 saved_at;
  gint64 touched;       /* When it was last asked for */
  gint64 retry_at;      /* When to retry a failed save that no client will retry */
  gint64 away_until[2]; /* The end of a remote player's time to reconnect, or 0 */

  /* Times on the timekeeper's clock, which the game clock also uses */
  SkAlarm deadline;
  gint64 waiting_since; /* When the wait for a move, or for a seat to be taken, began */
  gint64 held_since;    /* When that wait was suspended, or 0 */

  SkDriver *drivers[2]; /* NULL for a person or a remote seat */
  SkDriver *asked;      /* The driver that owes an answer, or NULL */
  SkMove reply;         /* A driver's move that is not yet played */
  SkOffer reply_offer;  /* The offer that goes with that move */
  gint64 reply_delay;

  struct {
    int requests;
    gint64 until; /* When the player stops counting as connected, or 0 */
  } presence[2];

  struct {
    SkRelayFunc relay;
    gpointer data;
    gboolean is_confirmed; /* The host has confirmed the current state */
    gint64 start_by;       /* The monotonic time by which a first move is due; else 0 */
    char *outage;
  } mirror;
};

SkGameState *sk_game_state_from_setup (const SkSetup *setup);

/* Takes @state. @drivers may be NULL. Start it with sk_table_begin () or sk_table_resume (). */
SkTable *sk_table_new (SkGameState *state, SkArchive *archive, SkTimekeeper *keeper,
                       SkDriver *const drivers[2]);

static inline SkSide
sk_table_turn (SkTable *self)
{
  return sk_game_position (self->state->game)->turn;
}

/* In play, and not paused. */
gboolean sk_table_is_active (SkTable *self);

/* Stores a new game and starts it. */
gboolean sk_table_begin (SkTable *self, GError **error);

/* Starts a game that was loaded from the archive. */
void sk_table_resume (SkTable *self);

/* Stores the clock if it is running, and the game if it is unsaved. */
void sk_table_flush (SkTable *self);

/* A snapshot for rolling an action back. An action in a hosted game only adds to the game or
 * changes its result, so a shallow copy is enough. */
typedef struct {
  SkGameState state;
  int ply;
  SkResult result;
  SkStatus status;
  guint remarks;
} SkSnapshot;

SkSnapshot sk_table_snapshot (SkTable *self);

/* Stores what has changed since @before and emits "changed", or else rolls it back and fails. */
gboolean sk_table_commit (SkTable *self, const SkSnapshot *before, SkSave extent, GError **error);

/* Emits "changed" for a change that is not stored. */
void sk_table_announce (SkTable *self);

/* In table-actions.c */

/* Ends the game as sk_table_foresee () says. @why is the loser's remark, or NULL. */
gboolean sk_table_end_with_remark (SkTable *self, SkEnding reason, SkSide loser, const char *why,
                                   GError **error);

static inline gboolean
sk_table_end (SkTable *self, SkEnding reason, SkSide loser, GError **error)
{
  return sk_table_end_with_remark (self, reason, loser, NULL, error);
}

/* Goes to another @ply of the line, in a local game in play. */
void sk_table_seek (SkTable *self, int ply);

/* In table-drivers.c */

/* Asks a driver for a move or an answer, if one is needed. */
void sk_table_ask_driver (SkTable *self);

/* Cancels the driver's search, and drops any move that it has found. */
void sk_table_cancel_driver (SkTable *self);

/* Makes the offer, if any, that comes with the move that @side has just played. */
void sk_table_add_offer (SkTable *self, SkSide side);

/* When a driver's move is to be played. */
gint64 sk_table_reply_time (SkTable *self);

/* In table-client-mirror.c */

/* These send a checked action to the host, if the table is a mirror. The second is for an action
 * that may end the game, and returns TRUE if it must not be shown until the host has answered. */
void sk_table_send_to_host (SkTable *self, SkAction action);
gboolean sk_table_awaits_host (SkTable *self, SkAction action);

gboolean sk_table_ask_host_for_rematch (SkTable *self, SkSide side, GError **error);

/* In table-clocks-and-deadlines.c */

/* Whether play has properly begun. Until then no clock runs, and giving up aborts the game. */
gboolean sk_table_is_under_way (SkTable *self);

/* Whether the side to move is on the clock, even if the clock is suspended for now. */
gboolean sk_table_is_timed (SkTable *self);

/* Runs or suspends the clock and the deadline, by whether the side to move is able to move. */
void sk_table_update_clock (SkTable *self);

/* Restarts the deadline for the side to move. */
void sk_table_begin_turn (SkTable *self);

/* Stops a remote @side's clock until its player reconnects, for SK_TIME_TO_RETURN at most. */
void sk_table_await_return (SkTable *self, SkSide side);

/* Starts a driver if one is needed, and sets the alarms for the next event. */
void sk_table_schedule (SkTable *self);

/* Schedules a retry of a failed save that no client will retry. */
void sk_table_retry_later (SkTable *self);

/* The times of a game that the archive does not keep, on the timekeeper's clock. */
typedef struct {
  gint64 waiting_since;
  gint64 end;    /* When the game ends if nobody acts, or SK_NEVER */
  SkClock clock; /* Used only if there is an end */
} SkTableTimes;

/* These let a game's time run on while its table is out of memory. The first returns FALSE if the
 * table is in the middle of something. */
gboolean sk_table_save_times (SkTable *self, SkTableTimes *times);
void sk_table_restore_times (SkTable *self, const SkTableTimes *times);

/* Ends the game if its time is up. */
gboolean sk_table_check_time (SkTable *self, GError **error);

void sk_table_wake (gpointer table);
