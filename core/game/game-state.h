/* The state of a game as plain data: everything about a table that the archive stores. */
#pragma once

#include "core/base/token.h"
#include "core/game/bot-remarks.h"
#include "core/game/clock.h"
#include "core/game/hosting-terms.h"
#include "core/game/seat.h"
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
  char *kept_for; /* The key of the only name that may take the open seat, or NULL */
  SkTerms terms;
  SkClock clock;
  SkSide count_offer;
  SkResignation resignation;
  int computer_offer_ply; /* When it last offered a count, or 0. This is not stored. */
  gboolean aided;         /* A take-back or a hint was used */
  gboolean kept_rated;    /* It was stored as over and rated, and stays rated if the rules change */
  char *imported_from;    /* The text of the record that it was imported from, or NULL */
  char *notes;            /* The text of its record with the user's notes, or NULL */
  SkRemarks remarks;
  char *review;
  struct {
    SkSide offer;
    gboolean agreed;
    SkGameId id; /* Chosen at the first offer, so that a retry cannot make a second game */
    SkDigest tokens[2];
  } rematch;
} SkGameState;

/* Takes @game and copies @seats. A computer with a rating gets the nearest level. The state has no
 * id yet. */
SkGameState *sk_game_state_new (SkGame *game, const SkSeat seats[2], SkTimeControl time);
void sk_game_state_free (SkGameState *state);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkGameState, sk_game_state_free)

SkGameState *sk_game_state_from_record (const SkRecord *record);

/* A new record, with the notes, the times if there is a clock, and, once the game is over, the
 * remarks in @language. */
SkRecord *sk_game_state_to_record (const SkGameState *state, SkLanguage language);

/* The same in two steps, so that a caller can cache the first. The source is the record with the
 * notes, else the imported one, else NULL. */
SkRecord *sk_game_state_read_source (const SkGameState *state);
SkRecord *sk_game_state_to_record_with (const SkGameState *state, const SkRecord *source,
                                        SkLanguage language);

/* What the mover's clock showed after the move from @ply, or SK_NO_TIME. */
gint64 sk_game_state_left_ms (const SkGameState *state, int ply);

/* A copy of a local game, with no id, offers, remarks or review. */
SkGameState *sk_game_state_fork (const SkGameState *state);

SkStatus sk_game_state_status (const SkGameState *state);
gboolean sk_game_state_has_seat (const SkGameState *state, SkSeatKind kind);

/* How far the computer searches for a move as @side; 0 if somebody else plays it. */
guint64 sk_game_state_search_nodes (const SkGameState *state, SkSide side);

/* Whether the game has a remote seat or belongs to a contest. Such a game keeps running when it is
 * not on screen, has no take-backs, and refuses an action that cannot be stored. */
gboolean sk_game_state_is_hosted (const SkGameState *state);

/* Whether a person plays the computer over HTTP, and so keeps nobody waiting. */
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
