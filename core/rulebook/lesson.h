/* An exercise of one move. The rules core judges each try, so any that meets the goal counts. */
#pragma once

#include "core/base/language.h"
#include "core/rules/verdict.h"

typedef enum {
  SK_GOAL_STEP,
  SK_GOAL_CAPTURE,
  SK_GOAL_SAFETY,  /* Leave the opponent no capture */
  SK_GOAL_COUNT,   /* Reach the count with no capture, whatever the replies */
  SK_GOAL_PROLONG, /* Keep the opponent from doing that */
  SK_GOAL_THREAT,  /* Threaten a capture, and leave the opponent none */
  SK_GOAL_HOLD,    /* Lose no more pieces than are won */
  SK_GOAL_GAIN,    /* Come out a piece better off */
} SkGoal;

typedef enum {
  SK_LESSONS_RULES,
  SK_LESSONS_STRATEGY,
} SkLessonPart;

/* The moves that follow the learner's, starting with the opponent's. */
typedef struct {
  int length;
  SkMove moves[2];
} SkSequel;

typedef struct {
  const char *id; /* Stored with the player's progress, so it never changes */
  const char *title, *task, *hint, *praise;
  const char *advice; /* Said after a miss, or NULL */
  SkLessonPart part;
  SkRules rules;
  SkPosition before; /* Where @opening is played from */
  SkMove opening;    /* The opponent's move that sets the scene, or SK_NO_MOVE */
  SkPosition position;
  SkGoal goal;
  SkMove solution; /* One of them */
  SkSequel sequel; /* To @solution */
  gboolean guided; /* Whether the solution is shown from the start */
} SkLesson;

typedef enum {
  SK_TRY_REFUSED, /* Not legal */
  SK_TRY_MISSED,  /* Legal, but not what was asked */
  SK_TRY_SOLVED,
} SkTryOutcome;

typedef struct {
  SkTryOutcome outcome;
  SkSequel sequel; /* What shows why, if anything */
  char *message;   /* The caller frees it */
} SkTry;

/* Takes any @move. @language is that of the rulebook that @lesson came from. */
SkTry sk_lesson_try (const SkLesson *lesson, SkMove move, SkLanguage language);
