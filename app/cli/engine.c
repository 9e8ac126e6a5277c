/* The engine command, which speaks UGI on standard input and output. */
#include "app/cli/command-line.h"
#include "core/ugi/engine-session.h"

static SkExit
run (SkCommandLine *cmdline)
{
  sk_command_line_parse (cmdline, NULL);
  sk_ugi_serve (stdin, stdout, &cmdline->rules, sk_language_current ());
  return SK_EXIT_OK;
}

const SkCommand sk_command_engine = {
  .name = "engine",
  .summary = N_ ("Speak the Universal Game Interface (UGI) on standard input and output"),
  .takes_rules = TRUE,
  .run = run,
};
