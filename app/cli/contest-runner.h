/* Runs a contest among programs on this machine, and prints its standings. */
#pragma once

#include "app/cli/command-line.h"
#include "core/contest/director/director.h"

#define SK_NO_PORT (-1)

typedef struct {
  const char *name;
  SkContestTerms terms;
  GArray *entries; /* SkEntry */
  int jobs;
  gboolean csv;
  const char *records, *archive; /* Paths, or NULL */

  /* The contest's page is served if either of these is set. */
  const char *address;
  int port;
} SkContestRunner;

/* Prints each result on standard error. An interrupt stops the contest, and is a failure. If the
 * page is served, it stays up after the contest has ended, until an interrupt. */
SkExit sk_contest_runner_run (const SkContestRunner *runner);
