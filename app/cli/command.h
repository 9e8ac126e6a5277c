/* What the commands of surakarta-cli share: options, languages and ways to fail. */
#pragma once

#include "core/base/catalogue.h"
#include "core/game/clock.h"
#include "core/record/record.h"

#define SK_DEFAULT_PATIENCE_MS 5000 /* With an engine whose answer is overdue */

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
  GPtrArray *texts; /* Strings that are freed when the command has run */
  SkRules rules;
  gboolean size_given;
};

/* Parses the common options and @entries, which may be NULL and whose texts are msgids. A string
 * that an entry is given belongs to the call, an array to the caller. On failure it has told the
 * user, and the command returns SK_EXIT_USAGE. */
gboolean sk_call_parse (SkCall *call, const GOptionEntry *entries) G_GNUC_WARN_UNUSED_RESULT;

/* Reads a whole number given for @name, or tells the user what is wrong with it. */
gboolean sk_call_read_number (const SkCall *call, const char *name, const char *text, int least,
                              int most, int *number) G_GNUC_WARN_UNUSED_RESULT;

/* Likewise from 1 up. A NULL @text leaves @number as it is. */
gboolean sk_call_read_count (const SkCall *call, const char *name, const char *text, int most,
                             int *number) G_GNUC_WARN_UNUSED_RESULT;

/* Likewise the value of --clock. */
gboolean sk_call_read_clock (const SkCall *call, const char *text,
                             SkTimeControl *time) G_GNUC_WARN_UNUSED_RESULT;

/* Likewise one of two words. Sets @second to whether @text, which may be NULL, is the @other. */
gboolean sk_call_read_choice (const SkCall *call, const char *name, const char *text,
                              const char *one, const char *other, gboolean *second);

/* Likewise the call's rules. Any text may be NULL. */
gboolean sk_call_read_rules (SkCall *call, const char *size, const char *steps,
                             const char *count_after);

/* Likewise that each of @options, which may be NULL, is NAME=VALUE on one line. */
gboolean sk_call_check_engine_options (const SkCall *call, const char *name,
                                       char **options) G_GNUC_WARN_UNUSED_RESULT;

/* Reads "A" or "A<separator>B", each at most @most in size. */
gboolean sk_parse_pair (const char *text, char separator, double most, double pair[2]);

/* Reads a position, which must be of the size that --size gave, if it gave one. */
gboolean sk_call_read_position (const SkCall *call, const char *text, SkPosition *position,
                                GError **error) G_GNUC_WARN_UNUSED_RESULT;

/* These print a line on standard error and return the status to exit with. */
SkExit sk_call_fail (const SkCall *call, const char *format, ...) G_GNUC_PRINTF (2, 3);
SkExit sk_call_misuse (const SkCall *call, const char *format, ...) G_GNUC_PRINTF (2, 3);
SkExit sk_call_refuse_choice (const SkCall *call, const char *name, const char *text,
                              const char *one, const char *other);

/* Sets *@interrupted on Ctrl+C, SIGTERM, and a hang-up unless nohup has ruled that out. Returns the
 * id of the source. */
guint sk_watch_interrupts (gboolean *interrupted);

/* In a terminal's columns. */
int sk_text_width (const char *text);
