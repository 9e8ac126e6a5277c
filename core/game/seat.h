/* A seat: who plays a side, and how it is named. */
#pragma once

#include "core/base/language.h"
#include "core/game/player-names.h"
#include "core/rules/ending.h"
#include "core/rules/rule-settings.h"

typedef enum {
  SK_SEAT_PERSON, /* At the window */
  SK_SEAT_COMPUTER,
  SK_SEAT_REMOTE,  /* A client with the seat's token */
  SK_SEAT_PROGRAM, /* A UGI program, through a driver */
} SkSeatKind;

typedef struct {
  SkSeatKind kind;
  int level;         /* The computer's */
  const char *name;  /* NULL for the computer, an unnamed person and an empty remote seat */
  gboolean invited;  /* A remote seat that only the holder of an invitation can take */
  int rating;        /* If not 0, the computer plays at this rating, and @level only names it */
  gboolean matched;  /* It is Your Match: @rating was the player's, and nobody chose @level */
  gboolean imported; /* It came from a record, so a person in it need not be the player */
} SkSeat;

static inline gboolean
sk_seat_is_taken (const SkSeat *seat)
{
  return seat->kind != SK_SEAT_REMOTE || seat->name != NULL;
}

/* The rating at which a computer's seat plays, within the scale of @rules; 0 for any other seat. */
int sk_seat_rating (const SkSeat *seat, const SkRules *rules);

typedef enum {
  SK_STATUS_WAITING, /* For a remote seat to be taken */
  SK_STATUS_PLAYING,
  SK_STATUS_OVER,
} SkStatus;

SkStatus sk_status_of (const SkSeat seats[2], SkResult result);

/* "waiting", "playing" or "over". */
const char *sk_status_code (SkStatus status);

/* "person", "computer", "remote" or "program". */
const char *sk_seat_kind_code (SkSeatKind kind);

/* The seat's name, else "Computer 3" or "Player"; NULL for an empty seat. In English it is the
 * name that records, standings and the API use. */
char *sk_seat_name (const SkSeat *seat, SkLanguage language);

/* The English name, with a computer's rating unless it plays as its level: "Computer 3 (900)". */
char *sk_seat_record_name (const SkSeat *seat, const SkRules *rules);

/* The seat that a record's @name, which may be NULL, stands for. It borrows @name. */
SkSeat sk_seat_from_name (const char *name);
