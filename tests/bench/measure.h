/* What the benchmarks of the archive and the API share. */
#pragma once

#include <glib.h>
#include <stdlib.h>

static inline double
sk_bench_seconds (void)
{
  return (double) g_get_monotonic_time () / G_USEC_PER_SEC;
}

static inline int
sk_bench_compare (const void *first, const void *second)
{
  double a = *(const double *) first, b = *(const double *) second;

  return (a > b) - (a < b);
}

/* Sorts @values. */
static inline double
sk_bench_median (double *values, gsize count)
{
  qsort (values, count, sizeof *values, sk_bench_compare);
  return values[count / 2];
}
