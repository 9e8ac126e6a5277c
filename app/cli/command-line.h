/* How a command of surakarta-cli describes itself and parses its command line. */
#pragma once

#include "app/cli/terminal.h"
#include "core/game/clock.h"
#include "core/record/record.h"

#define SK_DEFAULT_PATIENCE_MS 5000 /* How long to wait for an engine whose reply is overdue */

typedef struct SkCommandLine SkCommandLine;

typedef struct {
  const char *name;
  const char *parameters; /* A msgid, or NULL */
  const char *summary;    /* A msgid */
  int min_arguments, max_arguments;
  gboolean takes_rules; /* --size, --steps and --count-after */
  SkExit (*run) (SkCommandLine *cmdline);
} SkCommand;

struct SkCommandLine {
  const SkCommand *command;
  char **words;       /* From the command's name on */
  GPtrArray *strings; /* Freed when the command has run */

  /* Set by sk_command_line_parse () */
  char **arguments;
  SkRules rules;
  gboolean size_given;
};

/* The comments say what the option's value points to. */
typedef enum {
  SK_OPTION_FLAG,   /* A gboolean */
  SK_OPTION_TEXT,   /* A string in UTF-8, which the command line owns */
  SK_OPTION_BYTES,  /* A string as it was typed, such as a path, which the command line owns */
  SK_OPTION_COUNT,  /* An int from 1 to the maximum */
  SK_OPTION_NUMBER, /* An int from 0 to the maximum */
  SK_OPTION_CHOICE, /* A gboolean, set if the placeholder is "a|b" and the user chose b */
  SK_OPTION_CLOCK,  /* An SkTimeControl */
  SK_OPTION_LIST,   /* A GStrv, which the caller frees */
  SK_OPTION_ENGINE_OPTIONS, /* A GStrv of NAME=VALUE, which the caller frees */
} SkOptionType;

typedef struct {
  const char *name;
  SkOptionType type;
  gpointer value;                 /* Left as it is if the option is not given */
  const char *help, *placeholder; /* Msgids */
  int maximum;
} SkOption;

/* Parses the common options and @options, which may be NULL and ends with one that has no name.
 * This and the next two exit with a usage error if the input is bad. */
void sk_command_line_parse (SkCommandLine *self, const SkOption *options);

/* Sets the rules from the values of --size and --steps, either of which may be NULL. */
void sk_command_line_parse_rules (SkCommandLine *self, const char *size, const char *steps);

/* Parses @text, which was given for the option or argument @name. */
int sk_cli_parse_number (const char *name, const char *text, int least, int most);

/* Exits with the usage error that the option @name takes @one or @other, and not @text. */
G_NORETURN void sk_cli_refuse_choice (const char *name, const char *text, const char *one,
                                      const char *other);

/* Parses a position, which must agree with --size if that was given. */
gboolean sk_command_line_parse_position (const SkCommandLine *self, const char *text,
                                         SkPosition *position,
                                         GError **error) G_GNUC_WARN_UNUSED_RESULT;

/* Parses "A" or "A<separator>B", where each number is from -@most to @most. */
gboolean sk_parse_pair (const char *text, char separator, double most, double pair[2]);
