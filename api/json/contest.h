/* Writes a contest as JSON. */
#pragma once

#include "api/json/object.h"
#include "core/contest/contest.h"

/* Its terms, its progress and its winners. */
json_object *sk_json_contest_summary (const SkContest *contest);

/* The summary, the standings as of @now, the byes, and the games that have changed since revision
 * @after. The value is packed. */
json_object *sk_json_contest (const SkContest *contest, gint64 now, gint64 after);

/* The same in two steps: taking the snapshot is quick, and any thread can print it. */
typedef struct SkContestSnapshot SkContestSnapshot;

SkContestSnapshot *sk_contest_snapshot_new (const SkContest *contest, gint64 now, gint64 after);
char *sk_contest_snapshot_print (const SkContestSnapshot *snapshot);
void sk_contest_snapshot_free (SkContestSnapshot *snapshot);
