/* A stored game without its moves: enough to list it. */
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
  gboolean imported; /* A record has a date but no time, so only the day of @started is true */
} SkSummary;
