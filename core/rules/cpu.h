/* Choosing fast instructions at run time, so that one build suits every processor.
 *
 * Write hot code once as SK_INLINE functions, and call it from two thin wrappers: a plain one,
 * and one marked SK_FAST_TARGET that runs only where sk_cpu_is_fast (). */
#pragma once

#include <glib.h>

#define SK_INLINE static inline __attribute__ ((always_inline))

#ifdef __x86_64__
#define SK_FAST_TARGET __attribute__ ((target ("avx2,bmi,bmi2,lzcnt,popcnt")))
#else
#define SK_FAST_TARGET
#endif

/* SURAKARTA_PLAIN_CPU in the environment forces the plain path, so that tests can compare. */
static inline gboolean
sk_cpu_is_fast (void)
{
#ifdef __x86_64__
  return __builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi2") &&
         g_getenv ("SURAKARTA_PLAIN_CPU") == NULL;
#else
  return FALSE;
#endif
}
