/* The options and error handling that the tools share. */
#pragma once

#include "core/rules/rule-settings.h"

typedef struct {
  SkRules rules;
  int seed;
} SkToolOptions;

/* Parses --size, --steps, --seed and @entries, or exits with status 2. Every integer option in
 * @entries must be positive. */
SkToolOptions sk_tool_parse (char **argv, const char *summary, const GOptionEntry *entries);

/* Prints @message and exits with status 1. */
G_NORETURN void sk_tool_fail (const char *message);
