/* The settings of the rules, and their defaults. */
#pragma once

#include <glib.h>

#include "core/rules/side.h"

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
#define SK_RULES_DEFAULT ((SkRules){ 6, SK_STEPS_ANY, SK_DEFAULT_COUNT_AFTER })

static inline gboolean
sk_rules_equal (const SkRules *a, const SkRules *b)
{
  return a->size == b->size && a->steps == b->steps && a->count_after == b->count_after;
}
