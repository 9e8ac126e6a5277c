/* Archives to throw away. G_TEST_OPTION_ISOLATE_DIRS would do, but LeakSanitizer faults it. */
#pragma once

#include <glib/gstdio.h>

/* A path in a new temporary folder. */
static inline char *
sk_scratch_new_archive (void)
{
  g_autofree char *folder = g_dir_make_tmp ("surakarta-test-XXXXXX", NULL);

  return g_build_filename (folder, "games.db", NULL);
}

/* With its folder. */
static inline void
sk_scratch_remove_archive (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);

  for (const char *name = g_dir_read_name (listing); name; name = g_dir_read_name (listing)) {
    g_autofree char *file = g_build_filename (folder, name, NULL);

    g_remove (file);
  }
  g_rmdir (folder);
}
