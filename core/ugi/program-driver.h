/* A program that speaks UGI, as a seat driver. It keeps running from game to game. One that
 * crashes, hangs or moves illegally forfeits, and is started afresh for its next question. */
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
  char *folder;        /* In which it runs; NULL for ours */
  gboolean attended;   /* By a person, for whom its output is kept and a hang is a forfeit */
} SkProgram;

void sk_program_clear (SkProgram *program);

/* Copies @program. Nothing runs until the first question. */
SkDriver *sk_program_driver_new (const SkProgram *program);

/* The last lines that an attended program has printed, as valid UTF-8. */
char *sk_program_driver_output (SkDriver *driver);

/* Tries @program out, running the main context meanwhile, and returns its name with its options.
 * It fails if the program cannot be started, or lacks or refuses an option or @rules. An
 * attended one must also answer, or the message goes on, from its second line, with its output. */
char *sk_program_check (const SkProgram *program, const SkRules *rules, GError **error);
