/* What the match and rate commands share: their options, and all that surrounds the games. */
#pragma once

#include "app/cli/command-line.h"
#include "app/cli/match/runner.h"

#define SK_MAX_MATCH_GAMES 10000000

/* Parses the command's own @options and then the shared ones into @match. Each argument is a
 * program. */
void sk_match_command_parse (SkCommandLine *cmdline, const SkOption *options, SkMatchRunner *match);

/* Plays the games, calls @report if any has finished, and then frees what @match holds. */
SkExit sk_match_command_play (SkMatchRunner *match, SkExit (*report) (const SkMatchRunner *match));
