/* What the player chose in New Game. */
#pragma once

#include "core/table/lobby.h"

typedef enum {
  SK_OPPONENT_COMPUTER,
  SK_OPPONENT_FRIEND,
  SK_OPPONENT_ONLINE,   /* Invited to this computer */
  SK_OPPONENT_ANYWHERE, /* Invited to a server */
  SK_OPPONENT_BOT,
  SK_OPPONENT_PROGRAM,
} SkOpponent;

/* Who plays against a program. */
typedef enum {
  SK_RIVAL_PLAYER,
  SK_RIVAL_COMPUTER,
  SK_RIVAL_PROGRAM,
} SkProgramRival;

/* As a level, this means the computer at the player's own rating. */
#define SK_YOUR_MATCH 0

typedef struct {
  SkOpponent opponent;
  int level;
  SkSide side; /* The player's */
  SkRules rules;
  SkTimeControl time;
  const SkPosition *start; /* NULL for the usual start */
  SkProgramRival rival;
  const char *program, *rival_program; /* Names from sk_programs_choose (), for the caller to set */
} SkChoices;

/* Reads the "new-game" settings, or a draft of them. */
SkChoices sk_choices_read (GSettings *saved);

/* The saved choices. A random side is already resolved. */
SkChoices sk_choices_load (GSettings *settings);

/* As sk_choices_load (), but any opponent except a local friend becomes the computer. A game that
 * starts without the New Game dialog must not open a port. */
SkChoices sk_choices_load_local (GSettings *settings);

SkTimeControl sk_choices_time (int minutes, int increment_seconds);
