/* The facts about a stored game that a list shows. */
#pragma once

#include "core/game/seat.h"
#include "core/game/unrated.h"

typedef struct {
  char *id;
  gint64 started, ended; /* In seconds since 1970 */
  SkSeat seats[2];
  SkRules rules;
  SkStatus status;
  int plies;
  SkResult result;
  gint64 end_order; /* As sk_archive_end_order () gives it */
  SkUnrated unrated;
  gboolean imported; /* Then only the date of @started is real, since a record has no time */
} SkSummary;
