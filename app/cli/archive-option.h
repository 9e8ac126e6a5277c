/* The option and the messages of the commands that use an archive. */
#pragma once

#include "app/cli/command-line.h"
#include "core/table/lobby.h"

#define SK_ARCHIVE_OPTION(path)                                                                    \
  {                                                                                                \
    "archive", SK_OPTION_BYTES, path, N_ ("The archive to read (default: the window’s)"),          \
        N_ ("FILE")                                                                                \
  }

/* Returns @path, or the default for @host if that is NULL. It prints any warning that
 * sk_archive_caution () has for that path. */
const char *sk_cli_archive_path (const SkCommandLine *cmdline, const char *path, SkHost host);

SkExit sk_cli_archive_error (const char *path, const GError *error);
