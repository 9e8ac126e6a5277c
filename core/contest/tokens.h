/* The tokens that give access to a contest. Only their digests are stored. */
#pragma once

#include "core/contest/contest.h"

typedef enum {
  SK_CONTEST_ROLE_NONE,
  SK_CONTEST_ROLE_ENTRY, /* May enter. This token is shown to the whole room. */
  SK_CONTEST_ROLE_ENTRANT,
  SK_CONTEST_ROLE_ORGANISER,
} SkContestRole;

/* The role that @token, which may be NULL, gives. Sets @entrant to its entrant, or to NULL. */
SkContestRole sk_contest_check_token (const SkContest *contest, const char *token,
                                      SkEntrant **entrant);

/* The entry token is derived from the organiser's, so the organiser can be shown it again. */
SkToken sk_entry_token (const char *organiser_token);

/* Replaces the organiser's token. Earlier entry tokens stay valid. */
void sk_contest_set_organiser (SkContest *contest, const char *token);

/* A seat's token is derived from its entrant's, so that it is the same after a restart. It is empty
 * while the entrant's is not known. */
SkToken sk_pairing_seat_token (const SkPairing *pairing, const SkContest *contest, SkSide side);
