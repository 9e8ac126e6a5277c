/* A UGI program as a seat driver. It keeps running from game to game. If it crashes, hangs or moves
 * illegally it forfeits, and is restarted for its next question. */
#pragma once

#include "core/base/language.h"
#include "core/table/drivers/driver.h"

/* Limits that do not apply are zero. The table's clock, if it has one, is a further limit. */
typedef struct {
  GStrv command;
  GStrv options; /* Each NAME=VALUE; may be NULL */
  gint64 time_ms, nodes, depth;
  int patience_ms;     /* How long an answer may be overdue */
  SkLanguage language; /* Of the reasons for a forfeit */
  char *folder;        /* Its working directory; NULL for ours */
  gboolean attended;   /* A person is watching: keep its output, and call a hang a forfeit */
} SkProgram;

void sk_program_clear (SkProgram *program);

/* Copies @program. Nothing runs until the first question. */
SkDriver *sk_program_driver_new (const SkProgram *program);

/* The last lines that an attended program has printed, as valid UTF-8. */
char *sk_program_driver_output (SkDriver *driver);

/* Starts @program as a test, running the main context meanwhile, and returns its name with its
 * options. It fails if the program cannot be started, or lacks or refuses an option or @rules. An
 * attended program must also answer; if it does not, its output follows the first line of the
 * error. */
char *sk_program_check (const SkProgram *program, const SkRules *rules, GError **error);
