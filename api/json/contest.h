/* A contest as JSON. */
#pragma once

#include "api/json/object.h"
#include "core/contest/contest.h"

/* Its terms, its progress and its winners. */
json_object *sk_json_contest_summary (const SkContest *contest);

/* That, its table as of @now, its byes, and the games that have changed since its rev was @after.
 * The value is packed. */
json_object *sk_json_contest (const SkContest *contest, gint64 now, gint64 after);

/* The same in two steps. The first is quick, and the second can be taken on any thread. */
typedef struct SkContestSnapshot SkContestSnapshot;

SkContestSnapshot *sk_contest_snapshot_new (const SkContest *contest, gint64 now, gint64 after);
char *sk_contest_snapshot_print (const SkContestSnapshot *snapshot);
void sk_contest_snapshot_free (SkContestSnapshot *snapshot);
