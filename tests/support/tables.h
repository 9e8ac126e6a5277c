/* A lobby with an archive of its own, and a clock that tests can wind on. */
#pragma once

#include <sqlite3.h>

#include "core/table/lobby.h"
#include "tests/support/support.h"

#define PERSON ((SkSeat){ SK_SEAT_PERSON })
#define NAMED(name) ((SkSeat){ SK_SEAT_PERSON, 0, name })
#define COMPUTER(level) ((SkSeat){ SK_SEAT_COMPUTER, level })
#define REMOTE(name) ((SkSeat){ SK_SEAT_REMOTE, 0, name })
#define OPEN_SEAT REMOTE (NULL)
#define MINUTES(initial, increment) ((SkTimeControl){ (initial) *60000, (increment) *60000 })
#define OPENING "b2-a3 c5-b4"

typedef struct {
  char *path;
  SkLobby *lobby;
} Fixture;

typedef void (*FixtureTest) (Fixture *fixture, gconstpointer unused);

void fixture_add_test (const char *name, FixtureTest test);

/* Every table must have been let go. */
void fixture_close (Fixture *fixture);
void fixture_reopen (Fixture *fixture);

SkTable *fixture_table (Fixture *fixture, SkSeat white, SkSeat black);
SkTable *fixture_timed_table (Fixture *fixture, SkSeat white, SkSeat black, SkTimeControl time);
SkTable *fixture_load (Fixture *fixture, const char *id);

/* A game of two moves that @loser resigned. */
void fixture_finish_game (Fixture *fixture, SkSeat white, SkSeat black, SkSide loser);

/* Runs @sql on the archive through a connection of its own. */
void fixture_sql (Fixture *fixture, const char *sql);

/* Takes the write lock as another program would, until the connection is closed. */
sqlite3 *fixture_lock (Fixture *fixture);

void play (SkTable *table, const char *moves);
int ply_of (SkTable *table);
SkEnding ending_of (SkTable *table);

/* Whether the computer owes a move or an answer to an offer. */
gboolean computer_is_due (SkTable *table);
void await_computer (SkTable *table);

/* To the nearest minute, so that a slow machine changes nothing. */
int minutes_left (SkTable *table, SkSide side);

/* These move the monotonic clock on: with the main context running, or standing still. */
void skip_time (GTimeSpan span);
void stall (GTimeSpan span);

/* Runs the main context until the job in @slot is done. */
void await_job (SkJob **slot);

/* Checks that @error is @code, and clears it. */
#define assert_refused(error, code)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_error (error, SK_PLAY_ERROR, code);                                                   \
    g_clear_error (&(error));                                                                      \
  }                                                                                                \
  G_STMT_END
