/* The local programs that the player has chosen as opponents. A game stores only a program's name.
 * Its command is in the settings, and only the New Game dialog adds one there. */
#pragma once

#include "core/table/table.h"

/* Tests @command under @rules, running the main context meanwhile, and saves it. It is a path, or
 * words quoted as for a shell. Returns a name for the program that no other command has. After its
 * first line, an error's message may quote the program's last output. */
char *sk_programs_choose (GSettings *settings, const char *command, const SkRules *rules,
                          GError **error);

/* Gives each program's seat at @table a driver. No program starts before its turn. */
void sk_programs_seat (GSettings *settings, SkTable *table);

/* The side of a program that has no driver in an unfinished game, or SK_NOBODY. */
SkSide sk_programs_missing (SkTable *table);

/* The side of a seated program that has lost by a fault or on time, or SK_NOBODY. */
SkSide sk_programs_failed (SkTable *table);
