#include "core/rules/variant.h"

const SkRules sk_variants[SK_N_VARIANTS] = {
  [SK_VARIANT_6_ANY] = { 6, SK_STEPS_ANY, SK_DEFAULT_COUNT_AFTER },
  [SK_VARIANT_6_FORWARD] = { 6, SK_STEPS_FORWARD, SK_DEFAULT_COUNT_AFTER },
  [SK_VARIANT_8_ANY] = { 8, SK_STEPS_ANY, SK_DEFAULT_COUNT_AFTER },
  [SK_VARIANT_8_FORWARD] = { 8, SK_STEPS_FORWARD, SK_DEFAULT_COUNT_AFTER },
};

SkVariant
sk_variant_of (const SkRules *rules)
{
  for (SkVariant variant = 0; variant < SK_N_VARIANTS; variant++)
    if (sk_variants[variant].size == rules->size && sk_variants[variant].steps == rules->steps)
      return variant;
  g_return_val_if_reached (SK_VARIANT_6_ANY);
}

gboolean
sk_size_is_valid (gint64 size)
{
  for (SkVariant variant = 0; variant < SK_N_VARIANTS; variant++)
    if (sk_variants[variant].size == size)
      return TRUE;
  return FALSE;
}
