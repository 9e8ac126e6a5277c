/* The variants. Each is a size of board with a rule for steps, and has its own weights and its own
 * rating scale. The automatic count is a setting within a variant. */
#pragma once

#include "core/rules/rule-settings.h"

typedef enum {
  SK_VARIANT_6_ANY,
  SK_VARIANT_6_FORWARD,
  SK_VARIANT_8_ANY,
  SK_VARIANT_8_FORWARD,
  SK_N_VARIANTS,
} SkVariant;

/* With the default count. */
extern const SkRules sk_variants[SK_N_VARIANTS];

/* The size in @rules must be valid. */
SkVariant sk_variant_of (const SkRules *rules);

gboolean sk_size_is_valid (gint64 size);
