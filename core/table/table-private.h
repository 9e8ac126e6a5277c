/* What the lobby and the table's own files share. */
#pragma once

#include "core/base/alarm.h"
#include "core/store/archive/archive.h"
#include "core/table/mirror.h"
#include "core/table/timekeeper.h"

struct _SkTable {
  GObject parent_instance;
  SkGameState *state;
  SkRecord *source;     /* The sheet's, once read */
  SkArchive *archive;   /* NULL if the game is not kept */
  SkTimekeeper *keeper; /* NULL for a mirror, and with no lobby */
  GError *unsaved;
  guint64 last_write;   /* The archive's, when the game was last stored or loaded */
  SkSyncWait turn_sync; /* A remote player hears of a new turn only once it is synced */
  guint64 serial;       /* Orders tables by their arrival in memory */
  gboolean paused;
  gboolean unreachable; /* Its remote players have no listener */

  /* Monotonic times */
  SkAlarm alarm;
  gint64 turn_began;
  gint64 saved_at;
  gint64 retry_at;      /* After the archive has refused something that nobody will repeat */
  gint64 away_until[2]; /* While a remote seat's holder is given time to come back; else 0 */

  /* Times on the timekeeper's clock, as are those of the sheet's */
  SkAlarm deadline;
  gint64 waiting_since; /* For the present turn, or for a seat to be taken */
  gint64 held_since;    /* While that wait does not count; else 0 */

  SkDriver *drivers[2]; /* NULL for a person or a remote seat */
  SkDriver *asked;      /* While one has a question */
  SkMove reply;         /* A driver's, not yet played */
  SkOffer reply_offer;  /* What comes with it */
  gint64 reply_delay;

  struct {
    int requests;
    gint64 until; /* 0 once the holder has gone */
  } presence[2];

  struct {
    SkRelayFunc relay;
    gpointer data;
    gboolean in_step; /* The host has said that the game stands as it does here */
    gint64 start_by;  /* The monotonic time by which a first move is due; else 0 */
    char *outage;
  } mirror;
};

SkGameState *sk_game_state_from_setup (const SkSetup *setup);

/* Takes @state. @drivers may be NULL. Nothing runs until sk_table_begin () or sk_table_resume ().
 */
SkTable *sk_table_new (SkGameState *state, SkArchive *archive, SkTimekeeper *keeper,
                       SkDriver *const drivers[2]);

static inline SkSide
sk_table_turn (SkTable *self)
{
  return sk_game_position (self->state->game)->turn;
}

/* Until then no clock runs, and giving up aborts the game. */
gboolean sk_table_is_under_way (SkTable *self);

/* In play, and not paused. */
gboolean sk_table_is_active (SkTable *self);

/* Stores a new game and sets it going. */
gboolean sk_table_begin (SkTable *self, GError **error);

/* Sets a stored game going. */
void sk_table_resume (SkTable *self);

/* Stores the clock if it is running, and the game if it is unsaved. */
void sk_table_flush (SkTable *self);

/* What an action needs to be taken back. An action in a hosted game only ever adds to
 * the game or changes its result, so a shallow copy is enough. */
typedef struct {
  SkGameState state;
  int ply;
  SkResult result;
  SkStatus status;
  guint remarks;
} SkBefore;

SkBefore sk_table_before (SkTable *self);

/* Stores and announces what has changed since @before, or takes it back and fails. */
gboolean sk_table_commit (SkTable *self, const SkBefore *before, SkSave extent, GError **error);

/* Announces a change that is not stored. */
void sk_table_announce (SkTable *self);

/* In table-actions.c */

/* Ends the game as sk_table_foresee () says. @why is the loser's remark, or NULL. */
gboolean sk_table_end_saying (SkTable *self, SkEnding reason, SkSide loser, const char *why,
                              GError **error);

static inline gboolean
sk_table_end (SkTable *self, SkEnding reason, SkSide loser, GError **error)
{
  return sk_table_end_saying (self, reason, loser, NULL, error);
}

/* Goes to another @ply of the line, in a local game in play. */
void sk_table_seek (SkTable *self, int ply);

/* In table-drivers.c */

/* Puts a question to a driver, if one is due. */
void sk_table_consult (SkTable *self);

/* Drops what a driver is doing or has found. */
void sk_table_interrupt (SkTable *self);

/* Makes the offer, if any, that comes with the move that @side has just played. */
void sk_table_add_offer (SkTable *self, SkSide side);

/* When a driver's move is to be played. */
gint64 sk_table_reply_time (SkTable *self);

/* In table-mirror.c */

/* These pass a checked action on, if the game has another host. The second is for one that may end
 * the game, and returns whether nothing is to show until that host has answered. */
void sk_table_pass_on (SkTable *self, SkAction action);
gboolean sk_table_is_left_to_host (SkTable *self, SkAction action);

gboolean sk_table_ask_host_for_rematch (SkTable *self, SkSide side, GError **error);

/* In table-timing.c: what happens with nobody acting. */

/* Whether the side to move is on the clock, even if that is held for now. */
gboolean sk_table_is_timed (SkTable *self);

/* Runs the clock and the deadline for whoever could move now. */
void sk_table_update_clock (SkTable *self);

/* The side to move has the whole of its deadline from now. */
void sk_table_begin_turn (SkTable *self);

/* The time of a remote @side stands until its holder is back, for SK_TIME_TO_RETURN at most. */
void sk_table_await_return (SkTable *self, SkSide side);

/* Sets a driver to work if one should be, and the alarm for whatever comes next. */
void sk_table_schedule (SkTable *self);

/* After the archive has refused something that nobody will repeat. */
void sk_table_retry_later (SkTable *self);

/* Ends the game if its time is up. */
gboolean sk_table_check_time (SkTable *self, GError **error);

void sk_table_wake (gpointer table);
