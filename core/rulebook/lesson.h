/* A lesson is an exercise of one move. Any move that provably meets its goal solves it. */
#pragma once

#include "core/base/language.h"
#include "core/rules/move-legality.h"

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
  SK_LESSONS_FIRST, /* Just enough to start playing */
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
  const char *advice; /* Shown after a miss, or NULL */
  SkLessonPart part;
  SkRules rules;
  SkPosition before; /* Where @opening is played from */
  SkMove opening;    /* A move that the opponent makes first, or SK_NO_MOVE */
  SkPosition position;
  SkGoal goal;
  SkMove solution; /* One move that solves it */
  SkSequel sequel; /* What follows @solution */
  gboolean guided; /* Whether the solution is shown from the start */
} SkLesson;

typedef enum {
  SK_TRY_REFUSED, /* Not legal */
  SK_TRY_MISSED,  /* Legal, but not what was asked */
  SK_TRY_SOLVED,
} SkTryOutcome;

typedef struct {
  SkTryOutcome outcome;
  SkSequel sequel; /* The moves that show why, if any */
  char *message;   /* The caller frees it */
} SkTry;

/* @move need not be legal. @language is that of the rulebook that @lesson came from. */
SkTry sk_lesson_try (const SkLesson *lesson, SkMove move, SkLanguage language);
