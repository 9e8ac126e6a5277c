/* A contest among programs on this machine, held from its start to its table. */
#pragma once

#include "app/cli/command.h"
#include "core/contest/director/director.h"

#define SK_NO_PORT (-1)

typedef struct {
  const char *name;
  SkContestTerms terms;
  GArray *entries; /* SkEntry */
  int jobs;
  gboolean csv;
  char *records, *archive; /* Paths, or NULL */

  /* Its page is served if either is given */
  char *address;
  int port;
} SkContestRunner;

/* Tells of each game on standard error, and prints the table. An interruption stops the contest,
 * and is a failure; one that is being served stays on show after its end, until interrupted. */
SkExit sk_contest_runner_run (const SkContestRunner *runner, const SkCall *call);
