/* The result that a record states, in its tags or after its moves, and applying that to the game.
 */
#pragma once

#include "core/rules/game.h"

typedef struct {
  const char *score; /* As sk_result_code () spells it, or NULL */
  SkEnding reason;   /* SK_ENDING_NONE if not given */
  SkEnding likely;   /* Guessed from another program's wording, and used only if the score fits */
  char mark;         /* A course log's closing letter, or 0 */
} SkStatedResult;

/* The ending that another program's @words describe, or SK_ENDING_NONE. @exact is set if they say
 * nothing more. */
SkEnding sk_stated_result_interpret (const char *words, gboolean *exact);

/* Gives @game the stated result, unless the board has ended it and no ruling overrides that.
 * Returns whether the stated result fits the moves. */
gboolean sk_stated_result_apply (const SkStatedResult *stated,
                                 SkGame *game) G_GNUC_WARN_UNUSED_RESULT;
