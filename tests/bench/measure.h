/* What the benchmarks of the archive and the API share. */
#pragma once

#include <glib/gstdio.h>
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

/* A path in a new temporary folder. */
static inline char *
sk_bench_new_archive (void)
{
  g_autofree char *folder = g_dir_make_tmp ("surakarta-bench-XXXXXX", NULL);

  return g_build_filename (folder, "games.db", NULL);
}

/* With its folder. */
static inline void
sk_bench_remove_archive (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);

  for (const char *name = g_dir_read_name (listing); name; name = g_dir_read_name (listing)) {
    g_autofree char *file = g_build_filename (folder, name, NULL);

    g_remove (file);
  }
  g_rmdir (folder);
}
