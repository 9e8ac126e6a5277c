/* The perft command, which counts move sequences to check a move generator. */
#include <stdio.h>

#include "app/cli/command-line.h"
#include "core/rules/perft.h"

/* This is far more than anyone can wait for from the start, and is safe for the stack. */
#define MAX_DEPTH 64

static SkExit
run (SkCommandLine *cmdline)
{
  const char *text = NULL;
  const SkOption options[] = {
    { "position", SK_OPTION_BYTES, &text, N_ ("Start from this position"), N_ ("POSITION") },
    { NULL },
  };
  g_autoptr (GError) error = NULL;
  SkPosition position;
  int depth;

  sk_command_line_parse (cmdline, options);
  depth = sk_cli_parse_number (_ ("DEPTH"), cmdline->arguments[0], 0, MAX_DEPTH);
  position = sk_position_start (cmdline->rules.size);
  if (text && !sk_command_line_parse_position (cmdline, text, &position, &error))
    return sk_cli_error ("%s", error->message);

  printf ("%" G_GUINT64_FORMAT "\n", sk_perft (&position, cmdline->rules.steps, depth));
  return SK_EXIT_OK;
}

const SkCommand sk_command_perft = {
  .name = "perft",
  .parameters = N_ ("DEPTH"),
  .summary = N_ ("Count the ways to play a number of plies"),
  .min_arguments = 1,
  .max_arguments = 1,
  .takes_rules = TRUE,
  .run = run,
};
