/* What the commands of surakarta-cli share: options, languages and ways to fail. */
#pragma once

#include "core/text/catalogue.h"
#include "core/text/record.h"

typedef enum {
  SK_EXIT_OK,
  SK_EXIT_FAILURE, /* Bad input, or something went wrong */
  SK_EXIT_USAGE,
} SkExit;

typedef struct SkCall SkCall;

typedef struct {
  const char *name;
  const char *parameters; /* A msgid, or NULL */
  const char *summary;    /* A msgid */
  int min_arguments, max_arguments;
  gboolean takes_rules; /* --size, --steps and --count-after */
  SkExit (*run) (SkCall *call);
} SkCommand;

/* One run of a command. The language is known from the start, the rest after sk_call_parse (). */
struct SkCall {
  const SkCommand *command;
  SkLanguage language;
  char **words; /* The command line from the command's name on */
  char **arguments;
  SkRules rules;
  gboolean size_given;
};

/* Parses the common options and @entries, which may be NULL and whose texts are msgids. On
 * failure it has told the user, and the command returns SK_EXIT_USAGE. */
gboolean sk_call_parse (SkCall *call, const GOptionEntry *entries) G_GNUC_WARN_UNUSED_RESULT;

/* Reads a whole number given for @name, or tells the user what is wrong with it. */
gboolean sk_call_read_number (const SkCall *call, const char *name, const char *text, int least,
                              int most, int *number) G_GNUC_WARN_UNUSED_RESULT;

/* Reads a position, which must be of the size that --size gave, if it gave one. */
gboolean sk_call_read_position (const SkCall *call, const char *text, SkPosition *position,
                                GError **error) G_GNUC_WARN_UNUSED_RESULT;

/* Reads the file that the first argument names, or standard input for "-". The rule options stand
 * in for missing tags. */
SkRecordReader *sk_call_open_record (const SkCall *call, GError **error);

/* These print a line on standard error and return the status to exit with. */
SkExit sk_call_fail (const SkCall *call, const char *format, ...) G_GNUC_PRINTF (2, 3);
SkExit sk_call_misuse (const SkCall *call, const char *format, ...) G_GNUC_PRINTF (2, 3);
