/* Detects AVX-512, which only the network uses. See core/rules/cpu.h. */
#pragma once

#include "core/rules/cpu.h"

#ifdef __x86_64__
#define SK_WIDE_TARGET                                                                             \
  __attribute__ ((target ("avx512f,avx512bw,avx512vl,avx512vnni,bmi,bmi2,lzcnt,popcnt")))
#else
#define SK_WIDE_TARGET
#endif

static inline gboolean
sk_cpu_is_wide (void)
{
#ifdef __x86_64__
  return sk_cpu_is_fast () && __builtin_cpu_supports ("avx512bw") &&
         __builtin_cpu_supports ("avx512vl") && __builtin_cpu_supports ("avx512vnni");
#else
  return FALSE;
#endif
}
