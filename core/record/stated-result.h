/* How a recorded game ended, from whatever its record says about that. */
#pragma once

#include "core/rules/game.h"

typedef struct {
  const char *score; /* As sk_result_code () spells it, or NULL */
  SkEnding reason;   /* SK_ENDING_NONE if not given */
  SkEnding likely;   /* From another program's words, which hold only where the score allows */
  char mark;         /* A course log's closing letter, or 0 */
} SkStatedResult;

/* The ending that another program's @words tell of, or SK_ENDING_NONE. They are @exact if they say
 * nothing else. */
SkEnding sk_stated_result_interpret (const char *words, gboolean *exact);

/* Ends @game as @stated says, unless the board has ended it and no referee says otherwise. Returns
 * whether the two agree. */
gboolean sk_stated_result_settle (const SkStatedResult *stated,
                                  SkGame *game) G_GNUC_WARN_UNUSED_RESULT;
