/* How a recorded game ended, from whatever its record says about that. */
#pragma once

#include "core/rules/game.h"

typedef struct {
  const char *score; /* As sk_result_code () spells it, or NULL */
  SkEnding reason;   /* SK_ENDING_NONE if not given */
  SkEnding likely;   /* From another program's words, which hold only where the score allows */
  char mark;         /* A course log's closing letter, or 0 */
} SkClaim;

/* The ending that another program's @words tell of, or SK_ENDING_NONE. They are @exact if they say
 * nothing else. */
SkEnding sk_claim_interpret (const char *words, gboolean *exact);

/* Ends @game as @claim says, unless the board has ended it and no referee says otherwise. Returns
 * whether the two agree. */
gboolean sk_claim_settle (const SkClaim *claim, SkGame *game) G_GNUC_WARN_UNUSED_RESULT;
