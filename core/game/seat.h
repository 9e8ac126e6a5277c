/* Seats, and players' names. */
#pragma once

#include "core/base/language.h"
#include "core/rules/ending.h"

#define SK_MAX_NAME 32 /* Characters */

typedef enum {
  SK_SEAT_PERSON, /* At the window */
  SK_SEAT_COMPUTER,
  SK_SEAT_REMOTE,  /* A client with the seat's token */
  SK_SEAT_PROGRAM, /* A UGI program, through a driver */
} SkSeatKind;

typedef struct {
  SkSeatKind kind;
  int level;        /* The computer's */
  const char *name; /* NULL for the computer, an unnamed person and an empty remote seat */
  gboolean invited; /* A remote seat that only the holder of an invitation can take */
  int rating;       /* If not 0, the computer plays at this rating; @level is the nearest */
} SkSeat;

static inline gboolean
sk_seat_is_taken (const SkSeat *seat)
{
  return seat->kind != SK_SEAT_REMOTE || seat->name != NULL;
}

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

/* The English name, and a computer's own rating if it has one: "Computer 3 (850)". */
char *sk_seat_record_name (const SkSeat *seat);

/* The seat that a record's @name, which may be NULL, stands for. It borrows @name. */
SkSeat sk_seat_from_name (const char *name);

/* @text, which may be any bytes, trimmed and normalised; or NULL if it is empty, too long, or holds
 * a control character. */
char *sk_name_clean (const char *text, GError **error);

/* Whether @text, which is valid UTF-8, has a character that is not allowed in a name. */
gboolean sk_text_has_control (const char *text);

/* The form in which names are compared. NULL gives NULL. */
char *sk_name_key (const char *name);

/* Whether @name is the computer's or an unnamed person's, in any language. */
gboolean sk_name_is_built_in (const char *name);
