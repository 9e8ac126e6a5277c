/* A scoresheet: everything about a table that the archive keeps. */
#pragma once

#include "core/base/token.h"
#include "core/game/clock.h"
#include "core/game/remark.h"
#include "core/game/seat.h"
#include "core/game/terms.h"
#include "core/game/unrated.h"

typedef struct {
  char text[9];
} SkGameId;

typedef struct {
  SkMove move;
  int spent_ms;   /* Or SK_NO_TIME */
  gint64 left_us; /* On the mover's clock afterwards, or SK_NO_TIME */
} SkPly;

/* The computer offers a person its resignation once in a game. */
typedef enum {
  SK_RESIGNATION_UNOFFERED,
  SK_RESIGNATION_OFFERED,
  SK_RESIGNATION_DECLINED,
} SkResignation;

/* It owns its strings, the seats' names among them. */
typedef struct {
  SkGameId id;
  gint64 rev;
  gint64 started, changed, ended; /* In seconds since 1970 */
  SkGame *game;
  GArray *line; /* SkPly: the game's moves, then any that can be redone */
  SkSeat seats[2];
  SkDigest tokens[2];
  char *kept_for; /* A name's key */
  SkTerms terms;
  SkClock clock;
  SkSide count_offer;
  SkResignation resignation;
  int computer_offer_ply; /* Of its last offer of a count, or 0. The archive does not keep it. */
  gboolean aided;         /* By a take-back or a hint */
  gboolean kept_rated;    /* It was stored as over and rated, which later rules do not undo */
  char *imported_from;    /* The record's text */
  char *notes;            /* The text of a record that was made of it, and studied */
  SkRemarks remarks;
  char *review;
  struct {
    SkSide offer;
    gboolean agreed;
    SkGameId id; /* Chosen at the first offer, so that trying again cannot make a second game */
    SkDigest tokens[2];
  } rematch;
} SkGameState;

/* Takes @game and copies @seats; a computer with a rating gets the nearest level. It has no id yet.
 */
SkGameState *sk_game_state_new (SkGame *game, const SkSeat seats[2], SkTimeControl time);
void sk_game_state_free (SkGameState *state);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkGameState, sk_game_state_free)

SkGameState *sk_game_state_from_record (const SkRecord *record);

/* With its notes, its times if it has a clock, and once it is over its remarks in @language. */
SkRecord *sk_game_state_to_record (const SkGameState *state, SkLanguage language);

/* The same in two steps, for a caller that keeps the first: the record of its notes, or else the
 * one that it was imported from, or NULL. */
SkRecord *sk_game_state_read_source (const SkGameState *state);
SkRecord *sk_game_state_to_record_with (const SkGameState *state, const SkRecord *source,
                                        SkLanguage language);

/* What the mover's clock showed after the move from @ply, or SK_NO_TIME. */
gint64 sk_game_state_left_ms (const SkGameState *state, int ply);

/* A copy of a local game, with no id, offers, remarks or review. */
SkGameState *sk_game_state_fork (const SkGameState *state);

SkStatus sk_game_state_status (const SkGameState *state);
gboolean sk_game_state_has_seat (const SkGameState *state, SkSeatKind kind);

/* Whether others depend on the game: it has a remote seat, or is a contest's. Such a game runs on
 * unwatched, has no take-backs, and takes no action that cannot be stored. */
gboolean sk_game_state_is_hosted (const SkGameState *state);

/* Whether a person plays the computer over HTTP. Nobody is waiting for them. */
gboolean sk_game_state_is_person_against_computer (const SkGameState *state);

/* The one place that decides whether a game is rated. */
SkUnrated sk_game_state_unrated (const SkGameState *state);

/* The key under which a seat's games are found and rated; NULL for an empty seat. */
char *sk_game_state_player_key (const SkGameState *state, SkSide side);

/* Plays a legal move and presses the clock. */
void sk_game_state_play (SkGameState *state, SkMove move, gint64 now);

/* The ply of a person's last turn before this one, or -1. */
int sk_game_state_previous_turn (const SkGameState *state);

/* The ply of a person's next turn on the line, or the line's end. */
int sk_game_state_next_turn (const SkGameState *state);

/* Goes back or forward along the line, with the clock stopped as it stood there. */
void sk_game_state_seek (SkGameState *state, int ply);
