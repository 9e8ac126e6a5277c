/* The two sides, and the settings of the rules. */
#pragma once

#include <glib.h>

typedef enum {
  SK_WHITE,
  SK_BLACK,
  SK_NOBODY, /* An empty point, the winner of a draw, no offer */
} SkSide;

typedef enum {
  SK_STEPS_ANY,
  SK_STEPS_FORWARD,
} SkSteps;

typedef struct {
  int size;
  SkSteps steps;
  int count_after; /* Moves a side with no capture before the automatic count; 0 for never */
} SkRules;

#define SK_DEFAULT_COUNT_AFTER 40
#define SK_MAX_COUNT_AFTER 500
#define SK_MAX_PLIES 20000
#define SK_RULES_DEFAULT ((SkRules){ 6, SK_STEPS_ANY, SK_DEFAULT_COUNT_AFTER })

static inline SkSide
sk_side_other (SkSide side)
{
  return (SkSide) (side ^ 1);
}

static inline gboolean
sk_rules_equal (const SkRules *a, const SkRules *b)
{
  return a->size == b->size && a->steps == b->steps && a->count_after == b->count_after;
}
