/* How a new game is to be played, and by whom. */
#pragma once

#include "core/game/game-state.h"
#include "core/table/drivers/driver.h"

typedef struct {
  SkRules rules;
  const SkPosition *start; /* NULL for the usual start */
  SkTimeControl time;
  SkSeat seats[2];       /* A remote seat with no name is open, or invited */
  const char *tokens[2]; /* For a remote seat that is taken or invited */
  const char *kept_for;  /* The only name that may take the open seat */
  const SkGame *opening; /* NULL, or moves from the start with which the game begins */
  SkDriver *drivers[2];  /* For a program's seat */
  SkTerms terms;
  SkGameId id; /* Empty, or one that sk_archive_new_id () has given */
} SkSetup;
