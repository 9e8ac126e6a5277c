#include "app/window/model/data-paths.h"

char *
sk_find_folder (const char *built, const char *installed)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program ? program : ".");
  g_autofree char *build_mark = g_build_filename (folder, "..", "..", "meson-private", NULL);

  if (g_file_test (build_mark, G_FILE_TEST_IS_DIR))
    return g_build_filename (folder, "..", "..", built, NULL);
  return g_build_filename (folder, "..", "share", installed, NULL);
}
