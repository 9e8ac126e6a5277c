/* Reads the record files that are named on a command line. */
#pragma once

#include "app/cli/command-line.h"

typedef struct {
  const char *encoding; /* NULL for the format's own */
  gboolean keep_going;
} SkRecordOptions;

#define SK_ENCODING_OPTION(options)                                                                \
  {                                                                                                \
    "encoding", SK_OPTION_TEXT, &(options).encoding, N_ ("The file’s encoding, such as GB18030"),  \
        N_ ("NAME")                                                                                \
  }
#define SK_KEEP_GOING_OPTION(options)                                                              \
  {                                                                                                \
    "keep-going", SK_OPTION_FLAG, &(options).keep_going,                                           \
        N_ ("Report each bad game, and go on with the others")                                     \
  }

/* @number counts a file's games from 1, bad ones too. If the function sets @error, the game is
 * reported as bad. */
typedef void (*SkRecordFunc) (SkRecord *record, const char *path, int number, gpointer data,
                              GError **error);

/* Calls @func for each game of each file, where "-" is standard input, and prints the errors. The
 * rule options are the defaults for missing tags. */
SkExit sk_cli_read_records (const SkCommandLine *cmdline, const SkRecordOptions *options,
                            SkRecordFunc func, gpointer data);
